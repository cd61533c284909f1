"""After one visit the site needs no server, and starts from its memory image."""

import hashlib
import re
import struct

import pytest
from by_contract import files_of, play_both_games, wait_for_attribute
from playwright.sync_api import expect

from e2e.files import backup_text, open_file
from tools.static_host import PREFIX, StaticHost

pytestmark = pytest.mark.whole_chromium

FILES_CACHE, IMAGE_CACHE = f"yutnori:files:{PREFIX}", f"yutnori:image:{PREFIX}"
HASH_OF = """async (url) => {
  const digest = await crypto.subtle.digest("SHA-256", await (await fetch(url)).arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}"""
OTHER_SCREENS = {
    "#/today": "Today's table",
    "#/party": "Party",
    "#/sticks": "Just the sticks",
    "#/print": "Print a board",
    "#/apart?rules=family": "Play by link",
}


@pytest.fixture
def page(new_context):
    return new_context(service_workers="allow").new_page()


@pytest.fixture
def host(built_site):
    with StaticHost(built_site) as host:
        yield host


@pytest.mark.long
@pytest.mark.whole_chromium(optimising=True)
def test_one_visit_is_enough_for_every_game_and_file(page, host, built_site, wait_ready):
    page.goto(host.url)
    wait_ready(page)
    wait_for_attribute(page, "data-offline")
    expect(page.locator(".offline-note")).to_be_visible()
    assert wait_for_attribute(page, "data-image") == "saved"
    wasm = [transfer for transfer in host.transfers if transfer.address.endswith(".wasm")]
    assert len(wasm) == 1
    assert sorted(page.evaluate("caches.keys()")) == [FILES_CACHE, IMAGE_CACHE]
    assert page.evaluate("indexedDB.databases()") == []

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + "?from=a-chat-app")
    wait_ready(page)
    assert wait_for_attribute(page, "data-image") == "used"
    play_both_games(page)
    for route, title in OTHER_SCREENS.items():
        page.evaluate("route => { location.hash = route; }", route)
        expect(page).to_have_title(re.compile(title))
    page.click("[data-do=qr]")
    page.wait_for_selector(".qr svg path", state="attached")
    assert [
        key for key in page.evaluate("Object.keys(localStorage)") if key[:8] != "yutnori:"
    ] == []
    for address, path in files_of(built_site).items():
        if address != "sw.js":  # The browser keeps that one itself.
            assert page.evaluate(HASH_OF, address) == hashlib.sha256(path.read_bytes()).hexdigest()


def test_a_start_from_the_image_can_import_what_it_left_for_later(page, host, tmp_path):
    """Nothing but a UTF-16 backup with no BOM imports that codec from the standard library."""
    page.goto(host.url + "#/daily")
    wait_for_attribute(page, "data-image")
    page.click("[data-action=throw]")
    page.evaluate("location.hash = '#/backup'")
    page.reload()
    assert wait_for_attribute(page, "data-image") == "used"
    backup = tmp_path / "backup.json"
    backup.write_text(backup_text(page), encoding="utf-16-le")
    page.evaluate("localStorage.clear()")
    open_file(page, "Open a backup", backup)
    expect(page.locator("#outcome")).to_contain_text("Restored")


def test_a_visit_to_a_reading_page_is_enough_too(page, host, built_site, wait_ready):
    reading = min(address for address in files_of(built_site) if address.startswith("read/"))
    page.goto(host.url + reading)
    wait_for_attribute(page, "data-offline")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(host.url + "#/daily")
    expect(wait_ready(page).locator("[data-action=throw]")).to_be_enabled()


def test_an_emptied_cache_and_a_damaged_image_are_mended(page, host, wait_ready, problems):
    count = f"async () => (await (await caches.open('{FILES_CACHE}')).keys()).length"
    page.goto(host.url)
    wait_for_attribute(page, "data-image")
    whole = page.evaluate(count)
    page.evaluate(
        """async ([files, images]) => {
          await caches.delete(files);
          const cache = await caches.open(images);
          const [key] = await cache.keys();
          const image = new Uint8Array(await (await cache.match(key)).arrayBuffer());
          await cache.put(key, new Response(image.fill(0, image.length / 8)));
        }""",
        [FILES_CACHE, IMAGE_CACHE],
    )
    page.reload()
    page.wait_for_selector("html[data-ready][data-offline][data-image=saved]", state="attached")
    assert page.evaluate(count) == whole
    problems.clear()


def test_it_can_be_installed_and_previewed(page, host):
    page.goto(host.url)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    def size(address):
        return "{}x{}".format(
            *struct.unpack(">II", page.request.get(host.url + address).body()[16:24])
        )

    icons = page.request.get(host.url + "manifest.webmanifest").json()["icons"]
    assert [size(icon["src"]) for icon in icons] == ["192x192", "512x512", "512x512"]
    for part in ("title", "description"):
        words = page.locator(f"[property='og:{part}']").get_attribute("content")
        assert "윷놀이" in words and re.search("Yut Nori|four sticks", words)
    assert size(page.locator("[property='og:image']").get_attribute("content")) == "1200x630"
