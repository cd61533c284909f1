"""A contest's desk: the mats, who is next, the standings, and what can be taken away."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from yut.core.i18n import _, language, ngettext, pgettext, space_after
from yut.features.party.model.matches import Match
from yut.features.party.model.mats import calls, up_next
from yut.features.party.model.party import MOST_MATS, ROUND_ROBIN, SCREEN, Call, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import HERE, LATE, with_status
from yut.features.party.views.bracket import Look, bracket
from yut.features.party.views.match_sheets import match_line
from yut.features.party.views.parts import counter, fitted_name, undo_button
from yut.features.party.views.score import champions, dispute_button
from yut.features.party.views.tables import final_places, group_table, tie_breaks
from yut.features.party.views.words import games_done, mat_name, match_name, party_title, team_name
from yut.shared.board.views.end_card import place_name
from yut.ui.animation import part
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, card, icon, icon_button, link, settings_button, sheet, top_bar

_NEXT, _LATEST, _LOWEST_PLACE = 4, 4, 8


def desk_page(party: Party, route: str, tab: str, body: Child, actions: Child = None) -> Html:
    """`route` is that of the mats."""
    tools = (
        undo_button(party),
        icon_button(icon("presentation"), _("Open the hall display"), "hall"),
        icon_button(icon("menu"), _("Menu"), "menu"),
        settings_button(),
    )
    return el(
        "main.party.desk",
        part(el("div", top_bar(party_title(party), tools), id="desk-head")),
        _tabs(route, tab, language()),
        el("div.party-body", body),
        actions and el("div.party-actions", actions),
    )


@lru_cache(maxsize=4)
def _tabs(route: str, tab: str, _language: str) -> Html:
    def address(at: str) -> str:
        return f"{route}{'&' if '?' in route else '?'}at={at}" if at else route

    names = {
        "": _("Mats"),
        "standings": _("Standings"),
        "people": pgettext("at the desk", "Teams"),
        "share": _("Print and share"),
    }
    each = (
        el("a", name, href=address(at), aria_current="page" if at == tab else None)
        for at, name in names.items()
    )
    return el("nav.desk-tabs", each, aria_label=_("The desk"))


def mat_counter(count: int) -> Html:
    text = ngettext("{n} mat", "{n} mats", count)
    return counter(text, "mats", count, MOST_MATS, _("One mat fewer"), _("One mat more"))


def _mat(party: Party, call: Call, match: Match) -> Html:
    def side(n: int, team: int) -> Html:
        name, value = team_name(party, team), f"{match.key}:{team}"
        said = {"aria_label": _("{team} won", team=name), "id": f"win-{call.mat or match.key}-{n}"}
        return button(fitted_name(party, team), do="win", value=value, data_once=True, **said)

    more = _("More for {match}", match=mat_name(call.mat))
    return el(
        "li.contest-mat",
        el(
            "header",
            el("h2", mat_name(call.mat)),
            el("small", match_name(party, match)),
            icon_button(icon("ellipsis"), more, "match", data_value=match.key, id=None),
        ),
        (side(*each) for each in enumerate(call.teams)),
        id=f"mat-{call.mat or match.key}",
        data_mat=call.mat,
        data_match=match.key,
    )


def _mats(party: Party, called: Sequence[Call]) -> Iterator[Html]:
    found = schedule(party)
    playing = {
        call: _mat(party, call, match) for call in called if (match := found.find(call.match))
    }
    by_mat = {call.mat: call for call in playing}
    for mat in range(1, party.mats.total + 1):
        if call := by_mat.get(mat):
            yield part(playing[call])
        else:
            head = el("header", el("h2", mat_name(mat)))
            free = el("p", pgettext("a mat", "Free"))
            yield part(el("li.contest-mat.free", head, free, id=f"mat-{mat}", data_mat=mat))
    yield from (part(playing[call]) for call in playing if call.mat == SCREEN)


def _lines(party: Party, name: str, title: str, matches: Sequence[Match], empty: str) -> Html:
    lines = el("ol.match-lines", (match_line(party, match) for match in matches))
    return part(
        el("section.card", el("h2", title), lines if matches else el("p.note", empty), id=name)
    )


def _attention(party: Party) -> Html:
    """What holds play up."""
    late = (
        button(
            icon("clock"),
            _("Waiting for {team}", team=team_name(party, team)),
            el("small", _("Tap when it is here")),
            do="status",
            value=f"{team}:{HERE}",
        )
        for team in sorted(with_status(party.teams, LATE) & schedule(party).still_playing)
    )
    disputes = (dispute_button(party, match) for match in schedule(party).disputed[:1])
    return part(el("div.row.attention", disputes, late, id="attention"))


def mats_tab(party: Party) -> Html:
    found = schedule(party)
    latest = _lines(
        party, "latest", _("Latest results"), found.played[: -_LATEST - 1 : -1], _("None yet.")
    )
    if found.over:
        top = el("div", champions(party), card(None, final_places(party, _LOWEST_PLACE)))
        return el("div.desk-day", top, el("div", latest))
    called = calls(party)
    coming = list(islice(up_next(party, called), _NEXT))
    how = el("p", el("b", tap := _("Tap the winner.")), space_after(tap), games_done(party))
    return el(
        "div.desk-day",
        el(
            "div",
            part(el("div.desk-progress", how, mat_counter(party.mats.total), id="progress")),
            _attention(party),
            el("ol.contest-mats", _mats(party, called)),
        ),
        el(
            "div",
            _lines(party, "next", _("Up next"), coming, _("No match is waiting for a mat.")),
            latest,
        ),
    )


def whereabouts(party: Party) -> dict[int, str]:
    """What to tell each team that asks. Nothing, for one that is late or has withdrawn."""
    found, called = schedule(party), calls(party)
    if found.over:
        return {team: place_name(place) for team, place in found.places.items()}
    finished = _("Has played all its games") if party.draw.format == ROUND_ROBIN else _("Out")
    where = dict.fromkeys(with_status(party.teams, HERE), finished)
    where |= dict.fromkeys(found.still_playing & where.keys(), _("Waiting for an opponent"))
    for n, match in enumerate(up_next(party, called), 1):
        where |= dict.fromkeys(match.known, _("Number {n} in the queue", n=n))
    return where | {team: mat_name(call.mat) for call in called for team in call.teams}


def standings(party: Party, live: bool) -> Child:
    """The bracket comes first once the groups have ended."""
    found = schedule(party)
    look = Look(live, {call.match: mat_name(call.mat) for call in calls(party)} if live else {})
    tables = bool(found.tables) and el(
        "div.groups",
        (card(None, group_table(party, n, live=live)) for n in range(len(found.tables))),
        classes=flags(alone=len(found.tables) == 1),
    )
    tree = bool(found.bracket) and bracket(party, look)
    how = el("p.note.footnote", tie_breaks(party))
    ended = all(table.finished for table in found.tables)
    return (
        found.over and card(None, final_places(party, _LOWEST_PLACE)),
        (tree, how, tables) if ended else (how, tables, tree),
    )


def share_tab(printing: str) -> Html:
    def way(title: str, note: str, *controls: Child) -> Html:
        return card(title, el("p.note", note), el("div.row", controls))

    return el(
        "div.desk-pair",
        way(
            _("In the hall"),
            _("A second window, for the projector. It follows this one by itself."),
            button(icon("presentation"), _("Open the hall display"), do="hall"),
        ),
        way(
            _("On paper"),
            _("The schedule, a blank or filled bracket, task cards, boards and certificates."),
            link(icon("printer"), _("Print"), href=printing),
        ),
        way(
            _("On anyone's phone"),
            _("The standings as they are now, to read only. It names teams, and no people."),
            button(icon("qr-code"), _("QR code"), do="qr"),
            button(icon("share-2"), _("Send a link"), do="send-link"),
        ),
        way(
            _("In a spreadsheet"),
            _("CSV files, for Excel and the like."),
            button(icon("download"), _("Standings"), do="export", value="standings"),
            button(icon("download"), _("Every game"), do="export", value="games"),
        ),
    )


def qr_sheet(code: Html) -> Html:
    note = _("It shows the standings as they are now. After more results, show a new one.")
    return sheet(_("Standings"), el("div.standings-qr", code), el("p.note", note))
