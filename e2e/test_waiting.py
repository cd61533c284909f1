"""A first visit by link: what it downloads, and what it shows meanwhile."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tools.static_host import StaticHost

pytestmark = pytest.mark.first_visit

# Each stick takes one number for its side, and one for its tilt.
RIG = """(fall) => {
  const numbers = [...fall].flatMap((flat) => [1 - flat, 0.5]);
  window.random ??= Math.random;
  Math.random = () => numbers.shift() ?? random();
}"""
SHOWN = """() => [
  [...document.querySelectorAll(".wait .stick")].map((stick) => +stick.matches(".up")).join(""),
  document.querySelector(".wait [role=status] > :not([hidden]) [data-result]").dataset.result,
]"""
PAINTED = r"\.(html|css|woff2)$|first-screen-"


@pytest.fixture
def host(built_site):
    """The line hangs half way through the WebAssembly."""
    with StaticHost(built_site) as host:
        host.stalls = lambda address: address.endswith(".wasm")
        yield host


@pytest.mark.parametrize(
    ("locale", "link", "says"),
    [
        ("en-US", f"daily?by={quote('<i>Mina')}%E2%80%AE&run=x", ["<i>Mina challenges", "Daily"]),
        (
            "ko-KR",
            f"apart?rules=yoot&by={quote('민아')}&g=x",
            ["민아 님이 윷판에서 기다려요", "미국 윷"],
        ),
        ("ja-JP", "daily?by=Mina&run=x", ["Minaさんからの挑戦です", "デイリー"]),
    ],
)
def test_the_first_paint_says_what_was_linked_within_100_kb(
    new_context, host, axe, locale, link, says
):
    page = new_context(locale=locale, viewport={"width": 320, "height": 568}).new_page()
    page.route("**/boot-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(f"{host.url}#/{link}")
    for words in says:
        expect(page.locator(".wait header")).to_contain_text(words, use_inner_text=True)
    assert "\u202e" not in page.locator(".wait").text_content()
    for fall, result in (("1000", "back"), ("0100", "do"), ("1101", "geol"), ("0000", "mo")):
        page.evaluate(RIG, fall)
        page.locator(".wait button").click()
        assert page.evaluate(SHOWN) == [fall, result]
    page.evaluate("Promise.all(document.getAnimations().map((motion) => motion.finished))")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert axe(page) == []
    painted = [t.size for t in host.transfers if re.search(PAINTED, t.address)]
    assert sum(painted) < 100_000


def test_a_stalled_download_is_named_and_the_last_toss_is_no_throw(
    page, host, wait_ready, problems
):
    page.clock.install()
    page.goto(host.url + "#/daily", wait_until="commit")
    page.wait_for_function("document.querySelector('#boot progress')?.value > 0.4")
    page.clock.run_for(14_000)
    expect(page.get_by_text("The download has stalled")).to_be_visible()
    page.clock.run_for(20_000)
    expect(page.locator("#boot code")).to_contain_text(".wasm: stalled")
    problems.clear()

    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Try again").click()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.clock.run_for(100)
    page.locator(".wait button").dispatch_event("click")
    host.stalls = lambda address: False
    while not page.locator("[data-ready]").count():
        page.clock.run_for(1)
    page.locator("[data-action=throw]").click()
    expect(page.locator("[data-action=bank]:enabled, #live p")).to_have_count(0)
    page.clock.resume()
    page.wait_for_timeout(800)
    page.locator("[data-action=throw]").click()
    expect(page.locator("#live p").first).to_be_attached()


def test_daily_starts_within_4_mb_and_another_feature_comes_when_it_opens(
    page, built_site, problems
):
    with StaticHost(built_site) as host:
        # Nothing is fetched for the next visit.
        page.add_init_script("window.Worker = class { postMessage() {} }")
        page.goto(host.url + "#/daily")
        page.wait_for_selector("[data-ready] [data-action=throw]")
        before_ready = page.evaluate("""performance.getEntries()
          .filter((entry) => entry.startTime < performance.getEntriesByName("ready")[0].startTime)
          .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)""")
        assert 3e6 < before_ready < 4e6

        host.cuts_off = lambda address: address.endswith(".bin")
        page.evaluate("location.hash = '#/party'")
        expect(page.get_by_text("could not be").locator("visible=true")).to_be_visible()
        host.cuts_off = lambda address: False
        page.evaluate("location.hash = '#/play?seats=you,you'")
        page.wait_for_selector("[data-position]", state="attached")
        # The notice comes with the first pack that fails, and the others fail after it.
        page.close()
    assert all("ERR_CONTENT_LENGTH_MISMATCH" in problem for problem in problems)
    problems.clear()
