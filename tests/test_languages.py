"""The catalogues are whole and sound, and nothing that a player sees goes round them."""

import ast
import gettext
import random
import re
from collections import defaultdict
from functools import cache
from html.parser import HTMLParser
from itertools import product
from string import Formatter

import pytest

from tests.fake_host import FakeStorage, all_routes, open_app
from tests.past_games import UNREVIEWED
from tools import ROOT, messages
from tools.messages import forms
from yut.core import i18n
from yut.core.errors import YutError, quote
from yut.core.i18n import (
    LANGUAGES,
    best_language,
    fill,
    format_number,
    join_list,
    join_sentences,
    punctuate,
)
from yut.ui.animation import PART

CATALOGUES = {path.stem: messages.read(path) for path in messages.LOCALE.glob("*.po")}
every_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES.values(), ids=CATALOGUES)


def translations(catalogue):
    return [(each, text) for each in catalogue if each.id for text in forms(each.string)]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def source():
    return {(each.context, each.id) for each in messages.extract() if each.id}


@pytest.fixture(scope="module")
def supplied():
    """For each message, the values that every call with it names."""
    calls = defaultdict(list)
    for path in ROOT.glob("yut/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if called in ("_", "ngettext", "pgettext"):
                message = getattr(node.args[called == "pgettext"], "value", None)
                calls[message].append({keyword.arg for keyword in node.keywords})
    return {message: set.intersection(*names) for message, names in calls.items()}


def test_the_languages_on_offer_are_those_with_a_catalogue():
    assert set(LANGUAGES) == {"en", *CATALOGUES}


def test_every_message_is_in_korean_and_none_is_left_over(source):
    catalogue = CATALOGUES["ko"]
    listed = {(each.context, each.id) for each in catalogue if each.id}
    assert listed == source, "Run python3 build.py messages"
    assert [each.id for each, text in translations(catalogue) if each.fuzzy or not text] == []
    assert not catalogue.obsolete


@every_catalogue
def test_a_translation_keeps_its_values_and_asks_for_no_others(catalogue, source, supplied):
    for message, text in translations(catalogue):
        if not text or (message.context, message.id) not in source:
            continue
        english = forms(message.id)
        count = {"n"} if message.pluralizable else set()
        given = fields(english[-1]) | count | supplied.get(english[0], set())
        assert fields(english[-1]) - count <= fields(text) <= given, text
        assert "{" not in fill(text, dict.fromkeys(given, 2))


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_translated_plural_is_found_for_any_number(compiled, code):
    with (compiled / f"{code}.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)
    plurals = [found for _, found in messages.translations(code) if found and found.pluralizable]
    assert plurals
    for message, n in product(plurals, (0, 1, 2, 1_000_000)):
        assert catalogue.ngettext(*message.id, n) in message.string


def test_another_language_falls_back_to_english_and_its_gaps_are_told(tmp_path, monkeypatch):
    undo, hint = 'msgid "Undo"\nmsgstr "%s"\n\n', 'msgid "Hint"\nmsgstr "%s"\n\n'
    step = '#: yut/a.py\nmsgid "{n} step"\nmsgid_plural "{n} steps"\nmsgstr[0] "%s"\n\n'
    (tmp_path / "ko.po").write_text((undo + hint + step) % ("무르기", "훈수", "{n}칸"), "utf-8")
    (tmp_path / "ja.po").write_text((undo + step) % ("待った", ""), "utf-8")
    monkeypatch.setattr(messages, "LOCALE", tmp_path)
    messages.compile_catalogues(tmp_path)
    with messages.speaking("ja", tmp_path):
        said = i18n._("Undo"), i18n._("Hint"), i18n.ngettext("{n} step", "{n} steps", 3)
    assert said == ("待った", "Hint", "3 steps")
    [gap] = messages.gaps()
    assert gap.startswith("ja.po: 2 untranslated, and shown in English, in yut/a.py.")


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("auto ja-JP en", "ja"),
        ("zh-CN", "zh"),
        ("zh-Hans-SG", "zh"),
        ("zh-TW en-US", "zh"),
        ("fr ES-419", "es"),
        ("ko es", "ko"),
        ("kok-IN fr", "en"),
    ],
)
def test_a_browsers_tags_choose_the_language(monkeypatch, tags, code):
    monkeypatch.setattr(i18n, "LANGUAGES", dict.fromkeys(["en", "es", "ja", "ko", "zh"]))
    assert best_language(tags.split()) == code


@pytest.mark.usefixtures("translated")
def test_a_language_is_taken_up_when_it_arrives_if_it_is_still_wanted(monkeypatch):
    app, host = open_app("#/")
    asked = []
    monkeypatch.setattr(host, "load", lambda path, then: asked.append(then))
    app.press("settings")
    for choice in ("ko", "en"):
        app.press("set", f"language:{choice}")
    asked.pop()(True)
    assert host.language == "en"
    app.press("set", "language:ko")
    asked.pop()(False)
    assert host.language == "en"
    assert "That language could not be loaded" in host.dialog
    app.press("set", "language:ko")
    asked.pop()(True)
    assert host.language == "ko"
    assert "인공지능 모델" in host.dialog


@pytest.mark.parametrize("code", CATALOGUES)
def test_a_calls_words_are_the_loanwords_that_the_docs_list(code):
    docs = (ROOT / "docs/code/languages.md").read_text("utf-8")
    rows = {
        each: re.findall(r"[\w]+", re.search(rf"^\| {each} \|(.*)", docs, re.M)[1].lower())
        for each in ("en", code)
    }
    said = [CATALOGUES[code].get(word.title(), "said aloud").string for word in rows["en"]]
    assert [word.lower() for word in said] == rows[code]
    assert len(set(said)) == 12


def test_a_korean_particle_after_a_value_is_left_to_agree_with_it():
    particle = "이|가|을|를|은|는|과|와|으로|로|이에요|예요|이나|나|이랑|랑|이라|라"
    bare = re.compile(rf"}}[”’]?({particle})(?![가-힣])")
    assert [text for _, text in translations(CATALOGUES["ko"]) if bare.search(text)] == []


def test_each_pair_of_particles_has_the_one_for_a_consonant_first():
    texts = " ".join(text for _, text in translations(CATALOGUES["ko"]))
    pairs = set(re.findall(r"[: ](\w+/\w+)}", texts))
    assert pairs <= {"이/가", "을/를", "은/는", "과/와", "으로/로", "의/의", "이야/야"}


@pytest.mark.parametrize(
    ("template", "value", "said"),
    [
        ("{x:이/가}", "나", "내가"),
        ("{x:이/가}", "사촌 + 나", "사촌 + 내가"),
        ("{x:이/가}", "하나", "하나가"),
        ("{x:은/는}", "나", "나는"),
        ("{x:의/의}", "나", "내"),
        ("{x:의/의}", "Sam", "Sam의"),
        ("{x:으로/로}", "40%", "40%로"),
        ("{x:동무니 을/를}", 1, "말을"),
        ("{x:동무니 을/를}", 2, "두동무니를"),
        ("{x:동무니 이/가}", 3, "석동무니가"),
        ("{x:동무니}", 4, "넉동무니"),
        ("{x:동무니 을/를}", 5, "말 5개를"),
        ("{x:밭 으로/로}", 0, "참먹이로"),
        ("{x:밭 으로/로}", 7, "7번 밭으로"),
    ],
)
def test_the_players_words(template, value, said):
    assert fill(template, {"x": value}) == said


def test_messages_are_found_inside_f_strings(tmp_path, monkeypatch):
    (tmp_path / "yut").mkdir()
    (tmp_path / "yut/screen.py").write_text(
        "# Translators: A button.\n"
        "a = f\"{_('Undo')} {ngettext('{n} step', '{n} steps', 2)}\"\n"
        "b = pgettext('game', 'Yut'), _(a)\n"
    )
    monkeypatch.setattr(messages, "ROOT", tmp_path)
    found = messages.extract()
    assert [(each.context, each.id) for each in found if each.id] == [
        (None, "Undo"),
        (None, ("{n} step", "{n} steps")),
        ("game", "Yut"),
    ]
    assert found["Undo"].auto_comments == ["A button."]


class Part(HTMLParser):
    """All that some markup shows or says, and its buttons."""

    def __init__(self, markup):
        super().__init__()
        self.words, self.buttons, self._verbatim = [], [], False
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self._verbatim = tag in ("code", "textarea") or has.get("lang", "ko") != "ko"
        self.words += (has.get(name) or "" for name in ("aria-label", "title", "alt"))
        if has.get("id") != "position":
            self.words.append(has.get("placeholder") or "")
        if "disabled" not in has and {"data-do", "data-action"} & set(has):
            self.buttons.append(has)

    def handle_endtag(self, _tag):
        self._verbatim = False

    def handle_data(self, data):
        if not self._verbatim:
            self.words.append(data)


# Most of a page is as it was before the last press, and drawn shapes say nothing.
read_part = cache(Part)
SHAPE = re.compile(r"<(path|circle|ellipse|rect|line|use)\b(?![^>]*(label|title|data-))[^>]*></\1>")


def parts_of(markup):
    return [read_part(SHAPE.sub("", piece)) for piece in markup.split(PART)]


def words_in(host):
    return [text for part in parts_of(host.page + (host.dialog or "")) for text in part.words]


# Links, hex, quoted input, keys, the Yoot box's own spellings, and the way back to English.
NOT_ENGLISH = re.compile(
    r"https://\S+|%p|\([0-9a-f ]{11}\)|“.*?”|\b(CSV|QR|[A-Z]|To|Ko|Koul|Yoot|Mo|English)(?![a-z])"
)
LINKS = [
    *(f"#/{route}" for route in all_routes()),
    "#/nowhere",
    "#/tables?table=1",
    "#/call?seed=6&seats=you,you,uncle&horses=2&host=0",
    "#/call?seed=7&seats=you,you&position=1,7,w,w/w,w,w,w do,gae&me=1",
    "#/review?game=01790000000-test",
    "#/play?rules=family&seed=1&seats=you,cousin&horses=2&nak=yes",
    "#/play?rules=family&seed=2&seats=you,you&position=19,h,h,h/3,3,w,w",
    "#/play?rules=augments&seed=3&seats=you,uncle",
    "#/play?rules=yoot&seed=4&seats=you,you,auntie,grandpa",
    "#/play?rules=nyout&seed=5&seats=you,grandma",
]


def english_in(host, *more):
    words = {*words_in(host), host.title, *more}
    return [text for text in words if re.search("[A-Za-z]", NOT_ENGLISH.sub("", text))]


def press_something(app, host, pressed, chance):
    """Prefer a kind of button that is new, so that a short walk opens every dialog."""
    buttons = [each for part in parts_of(host.dialog or host.page) for each in part.buttons]
    buttons = [each for each in buttons if not each.get("data-value", "").startswith("language")]
    fresh = [each for each in buttons if each.get("data-do") not in pressed]
    moves = [each for each in buttons if "data-action" in each]
    if buttons:
        button = chance.choice(fresh or moves or buttons)
        pressed.add(button.get("data-do"))
        if "data-action" in button:
            app.act(button["data-action"])
        else:
            app.press(button["data-do"], button.get("data-value", ""))
            if button["data-do"] == "close":
                pressed -= {"close", "menu"} if chance.random() < 0.8 else {"close"}
    host.wait(3000)


@pytest.mark.usefixtures("translated")
@pytest.mark.parametrize("link", LINKS)
def test_no_english_is_left_in_korean(link):
    app, host = open_app("#/", FakeStorage(UNREVIEWED))
    host.spoken = ["ko-KR"]
    app.refresh()
    app.open(link)
    pressed, chance = set(), random.Random(link)
    for _ in range(40):
        assert english_in(host, *host.announced, *host.shared) == []
        press_something(app, host, pressed, chance)


@pytest.mark.usefixtures("translated")
@pytest.mark.parametrize("link", [link for link in LINKS if link != "#/replay"])
def test_a_change_of_language_rewords_what_is_in_view(link):
    """A notice or a link's error stays as it was said."""
    app, host = open_app(link, FakeStorage(UNREVIEWED))
    for _ in range(4):
        for action in host.actions()[:1]:
            app.act(action)
        host.wait(3000)
    app.press("dismiss")
    app.press("set", "language:ko")
    assert english_in(host) == []


# An English mark or a space beside Han, kana or their own marks, and a decimal point in Spanish.
WIDE = "[\u3041-\u30ff\u4e00-\u9fff]"
MISWRITTEN = {
    **dict.fromkeys(("ja", "zh"), rf"{WIDE}[,.:!]|[,.:] {WIDE}|[。！？、，：] +\S"),
    "es": r"(?<![\w./=:])\d+\.\d+(?![\w.])",
}


@pytest.mark.parametrize("code", MISWRITTEN)
def test_marks_and_numbers_are_written_the_languages_way(translated, code):
    miswritten = set()
    for link in [link for link in LINKS if "?" in link]:
        app, host = open_app("#/", FakeStorage(UNREVIEWED))
        host.spoken = [code]
        app.refresh()
        app.open(link)
        assert host.language == code
        pressed, chance = set(), random.Random(link)
        for _ in range(6):
            said = (*words_in(host), *host.announced, *host.shared)
            miswritten |= {text for text in said if re.search(MISWRITTEN[code], text)}
            press_something(app, host, pressed, chance)
    assert miswritten == set()


def test_no_screen_joins_a_list_with_an_english_comma():
    screens = [*ROOT.glob("yut/features/**/*.py"), *ROOT.glob("yut/shared/**/*.py")]
    joining = [
        path for path in screens if re.search(r"""["'], ["']\.join""", path.read_text("utf-8"))
    ]
    assert [path for path in joining if "model" not in path.parts] == []


@pytest.mark.parametrize(
    ("code", "said", "number"),
    [
        ("en", "A: B, C. D! E “F”", "12,345.5"),
        ("es", "A: B, C. ¡D! E «F»", "12\N{NO-BREAK SPACE}345,5"),
        ("ja", "A：B、C。D！E 「F」", "12,345.5"),
        ("zh", "A：B、C。D！E “F”", "12,345.5"),
    ],
)
def test_each_language_has_its_own_marks(compiled, code, said, number):
    with messages.speaking(code, compiled):
        first, second = punctuate("{}: {}.", "A", join_list("BC")), punctuate("{}!", "D")
        assert join_sentences("", first, second, "", "E", punctuate("“{}”", "F")) == said
        assert format_number(12345.5, ",.1f") == i18n._("{n:,.1f}", n=12345.5) == number
        error = YutError("long", "{n:,} {text}", n=2000, text=quote("1.5"))
        assert (str(error), error.worded()[-5:]) == ("2,000 “1.5”", f"{said[-3]}1.5{said[-1]}")


@pytest.mark.usefixtures("translated")
@pytest.mark.parametrize(
    ("code", "name", "back_do"),
    [
        ("ko", "Yut Nori", "빽도"),
        ("es", "Yut Nori", "−1"),
        ("ja", "ユンノリ", "−1"),
        ("zh", "尤茨", "退道"),
    ],
)
def test_the_masthead_names_the_game_and_back_do_fits_a_station(code, name, back_do):
    app, host = open_app("#/")
    app.press("set", f"language:{code}")
    assert f">{name}</small></h1>" in host.page
    app.open("#/play?seats=you,you&position=3,7,w,w/w,w,w,w back")
    assert re.findall(r'class="glow"></i><b[^>]*>([^<]*)', host.page) == [back_do] * 2


def test_things_offered_side_by_side_have_different_names_in_korean():
    korean = CATALOGUES["ko"]
    assert korean.get("Leap").string != korean.get("Shortcuts").string
    assert korean.get("People", "not the computer").string != korean.get("People").string
