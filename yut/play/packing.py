"""A line of JSON and a game's actions as a short code, for links. A permanent format.

A code is its version's digit, then the line and a byte for each action, as `compress` spells them.
The byte is the action's index among the legal actions' texts, sorted. Where a throw is owed, 0 is
a drawn throw, and 1 to 7 are the marked result, do, gae, geol, yut, mo and nak from real sticks.
"""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yut.core.compression import compress, decompress
from yut.core.errors import BadRecord
from yut.core.spelling import UNSEEN
from yut.play.game import Played
from yut.play.record import MOST_ACTIONS, too_long
from yut.race.turn import legal

_UNMARKED = tuple(f"throw:{name}" for name in ("do", "gae", "geol", "yut", "mo", "nak"))
_LONGEST_HEAD = 8000
_MOST_BYTES = _LONGEST_HEAD + MOST_ACTIONS


class Pick(NamedTuple):
    """An action as its place among the options."""

    place: int
    among: int


def options(
    actions: Iterable[object], real_sticks: bool = True, mark: str = "back"
) -> Sequence[str]:
    """Sorted as text, so that a code does not depend on the order in which moves are found.

    A throw is a choice only in a code that can hold throws entered from real sticks.
    """
    texts = sorted(map(str, actions))
    return ("throw", f"throw:{mark}", *_UNMARKED) if real_sticks and texts == ["throw"] else texts


def pick_of(played: Played, real_sticks: bool = True) -> Pick:
    choices = options(legal(played.before), real_sticks, played.before.rules.mark)
    return Pick(choices.index(str(played.action)), len(choices))


def pack(version: int, head: object, picks: bytes) -> str:
    text = json.dumps(head, ensure_ascii=False, separators=(",", ":"))
    return str(version) + compress(text.encode() + b"\n" + picks)


class CodeKind(NamedTuple):
    """A kind of code, and what is said of one that cannot be read."""

    name: str
    newest: int
    if_cut: str
    if_damaged: str
    if_newer: str

    def damaged(self) -> BadRecord:
        return BadRecord(f"damaged-{self.name}", self.if_damaged)

    def unpack(self, code: str) -> tuple[bytes, bytes]:
        """The line of JSON, and the picks."""
        code = "".join(UNSEEN.sub("", code).split()).rstrip(".,)")
        if code and not re.fullmatch("[1-9][A-Za-z0-9_-]*", code):
            raise self.damaged()
        if code and int(code[0]) > self.newest:
            raise BadRecord(f"newer-{self.name}", self.if_newer)
        try:
            data = decompress(code[1:], _MOST_BYTES)
        except ValueError:
            raise self.damaged() from None
        if data is None:
            raise BadRecord(f"cut-{self.name}", self.if_cut)
        head, _, picks = data.partition(b"\n")
        if len(data) == _MOST_BYTES or len(picks) > MOST_ACTIONS:
            raise too_long()
        return head, picks
