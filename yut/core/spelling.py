"""Reading typed text kindly: any case, stray spaces, a BOM, Hangul."""

import json
import re
import unicodedata
from typing import Literal

from yut.core.errors import BadRecord, as_text
from yut.core.i18n import N_
from yut.core.sticks import HANGUL, Result

RESULTS = {
    **{str(result): result for result in Result},
    **{name: result for result, name in HANGUL.items()},
    **dict.fromkeys(("back-do", "backdo", "baekdo", "백도"), Result.BACK),
}

# What apps slip into text unseen: a BOM, soft hyphens, zero-width spaces and direction marks.
UNSEEN = re.compile("[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")

_LOOKALIKES = str.maketrans({**dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-"), "\xd7": "x"})
# Normalizing is quadratic in a run of marks, so it gets a piece at a time. No word is this long.
_PIECE = re.compile(r"\S{1,100}")


def _normalized(text: str, form: Literal["NFC", "NFKC"]) -> str:
    return _PIECE.sub(lambda piece: unicodedata.normalize(form, piece[0]), text)


def composed(text: str) -> str:
    """For names: in NFC, and with nothing unseen but the joiners that emoji and Persian need."""
    return _normalized(UNSEEN.sub(lambda m: m[0] if m[0] in "\u200c\u200d" else "", text), "NFC")


def tidy(text: object) -> str:
    """Lower case, with single spaces between words and none around them."""
    plain = as_text(text)
    if not plain.isascii():
        plain = _normalized(UNSEEN.sub("", plain), "NFKC").translate(_LOOKALIKES)
    return " ".join(plain.lower().split())


def decode(data: bytes) -> str:
    """The text of a file, read as `json.loads` reads one: UTF-8 or UTF-16, BOM or none."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise BadRecord(
            "bad-encoding",
            N_("The file is not text, or is in an encoding that we cannot read. Save it as UTF-8."),
        ) from None
