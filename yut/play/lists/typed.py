"""A list as it was typed. It is apart from the reader, which Home has no need to load."""

from itertools import takewhile
from typing import NamedTuple

LONGEST_LIST = 50_000


class NameList(NamedTuple):
    text: str = ""
    # Whether a space begins a new name, and whether the names are of teams. None is to guess.
    at_spaces: bool | None = None
    as_teams: bool | None = None
    # Which of several readings was chosen.
    answer: str = ""

    def retyped(self, text: str) -> "NameList":
        """What was chosen holds while a list is edited, and not for one pasted over it."""
        pairs = zip(self.text, text, strict=False), zip(self.text[::-1], text[::-1], strict=False)
        # The letters that are unchanged at the start, and those at the end.
        kept = sum(len(list(takewhile(lambda two: two[0] == two[1], each))) for each in pairs)
        return self._replace(text=text) if 2 * kept > len(self.text) else NameList(text)
