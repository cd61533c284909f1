"""A group's table, the final places, and how places are decided."""

from collections.abc import Sequence

from yut.core.i18n import _, pgettext
from yut.features.party.model.groups import Row
from yut.features.party.model.party import GROUPS, KNOCKOUT, ROUND_ROBIN, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.views.words import group_name, team_name
from yut.shared.board.views.end_card import place_name
from yut.ui.html import Html, el, flags
from yut.ui.widgets import unseen


def group_table(party: Party, group: int, rows: Sequence[Row] = (), live: bool = False) -> Html:
    """All of it, unless `rows` has some. If it is `live`, a team opens its matches."""
    table = schedule(party).tables[group]
    through = party.draw.through if party.draw.format == GROUPS and table.finished else 0
    begun = any(row.won for row in table.rows)

    def line(row: Row) -> Html:
        name: str = team_name(party, row.team)
        if live:
            name = el("button", name, type="button", data_do="team", data_value=row.team)
        marks = (
            row.by_lot and el("small.by-lot", _("by lot")),
            row.place <= through and unseen(_("goes through")),
        )
        return el(
            "tr",
            el("td", begun and row.place),
            el("th", el("div", el("span", name), marks), scope="row"),
            el("td", row.won),
            el("td", row.lost),
            classes=flags(through=row.place <= through),
        )

    head = (
        el("th", el("h2", group_name(party, group)), colspan=2, scope="col"),
        el("th", pgettext("in a table", "Won"), scope="col"),
        el("th", pgettext("in a table", "Lost"), scope="col"),
    )
    widths = el("colgroup", el("col.place"), el("col"), el("col.figure", span=2))
    body = el("tbody", map(line, rows or table.rows))
    return el("table.group", widths, el("thead", el("tr", head)), body)


def final_places(party: Party, lowest: int) -> Html:
    """Down to the `lowest` place."""
    lines = (
        el(
            "li",
            el("span.place-badge", place_name(place), data_place=place),
            el("span", team_name(party, team)),
        )
        for team, place in schedule(party).places.items()
        if place <= lowest
    )
    return el("ol.final-places", lines)


def tie_breaks(party: Party) -> str:
    if party.draw.format == KNOCKOUT:
        return _("Teams that go out in the same round share a place.")
    if party.draw.format == GROUPS:
        return _(
            "A group is ranked by wins, then by the games among level teams, then by fewer"
            " walkovers given, and then by lot."
        )
    if party.draw.format == ROUND_ROBIN:
        return _(
            "Teams are ranked by wins, and then by the games among level teams. If still level,"
            " leaders play a knockout and others share a place."
        )
    return _("Places go by wins, then by a deciding game, and then by places in the other games.")
