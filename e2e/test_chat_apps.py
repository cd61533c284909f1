"""A chat app's browser, imitated in Chromium: its user agent, no service worker, no downloads."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from tools import ROOT

KAKAO = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/122.0 Mobile KAKAOTALK 10.6"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "reduced_motion": "reduce"}
GAME = "#/play?seed=abc&seats=you,you"
SAMPLES = ROOT / "tests/samples"
# A share sheet that stays up.
SHEET = """
window.sheets = [];
navigator.canShare = () => true;
navigator.share = (data) => new Promise(() => sheets.push(data));
"""
FILL_STORAGE = """() => {
  for (let size = 1 << 23; size; size >>= 1) {
    try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
  }
}"""


def position(page):
    return page.get_attribute("[data-position]", "data-position")


def test_progress_leaves_kakaotalk_in_three_taps(new_context, visit, axe):
    page = visit(GAME + "&fbclid=x).", new_context(user_agent=KAKAO, **PHONE).new_page())
    page.tap("[data-action=throw]")
    played = position(page)
    assert "stay in KakaoTalk" in page.inner_text("#strip")
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    assert axe(page) == []
    page.tap("#strip a")
    link = page.get_attribute("a[href^=kakaotalk]", "href")
    assert page.locator("[data-do=save-file]").count() == 0
    assert axe(page) == []

    address = parse_qs(urlsplit(link).query)["url"][0]
    outside = visit(address[address.index("#") :], new_context(**PHONE).new_page())
    outside.touchscreen.tap(5, 560)
    outside.keyboard.press("Escape")
    assert axe(outside) == []
    outside.tap("[data-do=carry][data-value=yes]")
    assert position(outside) == played
    assert "saves=" not in outside.url


def test_a_backup_is_copied_pasted_and_shared_once(new_context, visit):
    context = new_context(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    context.add_init_script(SHEET)
    page = visit("#/backup", context.new_page())
    with page.expect_file_chooser() as chooser:
        page.click("[data-do=import]")
    chooser.value.set_files({"name": "empty.json", "mimeType": "text/plain", "buffer": b""})
    page.get_by_text("There is nothing in it").wait_for()

    page.fill("#pasted", (SAMPLES / "backup-1.json").read_text(encoding="utf-8"))
    page.click("[data-submit=paste] button")
    page.get_by_text("Restored. New here").wait_for()
    page.click("[data-do=copy-file]")
    page.get_by_text("Copied.").wait_for()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "sitting:yoot" in json.loads(copied)["saves"]

    for _ in range(2):
        page.click("[data-do=share-file]")
        page.wait_for_timeout(600)
    assert page.evaluate("Promise.all(sheets.map((sheet) => sheet.files[0].text()))") == [copied]


@pytest.mark.browser_context_args(**PHONE)
def test_a_browser_that_refuses_to_keep_saves_gets_advice(page, visit):
    page.add_init_script("navigator.storage.persist = async () => false")
    visit("#/play?seats=you,you&position=0,h,h,h/w,w,w,w%20do,gae")
    page.locator("[data-action$='-h']").first.click()
    page.click("#strip a")
    page.get_by_text("has not agreed to keep your saves").wait_for()


@pytest.mark.browser_context_args(**PHONE)
def test_play_in_full_storage_is_written_once_there_is_room(page, visit, wait_ready):
    visit("#/")
    page.evaluate(FILL_STORAGE)
    page.evaluate(f"location.hash = '{GAME}'")
    page.click("[data-action=throw]")
    page.get_by_text("Not saved").wait_for()
    played = position(page)
    page.evaluate("localStorage.removeItem('filler')")
    page.click("[data-do=sides]")
    page.locator("#strip").wait_for(state="detached")
    page.reload()
    assert position(wait_ready(page)) == played
