"""Asking the person at the terminal."""

from yut.core.spelling import tidy


def ask(question: str) -> str | None:
    """The tidied answer, or None to stop: `quit`, `q` or the end of input."""
    try:
        answer = tidy(input(f"{question}> "))
    except EOFError:
        print()
        return None
    return None if answer in ("q", "quit", "exit") else answer
