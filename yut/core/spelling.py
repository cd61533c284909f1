"""Reading typed text kindly: any case, stray spaces, a BOM, Hangul."""

import unicodedata

from yut.core.sticks import HANGUL, Result

RESULTS = {
    **{str(result): result for result in Result},
    **{name: result for result, name in HANGUL.items()},
    **dict.fromkeys(("back-do", "backdo", "baekdo", "백도"), Result.BACK),
}

_LOOKALIKES = str.maketrans({"\ufeff": "", "\u200b": "", "\u2013": "-", "\u2014": "-", "\xd7": "x"})


def tidy(text: object) -> str:
    """Lower case, with single spaces between words and none around them."""
    plain = unicodedata.normalize("NFKC", str(text)).translate(_LOOKALIKES)
    return " ".join(plain.lower().split())


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8 or UTF-16, with or without a BOM."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    return data.decode("utf-8-sig", "replace")
