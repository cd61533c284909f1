"""Finding a list's shape once, and reading all of it that way."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.names import Listed, clean_name
from yut.core.spelling import composed
from yut.play.lists import columns, words
from yut.play.lists.columns import Groups
from yut.play.lists.lines import (
    QUOTED,
    Line,
    at_spaces,
    is_several,
    quoted,
    read_line,
    with_headings,
)
from yut.play.lists.typed import LONGEST_LIST, NameList
from yut.play.seats import MOST_MEMBERS

_MOST_LINES = 1000
_CELL = re.compile(rf"(?<![^\n\t,;]){QUOTED}(?![^\n\t,;])")


class Reading(NamedTuple):
    listed: tuple[Listed, ...]
    # Each answer's reading, if the list could be read several ways.
    answers: dict[str, tuple[Listed, ...]]

    @property
    def names(self) -> list[str]:
        return [name for each in self.listed for name in each.people]


def _lines(text: str) -> list[str]:
    text = "\n".join(composed(text.replace("\0", "")).splitlines())
    text = re.sub(r"[^\S\n\t]", " ", text)
    text = _CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    lines = (line.strip(" ") for line in re.sub(r"^sep=.\n", "", text).split("\n"))
    return [re.sub(" {3,}", "\t", line) for line in lines if line.strip(" \t,;")]


def _from_lines(texts: list[str], late: bool) -> dict[str, Groups]:
    lines = [read_line(text) for text in texts if not words.TOTAL.fullmatch(text)]
    lines = [line for line in lines if line.label or line.entries]
    while len(lines) > 1 and _is_title(lines[0], lines[1]):
        del lines[0]
    first, *rest = lines or [Line("", [], False)]
    ways = {"names": _grouped(with_headings(lines), late)}
    # Such as "Room 4", over names that have no digits.
    numbered = [bool(re.search(r"\d", line.label + "".join(line.entries))) for line in lines]
    if len(rest) > 1 and len(first.entries) == 1 and not first.label and numbered.count(True) == 1:
        return {"heading": _grouped(rest, late), **ways} if numbered[0] else ways
    return ways


def _is_title(line: Line, under: Line) -> bool:
    text = line.label or line.entries[0]
    if len(line.entries) != (not line.label) or line.marked or text.startswith('"'):
        return False
    over_teams = under.label and not line.label and re.search(r"\d{4}", text)
    return bool(words.HEADING.fullmatch(text) or over_teams)


def _grouped(lines: Iterable[Line], late: bool) -> Groups:
    """A label holds the names on its line or, with none there, those under it."""
    groups: Groups = []
    heading = ""
    for label, entries, _marked in lines:
        heading = ("" if entries else label) if label else heading
        groups.append((label or heading, entries))
    labels = {label for label, _entries in groups if label}
    everyone = all(label for label, _entries in groups) and any(each for _label, each in groups)

    def is_team(label: str) -> bool:
        if label.startswith('"'):
            return True
        return not words.HEADING.fullmatch(label) and (late or len(labels) > 1 or not everyone)

    return [(label if is_team(label) else "", entries) for label, entries in groups]


def _name(entry: str) -> str:
    if re.fullmatch(QUOTED, entry):
        return clean_name(entry[1:-1].replace('""', '"'))
    # A full stop ends a sentence, but belongs to an initial or to "Jr."
    name = clean_name(re.sub(r"^(?:and|&|그리고) |(?<=\w{3})\.$|(?<=[가-힣])\.$", "", entry))
    return name if re.search(r"[^\s\"'.=_*~…-]", name) else ""


def _listed(groups: Groups, typed: NameList, late: bool) -> tuple[Listed, ...]:
    entries = [entry for _team, each in groups for entry in each]
    # One entry cannot be a whole party, but it can be one late arrival.
    alone = len(entries) == 1 and not late

    def names(entry: str) -> list[str]:
        if typed.at_spaces is None:
            return at_spaces(entry) if alone or is_several(entry) else [entry]
        return re.findall(rf"{QUOTED}|\S+", entry) if typed.at_spaces else [entry]

    teams: dict[str, list[str]] = {}
    for team, each in groups:
        teams.setdefault(_name(team), []).extend(name for entry in each for name in names(entry))
    loose = teams.get("", [])
    as_teams = typed.as_teams
    if as_teams is None:
        as_teams = all(words.TEAM.fullmatch(name) for name in loose)
    if as_teams and len(teams) == 1 and loose:
        return tuple(Listed(name) for name in map(_name, loose) if name)
    found = (Listed(team, tuple(filter(None, map(_name, each)))) for team, each in teams.items())
    return tuple(each for each in found if each.team or each.people)


@lru_cache(maxsize=8)
def read_list(typed: NameList, late: bool = False) -> Reading:
    """A `late` list adds to a party: it may be one person, or one team."""
    if len(typed.text) > LONGEST_LIST or len(lines := _lines(typed.text)) > _MOST_LINES:
        raise YutError(
            "long-list",
            N_("The list is over {letters:,} letters or {lines:,} lines. Paste just the names."),
            letters=LONGEST_LIST,
            lines=_MOST_LINES,
        )
    labelled = sum(bool(read_line(line).label) for line in lines if "\t" not in line)
    table = {} if 2 * labelled >= len(lines) else columns.readings(lines)
    ways = {
        answer: _listed(groups, typed, late)
        for answer, groups in (table or _from_lines(lines, late)).items()
    }
    chosen = ways.get(typed.answer, next(iter(ways.values())))
    return Reading(chosen, ways if len(set(ways.values())) > 1 else {})


def write_list(listed: Iterable[Listed], late: bool = False) -> NameList:
    """Text that reads as just these teams and people. It has quotes only if it needs them."""
    # People in no team go first, where no team's heading can take them in.
    teams: dict[str, tuple[str, ...]] = {"": ()}
    for team, people in listed:
        teams[team] = (*teams.get(team, ()), *people)
    wanted = tuple(Listed(team, people) for team, people in teams.items() if team or people)

    def written(spelled: Callable[[str], str]) -> NameList:
        lines = (
            f"{spelled(team) + ': ' if team else ''}{', '.join(map(spelled, people))}".rstrip()
            for team, people in wanted
        )
        return NameList("\n".join(lines))

    plain = written(str)
    return plain if read_list(plain, late) == (wanted, {}) else written(quoted)


def read_members(text: str) -> tuple[str, ...]:
    """The people of one team at a table."""
    return tuple(read_list(NameList(text, as_teams=False)).names[:MOST_MEMBERS])
