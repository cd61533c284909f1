"""A party's sheets: its schedule, its tables and bracket, and its task cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from yut.core.i18n import _, pgettext
from yut.features.party.model.cards import read_cards
from yut.features.party.model.groups import groups_of
from yut.features.party.model.knockout import rounds, sections
from yut.features.party.model.matches import FINAL, THIRD, Match
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import schedule
from yut.features.party.views.bracket import Look, awaited, bracket
from yut.features.party.views.parts import fitted_name
from yut.features.party.views.tables import tie_breaks
from yut.features.party.views.words import group_name, match_name, party_title
from yut.shared.paper.views.leaf import leaf
from yut.ui.art.squares import TASK
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import picture

T = TypeVar("T")

_LINES_A_PAGE, _CARDS_A_PAGE, _MATCHES_A_PAGE = 32, 10, 8
# A bigger group has no room for a column for each opponent.
_WIDEST_GRID = 16


def _pages(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _leaves(party: Party, name: str, title: str, pages: Sequence[Child]) -> Iterator[Html]:
    for n, content in enumerate(pages, 1):
        count = f" · {n} / {len(pages)}" if len(pages) > 1 else ""
        yield leaf(name, title, content, aside=party_title(party) + count)


def _to_come(party: Party, numbers: dict[str, int]) -> dict[str, Sequence[str]]:
    """What to write for each side of a knockout's matches until its team is known."""
    found = schedule(party).bracket
    tree, sides = rounds(found), dict[str, Sequence[str]](awaited(party))
    for earlier, later in pairwise(tree):
        for match, pair in zip(later, _pages(earlier, 2), strict=True):
            sides[match.key] = [
                sides.get(each.key, [""])[0]
                if each.bye
                else _("Winner of {n}", n=numbers[each.key])
                for each in pair
            ]
    if THIRD in numbers:
        sides[THIRD] = [_("Loser of {n}", n=numbers[each.key]) for each in tree[-2]]
    return sides


def schedule_sheets(party: Party) -> Iterator[Html]:
    """The mat is left to be written in, since a match goes to whichever is free first."""
    games = [match for match in schedule(party).matches if not match.bye]
    numbers = {match.key: n for n, match in enumerate(games, 1)}
    to_come = _to_come(party, numbers)

    def line(match: Match) -> Html:
        teams = (
            el("td.unknown", to_come[match.key][side])
            if team is None
            else el("td", fitted_name(party, team))
            for side, team in enumerate(match.teams)
        )
        winner = match.winner is not None and fitted_name(party, match.winner)
        named = el("th", numbers[match.key], scope="row"), el("td", match_name(party, match))
        return el("tr", named, teams, el("td"), el("td", el("b", winner)))

    titles = _("No."), _("Round"), _("Team"), _("Opponent"), _("Mat"), _("Winner")
    head = el("thead", el("tr", (el("th", title, scope="col") for title in titles)))
    pages = _pages(games, _LINES_A_PAGE)
    tables = [el("table.paper-schedule", head, el("tbody", map(line, page))) for page in pages]
    return _leaves(party, "schedule", _("Schedule"), tables)


def _grid(party: Party, group: int, teams: Sequence[int], shown: Sequence[int]) -> Html:
    """Each team's results against the others, to fill in by hand."""
    found = schedule(party)
    table, opponents = found.tables[group], teams if len(teams) <= _WIDEST_GRID else ()
    rows = {row.team: row for row in table.rows}
    won = {(m.winner, m.loser) for m in found.played if m.group == group}

    def line(team: int) -> Html:
        row = rows[team]
        cells = (
            el(
                "td",
                "○" if (team, other) in won else "×" if (other, team) in won else "",
                classes=flags(self=team == other),
            )
            for other in opponents
        )
        counts = (row.won, row.lost) if row.won or row.lost else ("", "")
        totals = (el("td", n) for n in (*counts, row.place if table.finished else ""))
        name = el("th", el("small", teams.index(team) + 1), fitted_name(party, team), scope="row")
        return el("tr", name, cells, totals)

    titles = (
        group_name(party, group),
        *range(1, len(opponents) + 1),
        pgettext("in a table", "Won"),
        pgettext("in a table", "Lost"),
        _("Place"),
    )
    head = el("thead", el("tr", (el("th", title, scope="col") for title in titles)))
    return el("table.paper-grid", head, el("tbody", map(line, shown)))


def _table_pages(party: Party) -> Iterator[Child]:
    groups, most = groups_of(party), _LINES_A_PAGE - 4
    grids = [
        _grid(party, group, teams, shown)
        for group, teams in enumerate(groups)
        for shown in _pages(teams, most)
    ]
    # Each has a line for its heading, and one to part it from the next.
    for page in _pages(grids, max(most // (max(map(len, groups)) + 2), 1)):
        yield el("div.paper-grids", page), el("p", tie_breaks(party))


def bracket_sheets(party: Party) -> Iterator[Html]:
    """Sixteen teams to a page. A bigger bracket has a last page on which their winners meet."""
    found = schedule(party)
    if found.tables:
        yield from _leaves(party, "tables", _("Standings"), list(_table_pages(party)))
    if tree := rounds(found.bracket):
        parts = sections(tree, _MATCHES_A_PAGE)
        if parts[0][-1][0].key != FINAL:
            parts.append(list(tree[-3:]))
        yield from _leaves(
            party, "bracket", _("Bracket"), [bracket(party, Look(), p) for p in parts]
        )


def card_sheets(typed: str | None) -> Iterator[Html]:
    for page in _pages(read_cards(typed), _CARDS_A_PAGE):
        cards = (
            el("li", picture(TASK), el("p", card, classes=flags(long=len(card.encode()) > 150)))
            for card in page
        )
        yield leaf("cards", _("Task cards"), el("ul.paper-cards", cards))
