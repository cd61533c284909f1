"""A name or a seed never reorders the text that it is set in."""

import re
import subprocess
from hashlib import sha256
from html import unescape

import pytest

from tests.fake_host import open_app
from tests.features.party.parties import follow, gather, play_to_the_end, sit_down
from tests.playing import play_out, sit
from tests.shared.calendar.players import challenge_from, finish
from yut.cli.prompt import harmless
from yut.core.bidi import isolate
from yut.core.chance import check_command, draw
from yut.core.errors import quote
from yut.core.i18n import _, fill

NAMES = ("משה", "שרה", "فاطمة", "علي")
SEEDS = ("a\u202eb", "שלום 1", "two  spaces", "it's 100% \\n\n$HOME\xa0설날")


def loose(*texts):
    """The runs of text in which a name stands beside something else, and is not isolated."""
    runs = [unescape(run) for text in texts for run in re.split("<[^>]*>", text or "")]
    assert any(name in run for run in runs for name in NAMES)
    bare = (re.sub("\u2068[^\u2068\u2069]*\u2069", "", run) for run in runs if run not in NAMES)
    return [run for run in bare if any(name in run for name in NAMES)]


@pytest.mark.parametrize("name", ["Sam", "할머니", "Zoë 🙂", "", "\u2068משה\u2069 + Sam"])
def test_other_text_is_left_as_it_is(name):
    assert _("{name} starts", name=name) == f"{name} starts"


@pytest.mark.parametrize("name", ["משה", "علي 2", "١٢", "Sam\u202e"])
def test_a_value_is_isolated_once(name):
    for value in (name, isolate(name)):
        assert _("{name} starts", name=value) == f"\u2068{name}\u2069 starts"


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("משה", "\u2068משה\u2069,"),
        ("משה 삼촌", "\u2068משה 삼촌\u2069이"),
        ("علي 2", "\u2068علي 2\u2069가"),
        (quote("משה"), "“\u2068משה\u2069”이(가)"),
    ],
)
def test_a_particle_goes_by_the_last_letter_and_stays_outside(name, said):
    assert fill("{name:이/가}", {"name": name}) == said


def test_a_terminal_gets_only_isolates_that_are_closed():
    message = f"{quote('משה')} is not a date."
    assert harmless(message) == message
    assert harmless("a\u2068b\u202e") == "a·b·"


def test_a_party_from_the_table_to_its_picture():
    app, host = gather(", ".join(NAMES), series="1")
    app.press("team-name", f"0:{NAMES[0]}")
    app.screen.session.set_house(options=(("horses", "2"),))
    app.press("start")
    assert loose(host.page) == []
    sit_down(app, host)
    play_to_the_end(app, host)
    host.wait()
    assert loose(host.page, *host.announced) == []
    app.press("score")
    follow(app, host, "Awards")
    host.wait()
    app.press("picture")
    app.press("copy-file")
    assert loose(host.page, host.pictures[-1], host.copied[-1]) == []


def test_a_challenge_and_its_result():
    app, host = open_app(challenge_from(NAMES[0]))
    assert loose(host.page) == []
    finish(app, host)
    app.press("enter", NAMES[2])
    app.press("name", "Sam")
    assert loose(host.page, *host.announced) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_the_fairness_command_reads_in_order_and_is_right(seed):
    command = check_command(seed, "throw", 1)
    assert re.fullmatch("[!-~]+( [!-~]+)*", command)
    printed = subprocess.check_output(["sh", "-c", command.removesuffix(" | sha256sum")])
    assert sha256(printed).digest() == draw(seed, "throw", 1)


def test_the_fairness_sheet_shows_a_control_by_its_code():
    app, host = sit("0,h,h,h/w,w,w,w -", seed=SEEDS[0], back_do="no")
    play_out(app, host)
    app.press("fairness")
    assert "\u202e" not in host.dialog
    assert r"a\u202eb printf 'yut:a\342\200\256b:throw:1' | sha256sum" in host.text()
