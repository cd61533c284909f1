"""Errors. Each carries a code and values, so that a page can word it in its own language."""

from collections.abc import Callable
from functools import partial

from yut.core.bidi import isolate
from yut.core.i18n import _, fill, punctuate

_LONGEST_QUOTE = 40


class YutError(ValueError):
    """Something given to the package was wrong. Nothing has changed."""

    def __init__(self, code: str, template: str, /, **values: object) -> None:
        super().__init__(fill(template, values))
        self.code = code
        self.template = template
        self.values = values

    def __reduce__(self) -> tuple[Callable[..., "YutError"], tuple[str, str]]:
        return partial(type(self), **self.values), (self.code, self.template)

    def worded(self) -> str:
        """The message in the player's language. `str(error)` is always English."""
        return _(self.template, **{name: _worded(value) for name, value in self.values.items()})


def _worded(value: object) -> object:
    if isinstance(value, str) and value.startswith("“") and value.endswith("”"):
        return punctuate("“{}”", value[1:-1])
    return value.worded() if isinstance(value, YutError) else value


class IllegalAction(YutError):  # noqa: N818 - a public name
    """The action cannot be read, or the rules do not allow it now."""


class BadPosition(YutError):  # noqa: N818 - a public name
    """The position cannot be read, or could never arise."""


class BadRecord(YutError):  # noqa: N818 - a public name
    """The record, save or link is damaged, too big, or from a newer version."""


def as_text(given: object) -> str:
    """`str`, which refuses a number of thousands of digits."""
    try:
        return str(given)
    except ValueError:
        return "…"


def printable(text: str) -> str:
    """With a dot for each control, and isolated."""
    return isolate("".join(letter if letter.isprintable() else "·" for letter in text))


def quote(given: object) -> str:
    """What the user gave, cut and cleaned to fit one line of a message."""
    text = as_text(given)
    shown = printable(text[:_LONGEST_QUOTE])
    return f"“{shown}…”" if len(text) > _LONGEST_QUOTE else f"“{shown}”"
