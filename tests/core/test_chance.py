from fractions import Fraction

import pytest

from yut.core.chance import draw, draw_below, draw_text
from yut.core.sticks import FAIR, WOODEN, Result, odds, read_sticks, throw_sticks


def test_the_published_draw():
    assert draw_text("2026-01-01", "throw", 32) == "yut:2026-01-01:throw:32"
    assert draw("2026-01-01", "throw", 32).hex().startswith("5f8792ab")
    assert read_sticks(throw_sticks("2026-01-01", 32)) is Result.BACK


def test_wooden_sticks_fall_flat_below_154():
    # The bytes are 95, 135, 146 and 171.
    assert throw_sticks("2026-01-01", 32, WOODEN) == (True, True, True, False)
    assert throw_sticks("2026-01-01", 32, 146) == (True, True, False, False)


def test_a_number_is_the_whole_digest_modulo_its_limit():
    assert draw_below("설날", "die", 1, 6) == int(draw("설날", "die", 1).hex(), 16) % 6


@pytest.mark.parametrize(
    ("flats", "with_back_do", "without"),
    [
        ("1000", "back", "do"),
        ("0100", "do", "do"),
        ("1100", "gae", "gae"),
        ("0111", "geol", "geol"),
        ("1111", "yut", "yut"),
        ("0000", "mo", "mo"),
    ],
)
def test_reading_the_sticks(flats, with_back_do, without):
    sticks = tuple(flat == "1" for flat in flats)
    assert (str(read_sticks(sticks)), str(read_sticks(sticks, False))) == (with_back_do, without)


def test_odds():
    assert [chance * 16 for chance in odds(True, FAIR).values()] == [1, 3, 6, 4, 1, 1]
    assert [chance * 16 for chance in odds(False, FAIR).values()] == [4, 6, 4, 1, 1]
    assert odds(True, WOODEN)[Result.YUT] == Fraction(154, 256) ** 4


def test_only_yut_and_mo_throw_again():
    assert [str(result) for result in Result if result.throws_again] == ["yut", "mo"]
