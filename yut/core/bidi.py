"""Keeping right-to-left text, such as a Hebrew or Arabic name, from reordering its sentence."""

import re

FIRST_STRONG_ISOLATE, POP_ISOLATE = "\u2068", "\u2069"
ISOLATED = re.compile("\u2068([^\u2068\u2069]*)\u2069")

# Unicode's blocks for right-to-left scripts, and the controls that reorder text.
_REORDERS = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff"
    "\u200f\u202a-\u202e]"
)


def reorders(text: str) -> bool:
    return not text.isascii() and bool(_REORDERS.search(ISOLATED.sub("", text)))


def isolate(text: str) -> str:
    """Text to set in a line with other text. Latin, Hangul and what is isolated stay as they are.

    Unlike `<bdi>`, the marks work in attributes, pictures, chat messages and terminals too.
    """
    return f"{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}" if reorders(text) else text
