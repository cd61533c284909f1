"""Links as chats pass them on."""

from unicodedata import normalize
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fake_host import open_app
from yut.app.links import read_route, write_route

LINKS = {
    "#/daily": ("daily", {}),
    "#/daily?date=2026-01-01": ("daily", {"date": "2026-01-01"}),
    "#/play?seed=abc": ("play", {"seed": "abc"}),
    "#/play?seed=hi%21": ("play", {"seed": "hi!"}),
    "#/play?seed=%EC%9C%B7": ("play", {"seed": "윷"}),
    "#/position?position=3,w%2Fw,w%20gae": ("position", {"position": "3,w/w,w gae"}),
    "#/position?position=3,w/w,w%20-": ("position", {"position": "3,w/w,w -"}),
    "#/replay?g=1eNq_": ("replay", {"g": "1eNq_"}),
}
STUCK = [
    *".,!?;:)]}'\">*~",
    "...",
    ").",
    "?!",
    "”",
    "’",
    "。",
    "」",
    "）",
    "…",
    "»",
    "؟",
    "।",
    "😀",
    "❤️",
    "\u200e",
]
TRACKING = [
    "&fbclid=x",
    "?utm_source=kakao&utm_medium=chat",
    "&amp;igsh=1",
    ".&gclid=x",
    "&_ga=2.1)",
]


@pytest.mark.parametrize("link", LINKS)
def test_what_a_chat_sticks_to_a_link_is_dropped(link):
    for stuck in [*STUCK, *TRACKING]:
        # As typed, and as a browser escapes it.
        for tail in (stuck, quote(stuck, safe=".,!?;:)]}'*~&=")):
            assert read_route(link + tail) == LINKS[link], tail


@settings(derandomize=True, max_examples=200)
@given(st.text(max_size=8), st.sampled_from(["seed", "by", "g"]), st.sampled_from(["", *STUCK]))
def test_any_value_that_we_write_arrives_whole(value, key, stuck):
    link = write_route("play", **{key: value})
    assert link[-1].isalnum()
    assert read_route(link + stuck) == ("play", {key: value})


def test_a_question_mark_inside_a_typed_seed_stays():
    assert read_route("#/play?seed=why?not&horses=2")[1] == {"seed": "why?not", "horses": "2"}


def test_a_misspelt_house_rule_is_still_named():
    assert "“horsse”" in open_app("#/play?horsse=2&fbclid=x")[1].text()
    assert open_app("#/play?horses=2&fbclid=x")[0].screen.game.rules.horses == 2


LAUGHTER = ["ㅋㅋ", "ㅠ_ㅠ", "!!ㅎㅎ", " ㅋㅋㅋ", "ㅋㅋ😀ㄱㄱ!", "ㅡㅡ;;"]
WORDS = ["ㅋㅋ해봐", "해봐ㅋㅋ 2등", ")에서", normalize("NFD", "입니다"), "です", "^_^", "^-^"]


@pytest.mark.parametrize("link", [link for link in LINKS if "seed" not in link])
def test_laughter_and_words_stuck_to_a_link_are_dropped(link):
    for stuck in [*LAUGHTER, *WORDS]:
        for tail in (stuck, quote(stuck)):
            assert read_route(link + tail) == LINKS[link], stuck


@pytest.mark.parametrize("stuck", LAUGHTER)
def test_laughter_leaves_home_a_seed_and_a_korean_value_as_they_were(stuck):
    assert read_route(f"#/{stuck}") == ("", {})
    assert read_route(f"#/play?seed=abc{stuck}")[1] == {"seed": "abc"}
    assert read_route(f"#/play?position=3,w/w,w 개{stuck}")[1] == {"position": "3,w/w,w 개"}
    assert read_route(f"#/play?seats=you,할머니{stuck}")[1] == {"seats": "you,할머니"}


@pytest.mark.parametrize("value", ["ㅋㅋ", "abcㅋㅋ", "2027설날", "a^_^b", "1-_-2"])
def test_such_a_value_that_we_wrote_arrives_whole(value):
    for key in ("seed", "by", "g"):
        assert read_route(write_route("play", **{key: value}))[1] == {key: value}


def test_korean_words_run_on_after_a_link_are_dropped_but_a_name_keeps_them():
    assert read_route("#/daily?run=1ac입니다.") == ("daily", {"run": "1ac"})
    assert read_route("#/daily에서") == ("daily", {})
    assert read_route("#/daily?by=Jo엄마")[1] == {"by": "Jo엄마"}
