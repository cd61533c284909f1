"""A handicap: how many horses each side has home before the first throw."""

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.spelling import tidy
from yut.race.rules import Rules

# A number for each side, or empty for an even start.
Handicap = tuple[int, ...]


def read_handicap(rules: Rules, given: object) -> Handicap:
    """From numbers, or from text such as `2,0`."""
    text = ",".join(map(str, given)) if isinstance(given, tuple | list) else tidy(given)
    allowed = {str(horses): horses for horses in range(rules.horses)}
    words = [word.strip() for word in text.split(",")] if text else []
    if words and (len(words) != rules.sides or not allowed.keys() >= set(words)):
        raise YutError(
            "bad-handicap",
            N_(
                "A handicap is a number from 0 to {most} for each of the {sides} sides,"
                " with commas between them, not {given}."
            ),
            most=rules.horses - 1,
            sides=rules.sides,
            given=quote(given),
        )
    handicap = tuple(allowed[word] for word in words)
    return handicap if any(handicap) else ()
