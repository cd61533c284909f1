"""A name from a field, a link or a backup, made fit to show."""

import re
import unicodedata
from typing import NamedTuple

LONGEST_NAME = 24

# Normalizing is quadratic in a run of marks, so no more than this is ever looked at.
_READ = 1000
_JOINERS = "\u200c\u200d"
# Not marks, but they finish the letter or emoji before them: joiners, Hangul vowels and finals,
# skin tones, and the tags that spell a flag such as Scotland's.
_TAIL = re.compile("[\u200c\u200d\u1161-\u11ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# Letters and symbols by category, yet they draw nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_HALF_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_VIRAMA = 9
_MOST_MARKS = 4


class Listed(NamedTuple):
    """A team as a list gave it, which may be a name alone. With no name, people in no team."""

    team: str
    people: tuple[str, ...] = ()


def clean_name(text: str, longest: int = LONGEST_NAME) -> str:
    """One line of up to `longest` code points, or "" if none of it can be seen.

    Controls are dropped, those that reorder text among them. It is cut between whole letters.
    """
    spaced = " ".join(_BLANK.sub(" ", text[:_READ]).split())
    visible = "".join(filter(_is_kept, spaced))
    name = ""
    for letter in _letters(unicodedata.normalize("NFC", " ".join(visible.split()))):
        if len(name) + len(letter) > longest:
            break
        name += letter
    return name.rstrip(_JOINERS + " ")


def _is_kept(point: str) -> bool:
    return unicodedata.category(point) not in ("Cc", "Cf", "Cs") or bool(_TAIL.match(point))


def _is_mark(point: str) -> bool:
    return unicodedata.category(point)[0] == "M"


def _letters(text: str) -> list[str]:
    """Grapheme clusters, which the standard library cannot find before Python 3.15."""
    letters: list[str] = []
    for point in text:
        last = letters[-1] if letters else " "
        if _is_mark(point) or _TAIL.match(point):
            if last != " " and not (_is_mark(point) and _is_piled(last)):
                letters[-1] += point
        elif point != " " and _runs_on(last, point):
            letters[-1] += point
        elif point != " " or last != " ":
            letters.append(point)
    return letters


def _is_piled(letter: str) -> bool:
    """Whether one more mark would spill over the lines above and below."""
    return len(letter) > _MOST_MARKS and all(map(_is_mark, letter[-_MOST_MARKS:]))


def _runs_on(letter: str, point: str) -> bool:
    if _HALF_FLAG.fullmatch(letter):
        return bool(_HALF_FLAG.match(point))
    return letter[-1] == "\u200d" or unicodedata.combining(letter[-1]) == _VIRAMA
