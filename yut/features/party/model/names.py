"""A list of names as people type or paste it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.names import clean_name

MOST_NAMES = 64
LONGEST_LIST = 4000

_BETWEEN = re.compile(r"[,;/，、；·\t\n\r\u2028]")
# A class list comes with its numbers, and a list from a chat with its bullets.
_LIST_MARK = re.compile(
    r"^ *(?:[0-9]{1,2}(?:[.)] *(?![0-9])|\t|번? +(?=[가-힣]{2}))|[-*•] +)", re.MULTILINE
)
_JOINING = re.compile(r" +(?:[0-9]{1,2}[.)]|and|&|그리고) +")
_TWO_KOREAN_NAMES = re.compile("[가-힣]{3} [가-힣]{3}")


def split_names(text: str, at_spaces: bool) -> list[str]:
    entries = _BETWEEN.split(_JOINING.sub(",", _LIST_MARK.sub("", text[:LONGEST_LIST])))
    if at_spaces:
        entries = [word for entry in entries for word in entry.split()]
    return [name for name in map(clean_name, entries) if name]


def spaces_part_names(text: str) -> bool:
    """A guess. “Aunt May, Uncle Bob” is two people, and “Al Bo Cy, Di” is four."""
    entries = split_names(text, False)
    if len(entries) < 2:
        return True
    several = (entry.count(" ") > 1 or _TWO_KOREAN_NAMES.fullmatch(entry) for entry in entries)
    return any(several) and not _repeat(split_names(text, True))


class NameList(NamedTuple):
    """A list as it is being typed."""

    text: str = ""
    # Whether a space begins a new name. None leaves that to the guess.
    chosen: bool | None = None

    @property
    def at_spaces(self) -> bool:
        return spaces_part_names(self.text) if self.chosen is None else self.chosen

    @property
    def names(self) -> list[str]:
        return split_names(self.text, self.at_spaces)

    @property
    def spaces_matter(self) -> bool:
        return self.names != split_names(self.text, not self.at_spaces)


def _repeat(names: Iterable[str]) -> str:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            return name
        seen.add(name.casefold())
    return ""


def read_names(typed: NameList, present: Sequence[str] = ()) -> list[str]:
    """The names in a list, if they and those already `present` can make a party."""
    if len(typed.text) > LONGEST_LIST:
        raise YutError(
            "long-list",
            N_("The list is over {most:,} letters, far more than the names of one party."),
            most=LONGEST_LIST,
        )
    names = typed.names
    everyone = [*present, *names]
    if len(everyone) > MOST_NAMES:
        raise YutError(
            "many-names",
            N_("That makes {n} people. A party takes up to {most}."),
            n=len(everyone),
            most=MOST_NAMES,
        )
    if repeated := _repeat(everyone):
        raise YutError(
            "repeated-name",
            N_("The name {name} is there twice. Add a letter or a number to tell them apart."),
            name=quote(repeated),
        )
    if not present and len(names) < 2:
        raise YutError("few-names", N_("A party needs at least two names."))
    return names
