"""The languages beyond English and Korean, each as a browser that asks for it would see it."""

import re

import pytest
from playwright.sync_api import expect

from e2e.by_contract import wait_for_attribute
from e2e.table import READY, SIZES, cut_text, hurried, layout_faults, open_afresh
from tools import messages
from tools.messages import forms
from yut.core.i18n import LANGUAGES, MAIN_LANGUAGES, _
from yut.features.lesson.model import STEPS
from yut.features.road.model.edition import FIRST

OTHERS = [code for code in LANGUAGES if code not in MAIN_LANGUAGES]
REGIONS = {"ja": "ja-JP", "zh": "zh-CN", "es": "es-419"}
PHONE = {"width": 320, "height": 568}
TABLET = 1024, 768
SAID = """() => [document.title, document.body.innerText,
  ...[...document.querySelectorAll("main [aria-label]")].map((part) => part.ariaLabel)].join(" ")"""
# Those of these lines that the table's commentary cannot show whole.
CUT_OFF = """lines => {
  const told = document.querySelector(".told"), was = told.innerHTML;
  const cut = lines.filter((line) => {
    told.textContent = line;
    const text = told.getBoundingClientRect(), room = told.parentNode.getBoundingClientRect();
    return Math.max(room.top - text.top, text.bottom - room.bottom) > 2;
  });
  told.innerHTML = was;
  return cut;
}"""
# The opening card, the cards to pick from, long names, and the longest words on the main button.
WORDY = [
    "#/play?rules=yoot&seed=1&seats=you,you,you,you",
    "#/play?rules=augments&seed=1&seats=you,you",
    "#/play?seats=you,grandma,grandpa&position=w,w,w,w/w,w,w,w/w,w,w,w gae",
    # Three pairs, and narrow moves with Back-do in hand.
    "#/play?rules=yoot&seed=1&seats=you,auntie,grandpa,grandma,uncle,cousin",
    "#/play?seats=you,you&position=5,9,w,w/6,11,w,h back,gae",
]
PAIR_WON = "#/play?rules=yoot&seats=grandpa,you,grandma,you&position=h,h,h,h/w,w,w,w -"


def words(*texts):
    return set(re.findall(r"[a-zà-ÿ]{2,}", re.sub(r"{.*?}", " ", " ".join(texts)).lower()))


def english_words(code):
    """Those that the language does not share, and that no untranslated message would excuse."""
    english, excused = set(), set()
    for message, found in messages.translations(code):
        english |= words(*forms(message.id))
        excused |= words(*forms(found.string if found else message.id))
    return english - excused


def play_to_the_end(page, english):
    for played in range(300):
        page.wait_for_selector(READY, state="attached")
        assert (words(page.evaluate(SAID)) & english, layout_faults(page)) == (set(), [])
        if page.locator("#end").count():
            return played
        page.locator(READY).first.dispatch_event("click")
    pytest.fail("The game never ended")


@pytest.mark.parametrize("code", OTHERS)
def test_the_lesson_and_a_game_have_no_english(new_context, visit, code):
    context = new_context(locale=REGIONS.get(code, code), viewport=PHONE)
    page = hurried(context.new_page(), auto_move=False)
    english = english_words(code)
    visit("#/lesson", page)
    expect(page.locator("html")).to_have_attribute("lang", code)
    assert play_to_the_end(page, english) == len(STEPS)
    page.evaluate("location.hash = '#/play?seed=abc&seats=you,cousin&position=22,h/9,h&horses=2'")
    expect(page.locator("#end")).to_have_count(0)
    assert play_to_the_end(page, english) > 0


def test_large_text_fits_a_small_phone_and_a_tablet_in_every_language(new_context, visit, tmp_path):
    messages.compile_catalogues(tmp_path)
    context = new_context(viewport=PHONE, has_touch=True)
    page = hurried(context.new_page(), text="large", auto_move=False)
    visit("#/road?seed=e2e", page)
    expect(page.locator("html")).to_have_attribute("data-text", "large")
    for action in ("take", "visit"):
        page.locator(f"[data-action^={action}]:enabled").first.dispatch_event("click")
    rules = {
        rule.line for rule in (*FIRST.rules.values(), *(finale.rule for finale in FIRST.finales))
    }
    for code in LANGUAGES:
        page.evaluate("location.hash = '#/new?rules=family'")
        tabs = page.locator("[data-do=rules]")
        expect(tabs).to_have_count(4)
        for control in ("[data-do=settings]", f"[data-value='language:{code}']"):
            page.locator(control).dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1, code

        page.evaluate("location.hash = '#/road'")
        page.wait_for_selector(".road-table [data-action]:enabled")
        with messages.speaking(code, tmp_path):
            assert page.evaluate(CUT_OFF, [*map(_, rules)]) == []

        for link in WORDY:
            open_afresh(page, link)
            for width, height in (TABLET, (360, 640), SIZES["sideways"], SIZES["upright"]):
                page.set_viewport_size({"width": width, "height": height})
                assert (code, link, cut_text(page), layout_faults(page)) == (code, link, [], [])

        # The places on the end card scroll, but its title and buttons do not.
        page.set_viewport_size({"width": 568, "height": 320})
        open_afresh(page, PAIR_WON)
        fixed = page.locator("h1, #end h2, #end .button").all_text_contents()
        assert len(fixed) > 2
        assert (code, {*fixed} & {*cut_text(page)}, layout_faults(page)) == (code, set(), [])
        page.set_viewport_size(PHONE)


@pytest.mark.parametrize("code", OTHERS[:1])
def test_one_language_is_fetched_and_the_others_work_offline(new_context, visit, site_url, code):
    context = new_context(locale=code, service_workers="allow")
    page, fetched = context.new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    visit("#/daily", page)
    assert re.findall(r"(?:language|first-screen)-(\w+)-", " ".join(fetched)) == [code, code]
    assert wait_for_attribute(page, "data-image") == "saved"

    context.set_offline(True)
    page.goto("about:blank")
    visit(f"{code}/#/", page)
    assert (page.url, page.get_attribute("html", "data-image")) == (f"{site_url}#/", "used")
    page.click("[data-do=settings]")
    for other in (*LANGUAGES, code):
        page.click(f"[data-value='language:{other}']")
        expect(page.locator("html")).to_have_attribute("lang", other)


@pytest.mark.parametrize("code", OTHERS[:1])
def test_a_link_has_its_senders_preview_and_its_readers_language(
    new_context, visit, wait_ready, site_url, code
):
    sender = visit("#/apart?rules=family", new_context(locale=code).new_page())
    link = sender.wait_for_selector("[data-link]", state="attached").get_attribute("data-link")
    assert link.startswith(f"{site_url}{code}/#/apart?")
    name = messages.read(messages.LOCALE / f"{code}.po")["Yut Nori"].string
    assert f'og:title" content="{name}' in sender.request.get(link).text()
    manifest = sender.evaluate("document.querySelector('link[rel=manifest]').href")
    assert sender.request.get(manifest).json()["short_name"] == name

    reader = new_context(locale="ko-KR").new_page()
    reader.goto(link)
    expect(wait_ready(reader).locator("html")).to_have_attribute("lang", "ko")
    assert reader.url.startswith(f"{site_url}#/apart?")
