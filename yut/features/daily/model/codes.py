"""A run's decisions as a short code, for saves and links.

A permanent format (docs/package/formats.md).
"""

from functools import lru_cache

from yut.play.daily import Daily
from yut.play.run_codes import Progress, false_run, middle_of, seal, unseal


def encode(run: Daily) -> str:
    """The version, the decisions as bits after a leading 1, and a check.

    >>> run = Daily("2026-01-01")
    >>> for action in ("throw", "throw", "bank"):
    ...     events = run.play(action)
    >>> encode(run)
    '19990f'
    """
    bits = "".join("1" if action == "bank" else "0" for action in run.played)
    return seal(run.date, f"{int('1' + bits, 2):x}")


def replay(date: str, code: str) -> Daily:
    """The run that these decisions make of that date's throws."""
    middle, run = unseal(date, code), Daily(date)
    try:
        for bit in _bits(middle):
            run.play("bank" if bit == "1" else "throw")
    except ValueError:  # An illegal action, or a letter that is no hexadecimal digit.
        raise false_run(date) from None
    return run


@lru_cache(maxsize=8)
def stage_reached(date: str, code: str) -> int:
    """Remembered, since reading a saved run checks it so, and Home then asks the same."""
    return replay(date, code).stage


def progress(code: str) -> Progress:
    bits = _bits(middle_of(code))
    return Progress(len(bits), bits)


def _bits(middle: str) -> str:
    return f"{int(middle, 16):b}"[1:]
