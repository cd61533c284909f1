"""From the first paint until Python is up, and every way in which that can fail."""

import json

import pytest
from by_contract import play_both_games
from playwright.sync_api import expect

from tools.static_host import StaticHost
from yut.core.i18n import languages

pytestmark = pytest.mark.first_visit

WASM = "**/*.wasm"
SETTINGS = "yutnori:settings:main"


def open_without_python(page, site_url, settings):
    page.add_init_script(f"localStorage.setItem('{SETTINGS}', {json.dumps(settings)})")
    page.route("**/boot-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(site_url)
    return page.locator("html")


def test_home_paints_with_progress_and_an_early_tap_is_honoured(page, site_url, wait_ready):
    held, requested = [], []
    # Nothing is fetched for the next visit.
    page.add_init_script("window.Worker = class { postMessage() {} }")
    page.route(WASM, lambda route: held.append(route))
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site_url)
    page.wait_for_function("document.querySelector('#boot progress').value > 0.05")
    assert page.locator("#boot progress").evaluate("bar => bar.value") < 0.5
    page.locator("#app a[href='#/daily']").first.click()
    expect(page.get_by_text("Your choice will open")).to_be_visible()
    held[0].continue_()
    wait_ready(page)
    expect(page.locator("[data-action=throw]")).to_be_enabled()
    expect(page.locator("#boot")).to_be_hidden()
    assert [url for url in requested if not url.startswith(site_url)] == []
    # Routing turns the HTTP cache off, and Chromium asks for the tab's icon at each new link.
    twice = {url for url in requested if requested.count(url) > 1}
    assert [url for url in twice if not url.endswith(".svg")] == []
    late = page.evaluate("Object.values(yutFiles)")
    assert not {site_url + address for address in late} & set(requested)
    assert page.evaluate("indexedDB instanceof IDBFactory")


@pytest.mark.parametrize("code", languages())
def test_the_first_paint_has_the_saved_language_and_theme(page, site_url, code):
    saved = json.dumps({"v": 1, "data": {"language": code, "theme": "dark"}})
    html = open_without_python(page, site_url, saved)
    expect(html).to_have_attribute("lang", code)
    expect(html).to_have_attribute("data-theme", "dark")
    expect(page.locator("#app")).to_have_count(1)
    expect(page.locator("#boot")).to_have_count(1)
    assert ("Laying out the mat" in page.locator("#boot").text_content()) == (code == "en")


@pytest.mark.parametrize("saved", ["{", "null", '{"data":{"language":"xx","theme":["dark"]}}'])
def test_damaged_settings_give_the_browsers_own_language(new_context, site_url, saved):
    html = open_without_python(new_context(locale="ko-KR").new_page(), site_url, saved)
    expect(html).to_have_attribute("lang", "ko" if "ko" in languages() else "en")
    assert html.get_attribute("data-theme") is None


def test_each_failed_download_is_named_and_can_be_retried(page, built_site, wait_ready, problems):
    with StaticHost(built_site) as host:
        page.route("**/*", lambda route: route.continue_())  # Routing turns the HTTP cache off.
        for part in ("boot-", "pyscript-", "/pyodide-", "game-", "stdlib-", ".wasm"):
            host.cuts_off = lambda address, part=part: part in address
            page.goto(host.url)
            expect(page.get_by_text("could not be downloaded")).to_be_visible()
        host.cuts_off = lambda address: False
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        wait_ready(page)
    problems.clear()


def test_with_no_styles_at_all_only_one_message_shows(page, site_url, problems):
    page.route("**/*.css", lambda route: route.abort())
    page.goto(site_url)
    page.evaluate("document.querySelector('style').remove()")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator("#boot p:visible")).to_have_text(
        ["Part of the game could not be downloaded. Check your connection."]
    )
    page.close()
    problems.clear()


def test_a_browser_without_webassembly_is_told(page, site_url, problems):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect(page.get_by_text("This browser cannot run the game")).to_be_visible()
    page.close()
    problems.clear()


def test_a_browser_without_javascript_is_told(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    expect(page.locator("#boot noscript p")).to_be_visible()


def test_an_error_in_python_is_shown(page, site_url, problems):
    # Python's first page is drawn with this, so start() raises.
    page.add_init_script("Object.defineProperty(window, 'Idiomorph', { set() {} })")
    page.goto(site_url)
    expect(page.get_by_text("The game could not start")).to_be_visible()
    expect(page.locator("#boot code")).to_contain_text("Error")
    page.close()
    problems.clear()


def test_the_game_plays_where_all_storage_is_denied(new_context, visit):
    page = new_context(service_workers="allow").new_page()
    page.add_init_script("""
      const deny = () => { throw new DOMException("denied", "SecurityError") };
      for (const name of ["localStorage", "sessionStorage", "caches"])
        Object.defineProperty(window, name, { get: deny, configurable: true });
      Object.defineProperty(navigator, "serviceWorker", { get: deny });
      IDBFactory.prototype.open = deny;
    """)
    play_both_games(visit("", page))
    assert page.locator("html").get_attribute("data-offline") is None


def test_the_policy_refuses_other_origins_and_inline_scripts(page, site_url, built_site, problems):
    open_without_python(page, site_url, "")
    with StaticHost(built_site) as other:
        outcome = page.evaluate(
            """async (url) => {
              const script = Object.assign(document.createElement("script"), { text: "ran = 1" });
              document.body.append(script);
              const fetched = await fetch(url, { mode: "no-cors" }).then(() => true, () => false);
              return [fetched, "ran" in window];
            }""",
            other.url,
        )
        assert (outcome, other.transfers) == ([False, False], [])
    assert all("Content Security Policy" in problem for problem in problems)
    problems.clear()
