"""Talking to the person at the terminal."""

import shutil
import textwrap

from yut.core.bidi import ISOLATED
from yut.core.errors import printable
from yut.core.spelling import tidy

_LONGEST_LINE = 1000


def harmless(text: object) -> str:
    """One line of a readable length, with nothing in it that a terminal would obey."""
    line = " ".join(str(text).split())
    # What was isolated is isolated again, so only marks that come in pairs get through.
    shown = "".join(map(printable, ISOLATED.split(line[:_LONGEST_LINE])))
    return f"{shown}…" if len(line) > _LONGEST_LINE else shown


def explain(text: str, label: str = "") -> None:
    """Print text wrapped to the terminal, beside a label."""
    lines = textwrap.wrap(text, max(shutil.get_terminal_size().columns - len(label) - 1, 20))
    print((label + f"\n{' ' * len(label)}".join(lines)).rstrip())


def ask(question: str) -> str | None:
    """The tidied answer, or None to stop: `quit`, `q` or the end of input."""
    try:
        answer = tidy(input(f"{question}> "))
    except EOFError:
        print()
        return None
    return None if answer in ("q", "quit", "exit") else answer
