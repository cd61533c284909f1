"""Whole games on a call, between browser profiles that share nothing but what is said."""

import pytest
from playwright.sync_api import expect

from e2e.table import HURRY, SIZES, hurried, layout_faults, position, settings_script

SHORT = "#/call?seats=you,you,you&horses=2&position=13,16/14,18/22,17&seed=e2e0"
# Plays all that needs no word, and then tells what the device shows.
UP_TO_A_WORD = """(async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  for (const deadline = Date.now() + 60_000; !all("[data-say], #end").length; ) {
    if (Date.now() > deadline) throw new Error("Nothing is to be said, and the game is not over");
    all("[data-action]:enabled")[0]?.click();
    await new Promise((go) => setTimeout(go, 10));
  }
  return {
    words: all("[data-say]").map((control) => control.dataset.say).sort(),
    listening: all("#heard").length > 0,
    board: [all("[data-check]")[0].dataset.check, all("[data-position]")[0].dataset.position],
  };
})()"""
UNREADABLE_WORDS = """[...document.querySelectorAll("[data-say]")].filter((control) => {
  const word = control.querySelector(".say-tag, b"), box = word.getBoundingClientRect();
  const seen = document.elementFromPoint(box.x + box.width / 2, box.bottom - 2);
  return !box.height || !control.contains(seen) || box.width > control.offsetWidth;
}).map((control) => control.dataset.say)"""
CHECK = "document.querySelector('[data-check]').dataset.check"


def agree(devices):
    """The words on offer, once every device has played up to them, and who is to say one."""
    shown = [device.evaluate(UP_TO_A_WORD) for device in devices]
    assert len({(*each["words"], *each["board"]) for each in shown}) == 1
    listeners = [device for device, each in zip(devices, shown, strict=True) if each["listening"]]
    assert len(listeners) == (len(devices) - 1 if shown[0]["words"] else 0)
    return shown[0]["words"], listeners


def tap(device, word):
    device.click(f"[data-say='{word}']:enabled")


def finish_with_mishaps(devices, reload):
    """The first device mishears the first word that it is told, and reloads at the third."""
    first, heard = devices[0], 0
    while (offered := agree(devices))[0]:
        (word, wrong, *_more), listeners = offered
        assert not word.isascii()
        listening = first in listeners
        heard += listening
        if listening and heard == 3:
            reload(first)
            assert agree(devices) == offered
        mistaken = listening and heard == 1
        for device in devices:
            tap(device, wrong if mistaken and device is first else word)
        if mistaken:
            assert len({device.evaluate(CHECK) for device in devices}) == 2
            first.click("#do-undo:enabled")
            tap(first, word)
    assert heard > 3


@pytest.fixture
def phone(new_context, wait_ready):
    def make(link, locale="ko-KR"):
        small = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
        page = hurried(new_context(**small, locale=locale).new_page(), sound=False)
        page.goto(link)
        return wait_ready(page)

    return make


def test_three_phones_finish_in_korean(phone, site_url, wait_ready, axe):
    host = phone(site_url + SHORT.replace("call?", "call/invite?"))
    link = host.get_attribute("[data-link]", "data-link")
    phones = [host, phone(link), phone(link)]
    assert axe(host) == axe(phones[1]) == []
    for seat, page in enumerate(phones):
        page.click(f"[data-do=sit][data-value='{seat}']")
        page.wait_for_selector("[data-check]")
    agree(phones)
    for page in phones[:2]:
        for width, height in (SIZES["sideways"], SIZES["upright"]):
            page.set_viewport_size({"width": width, "height": height})
            assert layout_faults(page) == []
        assert axe(page) == []

    finish_with_mishaps(phones, lambda page: (page.reload(), wait_ready(page)))
    assert len({position(page) for page in phones}) == 1
    host.click("#check")
    assert axe(host) == []


@pytest.mark.parametrize("seat", [0, 1], ids=["mover", "listener"])
def test_every_word_of_many_moves_can_be_read_before_the_tap(phone, site_url, seat):
    page = phone(site_url, "en-US")
    for stations, hand, moves in (("1,7,13", "gae,yut", 6), ("1,7,13,w", "gae,yut,mo", 12)):
        horses = stations.count(",") + 1
        at = f"{stations}/{','.join('w' * horses)} {hand}"
        page.goto(
            f"{site_url}#/call?seed=abc&seats=you,you&horses={horses}&me={seat}&position={at}"
        )
        expect(page.locator("[data-say]")).to_have_count(moves)
        for width, height in (SIZES["sideways"], SIZES["upright"]):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(UNREADABLE_WORDS) == layout_faults(page) == []


@pytest.mark.long
def test_webkit_finishes_in_korean_with_two_other_phones(webkit, phone, site_url):
    def start(_window=None):
        window = webkit(f"{SHORT}&me=2")
        window.wait_for("[data-check]")
        window.evaluate(HURRY)
        return window

    webkit().evaluate(settings_script(speed="instant", language="ko"))
    devices = [start(), *(phone(f"{site_url}{SHORT}&me={seat}") for seat in (0, 1))]
    finish_with_mishaps(devices, start)
    assert devices[0].has("#end")
