"""A list of names as people type or paste it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.names import clean_name
from yut.features.party.model.teams import Listed

LONGEST_LIST = 16_000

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


def read_list(typed: NameList) -> list[Listed]:
    if len(typed.text) > LONGEST_LIST:
        raise YutError(
            "long-list",
            N_("The list is over {most:,} letters, far more than the names of one party."),
            most=LONGEST_LIST,
        )
    return [Listed("", tuple(typed.names))]


def write_list(listed: Iterable[Listed]) -> NameList:
    """A list that reads as this one, for the next party to start from."""
    text = ", ".join(name for each in listed for name in each.people)
    return NameList(text, False if spaces_part_names(text) else None)
