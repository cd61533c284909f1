"""The code that carries a whole game in a link."""

import base64
import json
import random
import zlib

import pytest

from tests.past_games import SAMPLE, played_out
from yut import BadRecord, Game
from yut.play.replay import decode, encode
from yut.play.seats import Seat

SEATS = Seat(name="<b>민수</b>"), Seat("grandma")
HEAD = ["family", "s", {"players": "2"}, None, [{"who": "you"}, {"who": "sage"}]]


def packed(head=HEAD, picks=b""):
    data = zlib.compress(json.dumps(head).encode() + b"\n" + picks)
    return "1" + base64.urlsafe_b64encode(data).decode().rstrip("=")


def refusal(code):
    with pytest.raises(BadRecord) as caught:
        decode(code)
    return caught.value.code


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("family", {"players": 4, "horses": 5, "shortcuts": "optional", "nak": True}),
        ("family", {"position": "1,5,5,w/3,w,w,h gae,yut", "back_do": False}),
        ("augments", {}),
        ("yoot", {"players": 6}),
        ("nyout", {"dice": True}),
    ],
)
def test_any_game_comes_back_whole(rules, options):
    chance, game = random.Random(1), Game(rules, seed='설 "날"\n', **options)
    while game.winner is None:
        action = chance.choice(game.actions())
        real = action == "throw" and chance.random() < 0.3
        game.play(chance.choice(["throw:do", "throw:mo", "throw:nak"]) if real else action)
    seats = (SEATS * 3)[: game.rules.players]
    again, seated = decode(encode(game, seats))
    assert (again.record(), seated) == (game.record(), seats)


def test_the_sample_link_still_opens():
    game, seats = decode(SAMPLE["replay"])
    assert (game.record(), seats) == (SAMPLE["record"], (Seat(), Seat("grandma")))
    assert len(SAMPLE["replay"]) < 250


def test_a_link_survives_line_breaks_and_a_full_stop():
    code = SAMPLE["replay"]
    assert decode(f" {code[:70]}\r\n{code[70:]}.")[0].record() == SAMPLE["record"]


def test_every_cut_is_called_a_cut():
    code = SAMPLE["replay"]
    assert {refusal(code[:end]) for end in range(len(code))} == {"cut-replay"}


def test_no_changed_letter_gives_another_game():
    game = played_out(horses=2)
    code, refused = encode(game, SEATS), 0
    for at in range(len(code)):
        try:
            again, seats = decode(code[:at] + "AB"[code[at] == "A"] + code[at + 1 :])
        except BadRecord:
            refused += 1
        else:
            assert (again.record(), seats) == (game.record(), SEATS)
    assert refused > len(code) - 5


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("9abc", "newer-replay"),
        ("1ab<c", "damaged-replay"),
        ("윷", "damaged-replay"),
        (packed(picks=b"\0\x63"), "false-replay"),
        (packed(picks=b"\6" * 200), "false-replay"),
        (packed(picks=bytes(20_001)), "too-long"),
        (packed(picks=bytes(5_000_000)), "too-long"),
        (packed({"a": 1}), "damaged-replay"),
        (packed([*HEAD[:4], [{"who": "you"}]]), "damaged-replay"),
        (packed([*HEAD, "by-turn"]), "damaged-replay"),
        (packed([*HEAD, "", [[]]]), "damaged-replay"),
        (packed([*HEAD, "tea-leaves", []]), "bad-replay"),
        (packed([*HEAD[:4], [{"who": "nobody"}] * 2]), "bad-replay"),
        (packed(["chess", *HEAD[1:]]), "bad-replay"),
        (packed([*HEAD[:3], "5,w,w,w/5,w,w,w -", HEAD[4]]), "bad-replay"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_link_says_what_is_wrong(code, why):
    assert refusal(code) == why
