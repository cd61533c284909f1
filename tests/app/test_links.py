"""Links as chats pass them on."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fake_host import open_app
from yut.app.links import find_route, read_route, write_route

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


def test_a_link_is_found_in_a_message():
    assert find_route("Your turn! https://example.org/yut/#/apart?g=1a\nSee you") == "#/apart?g=1a"
    assert find_route("no link") == ""


def test_korean_words_run_on_after_a_link_are_dropped_but_a_name_keeps_them():
    assert read_route("#/daily?run=1ac입니다.") == ("daily", {"run": "1ac"})
    assert read_route("#/daily에서") == ("daily", {})
    assert read_route("#/daily?by=Jo엄마")[1] == {"by": "Jo엄마"}
