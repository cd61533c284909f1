"""A list that is a table: pasted from a spreadsheet, or saved by one."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from yut.play.lists import words
from yut.play.lists.lines import entries_of, quoted, unmarked

Row = list[str]
# Each team's name, or "" for none, with some of its people. A team may come several times.
Groups = list[tuple[str, list[str]]]

_HEADERS = (
    words.NAME_HEADER,
    words.GIVEN_NAME_HEADER,
    words.FAMILY_NAME_HEADER,
    words.TEAM_HEADER,
    words.OTHER_HEADER,
)
_LONGEST_CELL, _MOST_COLUMNS = 1000, 100
_HANGUL = re.compile("[가-힣]+")


def _width(row: Row) -> int:
    return sum(map(bool, row))


def _most(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    answers = [bool(test(cell)) for cell in cells if cell]
    return 2 * sum(answers) > len(answers)


def _is_known(cell: str) -> bool:
    return any(header.fullmatch(cell) for header in _HEADERS)


def _is_header(row: Row) -> bool:
    return any(map(_is_known, row)) and _width(row) > 1


def _table(lines: Sequence[str]) -> tuple[str, list[Row]]:
    """The delimiter that gives a header, or rows of one width, and the rows from there on."""
    for delimiter in "\t,;|/":
        # A comma in brackets, as in 김하늘(여, 9세), parts no cells.
        if delimiter != "\t" and any(re.search(rf"\([^()\"]*[{delimiter}]", x) for x in lines[:1]):
            continue
        split = (next(csv.reader([x], delimiter=delimiter, skipinitialspace=True)) for x in lines)
        rows = [[cell.strip()[:_LONGEST_CELL] for cell in row[:_MOST_COLUMNS]] for row in split]
        rows = [row for row in rows if any(re.search(r"\w", cell) for cell in row)]
        rows = [row for row in rows if not words.TOTAL.fullmatch(next(filter(None, row)))]
        start = next((n for n, row in enumerate(rows[:10]) if _is_header(row)), None)
        if start is None:
            start = next((n for n, row in enumerate(rows) if _width(row) > 1), len(rows))
            widths = Counter(map(len, rows[start:]))
            even = len(widths) == 1 or (delimiter == "\t" and widths[1] <= 1)
            if not even or start > 2 or len(rows) - start < 2 + start:
                continue
        if len(rows) - start > 1 or _most(_is_known, rows[start]):
            return delimiter, rows[start:]
    return "", []


def _joined(given: str, family: str) -> str:
    return family + given if _HANGUL.fullmatch(given + family) else f"{given} {family}"


def _by_team(teams: Sequence[str], people: Iterable[Iterable[str]]) -> Groups:
    """An empty team cell is a merged one, which goes on from above."""
    groups: Groups = []
    for team, names in zip(teams, people, strict=True):
        name = quoted(team) or (groups[-1][0] if groups else "")
        groups.append((name, list(filter(None, names))))
    return groups


def readings(lines: Sequence[str]) -> dict[str, Groups]:
    """Each way to read a table, the likeliest first. There are none if it is no table."""
    delimiter, rows = _table(lines)
    if not rows:
        return {}
    columns = [list(column) for column in zip_longest(*rows, fillvalue="") if any(column)]
    first = [column[0] for column in columns]
    side_by_side = len(first) > 1 and len(rows) > 1 and all(map(words.TEAM.fullmatch, first))
    if side_by_side and not _most(words.TEAM.fullmatch, rows[1]):
        return {"teams": [(quoted(top), list(map(quoted, rest))) for top, *rest in columns]}
    headers = first if _is_header(first) or _heads_details(columns) else [""] * len(columns)
    cells = [column[1:] for column in columns] if any(headers) else columns

    def headed(pattern: re.Pattern[str]) -> list[int]:
        return [n for n, header in enumerate(headers) if pattern.fullmatch(header)]

    teams = headed(words.TEAM_HEADER) or [
        n for n, column in enumerate(cells) if not any(headers) and _names_teams(column)
    ]
    could_be = [
        n
        for n, column in enumerate(cells)
        if n not in (*teams, *headed(words.OTHER_HEADER))
        and any(column)
        and not _most(words.DETAIL.fullmatch, column)
        and not _repeats(column)
    ]
    team_cells = cells[teams[0]] if teams else [""] * len(cells[0])
    if len(set(filter(None, team_cells))) < 2 and could_be:
        team_cells = [""] * len(team_cells)

    def each(*chosen: int) -> Groups:
        def names(cell: str) -> list[str]:
            return entries_of(cell) if teams else [quoted(_one_name(unmarked(cell)))]

        people = ([x for n in chosen for x in names(cells[n][r])] for r in range(len(team_cells)))
        return _by_team(team_cells, people)

    def joined(given: int, family: int) -> Groups:
        names = map(_joined, cells[given], cells[family])
        return _by_team(team_cells, ([quoted(name)] for name in names))

    named, family = headed(words.NAME_HEADER), headed(words.FAMILY_NAME_HEADER)
    if family and (given := headed(words.GIVEN_NAME_HEADER) or named):
        return {"names": joined(given[0], family[0])}
    if named or len(could_be) < 2 or (teams and len(set(team_cells)) == len(team_cells)):
        return {"names": each(*(named or could_be))}
    ways = {"cells": each(*could_be), **{f"column-{n}": each(n) for n in could_be}}
    left, right = could_be[:2]
    pairs = [*cells[left], *cells[right]]
    if len(could_be) == 2 and all(len(cell) == 1 for cell in cells[left]):
        return {"names": joined(right, left)}
    if len(could_be) == 2 and _most(_is_half_a_name, pairs) and not any(map(_is_kin, pairs)):
        both = {"first-last": joined(left, right), "last-first": joined(right, left)}
        return (dict(reversed(both.items())) if delimiter == "," else both) | ways
    # Names with commas, a few to a line, are no table.
    return {} if delimiter != "\t" and len(could_be) == len(cells) and not any(headers) else ways


def _one_name(cell: str) -> str:
    """A cell's `Stone, Ada` is Ada Stone."""
    turned = re.fullmatch(r"([^,()]+), ?([^,()]+)(?<![JS]r)(?<![JS]r\.)", cell)
    return _joined(turned[2], turned[1]) if turned else cell


def _is_kin(cell: str) -> bool:
    return bool(words.KIN.fullmatch(cell))


def _is_half_a_name(cell: str) -> bool:
    return " " not in cell and not _HANGUL.fullmatch(cell)


def _repeats(column: Sequence[str]) -> bool:
    filled = list(filter(None, column))
    return len(filled) > 3 and 2 * len(set(filled)) <= len(filled)


def _names_teams(column: Sequence[str]) -> bool:
    if _most(words.TEAM.fullmatch, column):
        return True
    return _repeats(column) and not _most(words.DETAIL.fullmatch, column)


def _heads_details(columns: Sequence[Row]) -> bool:
    """Whether the first row has a word over a column of numbers, and so is a header."""
    return any(
        head and not words.DETAIL.fullmatch(head) and all(cell.isdigit() for cell in rest)
        for head, *rest in columns
    )
