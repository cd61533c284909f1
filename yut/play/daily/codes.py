"""A run's decisions as a short code, for saves and links. A permanent format (docs/daily.md)."""

from hashlib import sha256

from yut.core.errors import BadRecord, IllegalAction
from yut.core.i18n import N_
from yut.play.daily.run import Daily

_VERSION = "1"
_CHECK = 4
# Eight thousand decisions, where a long run has three hundred.
_LONGEST = 2000
_HEX = frozenset("0123456789abcdef")


def encode(run: Daily) -> str:
    """The version, the decisions as bits after a leading 1, and a check.

    >>> run = Daily("2026-01-01")
    >>> for action in ("throw", "throw", "bank"):
    ...     events = run.play(action)
    >>> encode(run)
    '19990f'
    """
    bits = "".join("1" if action == "bank" else "0" for action in run.played)
    body = f"{_VERSION}{int('1' + bits, 2):x}"
    return body + _check(run.date, body)


def replay(date: str, code: str) -> Daily:
    """The run that these decisions make of that date's throws."""
    code = code.strip().lower()
    body, check = code[:-_CHECK], code[-_CHECK:]
    if len(body) < 2 or len(code) > _LONGEST or not _HEX.issuperset(code):
        raise _damaged()
    if check != _check(date, body):
        raise _damaged()
    if body[0] != _VERSION:
        raise BadRecord(
            "newer-run", N_("This run comes from a newer version of the game. Reload to update.")
        )
    run = Daily(date)
    try:
        for bit in f"{int(body[1:], 16):b}"[1:]:
            run.play("bank" if bit == "1" else "throw")
    except IllegalAction:
        raise BadRecord(
            "false-run", N_("This run does not replay on the throws of {date}."), date=date
        ) from None
    return run


def _check(date: str, body: str) -> str:
    return sha256(f"{date}:{body}".encode()).hexdigest()[:_CHECK]


def _damaged() -> BadRecord:
    return BadRecord("damaged-run", N_("This run is cut off or damaged."))
