"""What every run's code has: a version before its decisions, and a check after.

A permanent format. The check is four hex digits: the start of the SHA-256 of "<seed>:" and the code
before it. Daily's decisions are a hex number: in binary a 1, then 0 for a throw and 1 for a bank.
Today's are three hex digits that count the actions, then each choice of either side as its place
among the legal actions sorted as text: 0 to 9, then a to z.
"""

import re
from hashlib import sha256
from typing import NamedTuple

from yut.core.errors import BadRecord
from yut.core.i18n import N_

_VERSION = "1"
_CHECK = 4
# Eight thousand decisions of Daily, where a long run has three hundred.
_CODE = re.compile("[0-9a-z]{6,2000}")


class Progress(NamedTuple):
    """How far a code has got, read without replaying it."""

    actions: int
    decisions: str

    def follows(self, earlier: "Progress") -> bool:
        """Whether this is the same run, at the same point or further on."""
        return self.actions >= earlier.actions and self.decisions.startswith(earlier.decisions)


def seal(seed: str, middle: str) -> str:
    body = _VERSION + middle
    return body + _check(seed, body)


def unseal(seed: str, code: str) -> str:
    """The middle of a code that is whole, and was made on this seed."""
    code = code.strip().lower()
    if not _CODE.fullmatch(code) or code[-_CHECK:] != _check(seed, code[:-_CHECK]):
        raise BadRecord("damaged-run", N_("This run is cut off or damaged."))
    if code[0] != _VERSION:
        raise BadRecord("newer-run", N_("This run comes from a newer version of the game."))
    return middle_of(code)


def middle_of(code: str) -> str:
    return code[len(_VERSION) : -_CHECK]


def false_run(date: str) -> BadRecord:
    return BadRecord(
        "false-run", N_("This run does not replay on the throws of {date}."), date=date
    )


def unfinished_run() -> BadRecord:
    return BadRecord("unfinished-run", N_("This run was not played to its end."))


def _check(seed: str, body: str) -> str:
    return sha256(f"{seed}:{body}".encode()).hexdigest()[:_CHECK]
