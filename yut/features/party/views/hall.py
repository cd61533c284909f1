"""The hall display: the mats and who is next beside the standings, which take turns by the page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil
from typing import NamedTuple, TypeVar

from yut.core.i18n import _, pgettext
from yut.features.party.model.knockout import rounds, sections
from yut.features.party.model.matches import FINAL
from yut.features.party.model.mats import calls, up_next
from yut.features.party.model.party import SCREEN, Call, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.views.bracket import Look, bracket
from yut.features.party.views.parts import ems
from yut.features.party.views.score import champions
from yut.features.party.views.tables import final_places, group_table
from yut.features.party.views.words import games_done, mat_name, party_title, team_name
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon, icon_button, unseen

T = TypeVar("T")

# Few enough that the type can be about a thirtieth of the screen's height, or more.
_MATS_A_PAGE, _LINES_A_PAGE, _MATCHES_A_PAGE, _NEXT = 8, 15, 8, 3


class Page(NamedTuple):
    lines: int
    draw: Callable[[], Child]


def _split(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Into as few parts as will do, all of about one size."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def _table_pages(party: Party) -> Iterator[Page]:
    tables = schedule(party).tables
    tall = 1 + max(len(table.rows) for table in tables)

    def several(groups: Sequence[int]) -> Child:
        return [group_table(party, group) for group in groups]

    if tall <= _LINES_A_PAGE:
        for groups in _split(range(len(tables)), _LINES_A_PAGE // tall):
            yield Page(tall * len(groups), partial(several, groups))
        return
    for group, table in enumerate(tables):
        for rows in _split(table.rows, _LINES_A_PAGE - 1):
            yield Page(1 + len(rows), partial(group_table, party, group, rows))


def _bracket_pages(party: Party, called: Sequence[Call]) -> Iterator[Page]:
    """Two rounds to a page, from the first that is unfinished to the last that has anyone in it."""
    tree, look = rounds(schedule(party).bracket), Look(marked={call.match: "" for call in called})
    unfinished = (
        n for n, matches in enumerate(tree) if any(not m.score and not m.bye for m in matches)
    )
    first = max(min([*unfinished, len(tree) - 2]), 0)
    for n in range(first, len(tree), 2):
        pair = tree[n : n + 2]
        if n == first or any(match.known for match in pair[0]):
            for part in sections(pair, _MATCHES_A_PAGE):
                lines = max(2 * len(part[0]) + 1, 11 * (part[-1][0].key == FINAL))
                yield Page(lines, partial(bracket, party, look, part))


def pages(party: Party, called: Sequence[Call]) -> list[Page]:
    found = schedule(party)
    knocking_out = any(match.ready or match.entries for match in found.bracket)
    groups_go_on = not found.bracket or not all(table.finished for table in found.tables)
    return [
        *(_table_pages(party) if groups_go_on else ()),
        *(_bracket_pages(party, called) if knocking_out else ()),
    ]


def _name(party: Party, team: int) -> Html:
    """A long name is set smaller."""
    name = team_name(party, team)
    return el("span.hall-name", el("span", name, style=f"--ems:{ems(name):.1f}"))


def _pairing(party: Party, teams: Sequence[int], mark: Child, **attributes: object) -> Html:
    between = el("small", pgettext("between two teams", " v "))
    one, other = (_name(party, team) for team in teams)
    return el("li", el("b.hall-mark", mark), one, between, other, **attributes)


def _on_mats(party: Party, called: Sequence[Call], turn: int) -> Html:
    def line(call: Call) -> Html:
        mark = el("span", icon("monitor") if call.mat == SCREEN else call.mat, aria_hidden=True)
        # A new id makes a new element, which flashes once.
        named = {"id": f"call-{call.mat}-{call.match}", "data_mat": call.mat}
        return _pairing(party, call.teams, (mark, unseen(mat_name(call.mat))), **named)

    parts = _split(called, _MATS_A_PAGE) or [()]
    coming = list(islice(up_next(party, called), _NEXT))
    waiting = (_pairing(party, match.known, None) for match in coming)
    return el(
        "section.hall-mats",
        el("h2", _("On the mats")),
        el("ol", map(line, parts[turn % len(parts)]), classes=flags(steady=len(parts) > 1)),
        not called and el("p", _("No match is being played just now.")),
        bool(coming) and (el("h2", _("Up next")), el("ol.hall-next", waiting)),
        style=f"--lines:{len(parts[0]) + len(coming) + 2}",
    )


def hall_page(party: Party, turn: int, paused: bool, can_fill: bool) -> Html:
    """`turn` counts the pages that have been shown."""
    called = calls(party)
    all_pages = pages(party, called) or [Page(1, lambda: None)]
    shown = turn % len(all_pages)
    if schedule(party).over:
        left = el("section.hall-winners", champions(party), final_places(party, 3))
    else:
        left = _on_mats(party, called, turn)
    hold = _("Turn the pages") if paused else _("Stay on this page")
    tools = (
        icon_button(icon("play") if paused else icon("pause"), hold, "pause"),
        icon_button(icon("chevron-right"), _("Next page"), "turn"),
        can_fill and icon_button(icon("maximize"), _("Full screen"), "full-screen"),
    )
    number = len(all_pages) > 1 and el("b.hall-page", f"{shown + 1} / {len(all_pages)}")
    title = el("h1", party_title(party), tabindex=-1)
    lines, draw = all_pages[shown]
    return el(
        "main.hall",
        el("header", title, el("div.tools", tools), el("p", games_done(party)), number),
        left,
        el("section.hall-standings", draw(), style=f"--lines:{lines}", aria_label=_("Standings")),
    )


def waiting_page(party: Party) -> Html:
    title = el("header", el("h1", party_title(party), tabindex=-1))
    return el("main.hall", title, el("p.hall-waiting", _("The draw is about to be made.")))
