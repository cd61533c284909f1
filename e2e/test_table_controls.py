"""Taps, animation, saves and dialogs at the table."""

import pytest
from playwright.sync_api import expect

from e2e.files import backup_text, open_file
from e2e.table import SIZES, layout_faults, open_afresh, position, saved_record, with_settings

TWO = "#/play?seed=abc&seats=you,you"
CROWDED = "#/play?seats=you,you,you,you&position=1,19,22,w/4,w,w,h/7,7,w,w/w,w,h,h back,do,geol,mo"


@pytest.fixture
def page(page):
    """Forced moves wait for the test."""
    return with_settings(page, auto_move=False)


def test_a_double_tap_plays_once_and_a_script_need_not_wait_for_an_animation(page, visit):
    visit("")
    for control in ("#move-0", "#place-64", "#main"):
        open_afresh(page, f"{TWO}&position=w,w,w,w/w,w,w,w mo,mo")
        page.dblclick(control)
        assert position(page) == "5,w,w,w/w,w,w,w mo"
    open_afresh(page, f"{TWO}&position=w,w,w,w/w,w,w,w yut,mo")
    moving = page.evaluate(
        """() => ["mo:w-5", "yut:w-4"].map(action => {
          document.querySelector(`[data-action="${action}"]`).click();
          return document.querySelector(".runner").getAnimations().length;
        })"""
    )
    assert moving == [1, 1]
    assert position(page) == "w,w,w,w/4,5,w,w -"


def test_shows_move_only_transforms_and_opacity_and_the_first_tap_wakes_the_sound(page, visit):
    page.add_init_script(
        """window.moved = new Set(); window.notes = 0;
        const { play } = Animation.prototype, { start } = AudioBufferSourceNode.prototype;
        Animation.prototype.play = function () {
          this.effect.getKeyframes().flatMap(Object.keys).forEach(key => moved.add(key));
          play.call(this);
        };
        AudioBufferSourceNode.prototype.start = function (when) {
          if (this.context instanceof AudioContext) { window.notes++; window.audio = this.context; }
          start.call(this, when);
        };"""
    )
    visit(f"{TWO}&position=w,w,w,w/2,2,w,w gae")
    page.click("[data-action='gae:w-2']")
    page.click("[data-action=throw]")
    page.wait_for_function("() => notes > 0 && audio.state === 'running'")
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(page.evaluate("[...moved]")) - timing == {"transform", "opacity"}


FAKE_VOICES = """window.said = []; window.buzzed = [];
  window.voices = [{ lang: "ko-KR", localService: false }, { lang: "en-US", localService: true }];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => text && said.push([text, voice.localService]);
  navigator.vibrate = pattern => buzzed.push(pattern);"""


def test_results_are_called_only_in_a_local_korean_voice(page, visit):
    page.add_init_script(FAKE_VOICES)
    visit("#/play?seed=t86&seats=you,you")
    page.click("[data-action=throw]")
    page.wait_for_function("() => buzzed.length == 2")
    assert page.evaluate("said") == []
    page.evaluate("voices.push({ lang: 'ko_KR', localService: true })")
    page.click("[data-action=throw]")
    page.wait_for_function("() => said.length")
    assert page.evaluate("said") == [["모야!", True]]


def test_a_reload_in_the_computers_turn_resumes_the_same_game(page, visit, wait_ready):
    visit("#/play?seed=abc&seats=you,auntie&position=w,w,w,w/w,w,w,w gae")
    page.click("[data-action='gae:w-2']")
    page.reload()
    wait_ready(page).wait_for_selector("[data-action=throw]")
    resumed = saved_record(page, "family")
    page.get_by_role("button", name="Undo").click()
    page.click("[data-action='gae:w-2']")
    page.wait_for_selector("[data-action=throw]")
    assert saved_record(page, "family").replace("marks: undo\n", "") == resumed


def test_a_second_tab_follows_and_back_and_forward_work(page, visit):
    link = f"{TWO}&position=7,w,w,w/w,w,w,w gae"
    visit("#/")
    page.evaluate("link => { location.hash = link; }", link)
    other = visit("#/play", page.context.new_page())
    page.click("[data-action='gae:7-9']")
    after = "w,w,w,w/9,w,w,w -"
    expect(other.locator("[data-position]")).to_have_attribute("data-position", after)
    page.go_back()
    expect(page.locator("main.home")).to_contain_text("Continue")
    expect(page.locator("[data-action]")).to_have_count(0)
    page.go_forward()
    assert position(page) == after


def test_the_rules_lead_back_to_the_game_even_with_the_clock_stopped(page, visit, wait_ready):
    page.clock.set_fixed_time("2027-02-07T12:00:00")
    visit(f"{TWO}&position=7,w,w,w/w,w,w,w gae")
    page.click("[data-action='gae:7-9']")
    for name in ("Menu", "How to play"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("link", name="The full rules").click()
    page.wait_for_url("**/family.html")
    page.get_by_role("link", name="Back to the game").first.click()
    assert position(wait_ready(page)) == "w,w,w,w/9,w,w,w -"


def test_full_storage_leaves_the_game_playable(page, visit):
    visit("#/tables")
    page.evaluate(
        """() => {
          for (let size = 1 << 23, n = 0; size; ) {
            try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
          }
        }"""
    )
    page.get_by_role("link", name="The porch").click()
    expect(page.locator("#app")).to_contain_text("Not saved")
    page.click("[data-action=throw]")
    expect(page.locator("#live")).to_contain_text("You threw")


def test_a_backup_goes_out_and_comes_back(page, visit, tmp_path):
    visit(f"{TWO}&position=7,w,w,w/w,w,w,w gae")
    page.click("[data-action='gae:7-9']")
    page.evaluate("location.hash = '#/backup'")
    backup = tmp_path / "backup.json"
    backup.write_text(backup_text(page), encoding="utf-16", newline="\r\n")
    (tmp_path / "big").write_bytes(bytes(20_000_001))
    page.evaluate("localStorage.clear()")
    for file, outcome in ((tmp_path / "big", "over 20 MB"), (backup, "Restored")):
        open_file(page, "Open a backup", file)
        expect(page.locator("#outcome")).to_contain_text(outcome)
    page.evaluate("location.hash = '#/play'")
    assert position(page) == "w,w,w,w/9,w,w,w -"


def test_a_family_with_real_sticks_and_typed_names(page, visit):
    visit("#/new")
    page.get_by_label("Name for seat 1").press_sequentially("<b>할머니</b> 편")
    for seat in (0, 1):
        page.click(f"#seat-{seat} [data-do=real-sticks]")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>할머니</b> 편's turn")
    page.get_by_role("button", name="Geol").dblclick()
    page.dblclick("#main")
    page.get_by_role("button", name="Off the mat").click()
    assert position(page) == "3,w,w,w/w,w,w,w -"
    menu = page.get_by_role("button", name="Menu")
    menu.click()
    page.get_by_role("button", name="Moves so far").click()
    expect(page.get_by_role("dialog")).to_contain_text("<b>할머니</b> 편 threw Geol.")
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    menu.click()
    page.get_by_role("button", name="Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")


def test_a_hint_and_what_happens_without_sages_file(page, visit):
    visit("#/play?seed=abc&seats=you,sage&position=6,w,w,w/8,8,h,h gae")
    page.route("**/*.bin", lambda route: route.fulfill(body="not weights"))
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_contain_text("Sage and the coach are unavailable")
    page.click("[data-action='gae:w-2']")
    page.wait_for_selector("[data-action=throw]")
    page.unroute("**/*.bin")
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#banner")).to_contain_text("It catches 2 horses")
    expect(page.locator(".move.best")).to_have_attribute("data-action", "gae:6-8")
    expect(page.locator(".move.best")).to_contain_text("%")


SPILLS = """() => [...document.querySelectorAll(
  "html, .over, .augment-card, .side, .sheet-body, .card, .game")]
  .filter(box => box.scrollWidth > box.clientWidth + 2).map(box => box.className)"""

SCREENS = [
    (CROWDED, ["#place-0"]),
    ("#/play?rules=augments&seats=you,you", []),
    ("#/play?rules=yoot&seats=you,you,you,you,you,you", []),
    ("#/play?rules=nyout&seats=you,you&position=5,5,w,w/3,8,w,w gae,yut", []),
    ("#/lesson", []),
    (f"{TWO}&position=1,w,w,w/22,w,w,w do,gae,geol&pond=2&leap=3&foal=4&again=6", []),
    ("#/new?rules=family", ["#seat-0 [data-do=real-sticks]", "[data-do=start]"]),
    ("#/new", ["[data-do=teams]", "[data-do=house-fold]"]),
    ("#/together", ["[data-do=count][data-value='7']"]),
    ("#/together/options", ["[data-do=computer]"]),
    ("#/tables", []),
    ("#/backup", ["#do-settings"]),
    (TWO, ["#do-menu", "[data-do=rules]"]),
    (f"{TWO}&position=0,h,h,h/w,w,w,w do", ["#main", "[data-do=fairness]"]),
]


@pytest.mark.parametrize(("scheme", "locale"), [("light", "en-US"), ("dark", "ko-KR")])
def test_each_screen_fits_and_has_no_axe_finding(new_context, visit, axe, scheme, locale):
    context = new_context(color_scheme=scheme, locale=locale, reduced_motion="reduce")
    page = visit("", with_settings(context.new_page(), auto_move=False))
    assert axe(page) == []
    for link, clicks in SCREENS:
        open_afresh(page, link)
        for control in clicks:
            page.click(control)
        assert (link, axe(page)) == (link, [])
        for width, height in SIZES.values():
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            if page.locator(".table").count():
                assert (link, width, layout_faults(page)) == (link, width, [])
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            assert (link, width, page.evaluate(SPILLS)) == (link, width, [])
            page.evaluate("document.documentElement.style.fontSize = ''")
