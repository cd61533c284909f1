"""What iOS and apps' web views refuse, imitated in Chromium."""

import pytest

GAME = "#/play?seed=abc&seats=you,you"
# WebKit gives a wake lock, and lets speech begin, only at a tap. The end of a flick is none.
ONLY_AT_A_TAP = """
const atTap = () => window.event?.type === "click";
window.granted = { locks: 0, voice: false };
navigator.wakeLock.request = async () => {
  if (!atTap()) throw new DOMException("", "NotAllowedError");
  granted.locks++;
  return { released: false, release: async () => granted.locks-- };
};
window.SpeechSynthesisUtterance = class {};
speechSynthesis.getVoices = () => [{ lang: "ko-KR", localService: true }];
speechSynthesis.speak = () => { granted.voice ||= atTap(); };
"""
NO_WRITE_TEXT = "navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));"
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_the_wake_lock_and_the_voice_are_asked_for_again_at_the_first_real_tap(page, visit):
    page.add_init_script(ONLY_AT_A_TAP)
    visit(GAME)
    page.dispatch_event("h1", "pointerdown", {"isPrimary": True})
    page.dispatch_event("h1", "pointerup", {"isPrimary": True})
    assert page.evaluate("granted") == {"locks": 0, "voice": False}
    page.evaluate("document.querySelector('[data-do=sides]').click()")
    page.evaluate("document.querySelector('dialog [data-do=close]').click()")
    assert page.evaluate("granted") == {"locks": 1, "voice": True}


@pytest.mark.browser_context_args(permissions=["clipboard-read"])
def test_text_is_copied_where_write_text_is_refused(page, visit):
    page.add_init_script(NO_WRITE_TEXT)
    visit("#/backup")
    page.click("[data-do=copy-file]")
    page.get_by_text("Copied.").wait_for()
    assert '"yut backup"' in page.evaluate("navigator.clipboard.readText()")


def test_text_to_select_by_hand_outlasts_a_tap_outside(page, visit):
    page.add_init_script(NO_WRITE_TEXT + "document.execCommand = () => false")
    visit("#/backup")
    page.click("[data-do=copy-file]")
    page.wait_for_selector("dialog textarea")
    page.wait_for_timeout(700)
    page.mouse.click(2, 2)
    assert page.is_visible("dialog textarea")


def test_a_long_paste_is_taken_without_being_drawn(page, visit):
    visit("#/backup")
    saves = '"saves": {"table:1": {"v": 1, "data": {"stars": 2, "lead": 31}}}'
    text = '{"kind": "yut backup", "version": 1,' + " " * 200_000 + saves + "}"
    page.eval_on_selector("#pasted", PASTE, text)
    page.get_by_text("Restored.").wait_for()
