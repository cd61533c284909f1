"""The dialogs about one match, and the line that opens them."""

from collections.abc import Sequence

from yut.core.i18n import _, join_list, ngettext, pgettext
from yut.features.party.model.entries import GameResult, ResultEntry
from yut.features.party.model.matches import Match
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import as_played
from yut.features.party.views.parts import mascot, who_plays
from yut.features.party.views.words import match_name, team_name, versus
from yut.shared.board.views.end_card import place_name
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon, sheet, unseen


def match_line(party: Party, match: Match) -> Html:
    """The winner comes first, once there is one."""
    note = match_name(party, match)
    if match.score and match.winner is not None:
        won = el("b", icon("check"), team_name(party, match.winner), unseen(_("won")))
        rest = join_list(team_name(party, team) for team in match.score.ranked[1:])
        teams: Child = won, pgettext("between two teams", " v "), rest
        note += f" · {_('Walkover')}" if match.score.walkover else ""
    else:
        teams = versus(party, match)
    tapped = {"type": "button", "data_do": "match", "data_value": match.key}
    return el("li", el("button.match-line", el("span", teams), el("small", note), **tapped))


def match_sheet(party: Party, match: Match, *actions: Child) -> Html:
    result = match.score
    party = as_played(party, [result] if result else [])
    lines = (
        el(
            "li",
            result and el("b", place_name(result.place_of(team))),
            not party.is_contest and mascot(party, team),
            el("span", el("b", team_name(party, team)), join_list(who_plays(party, team))),
        )
        for team in (result.ranked if result else match.known)
    )
    how = _("A walkover.") if result and result.walkover else _("This result was entered by hand.")
    note = result and not result.replay and el("p.note", how)
    return sheet(match_name(party, match), el("ul.line-up", lines), note, actions)


def _claim(party: Party, entry: ResultEntry, result: GameResult) -> Html:
    teams = (
        el(
            "span",
            el("b", place_name(result.place_of(team))),
            not party.is_contest and mascot(party, team),
            el("span", team_name(party, team)),
        )
        for team in result.ranked
    )
    turns = sum(result.turns)
    played = ngettext(
        "Played on the screen, in {n} turn", "Played on the screen, in {n} turns", turns
    )
    how = el("small", played if result.replay else _("Entered by hand"))
    return button(teams, how, do="choose-result", value=entry.id, classes="claim")


def dispute_sheet(party: Party, match: Match) -> Html:
    why = _(
        "{game} has more than one result. Choose the one that counts.",
        game=match_name(party, match),
    )
    claims = (_claim(party, entry, entry.score) for entry in match.results if entry.score)
    return sheet(_("Which result stands?"), el("p", why), el("div.claims", claims))


def result_sheet(party: Party, match: Match, order: Sequence[int]) -> Html:
    """For a game on another board. `order` is the teams tapped so far."""
    question = _("Who came {place}?", place=place_name(len(order) + 1)) if order else _("Who won?")
    teams = (
        button(
            team in order and el("b", place_name(order.index(team) + 1)),
            not party.is_contest and mascot(party, team),
            team_name(party, team),
            do="finisher",
            value=team,
            aria_pressed=team in order,
            classes="big",
        )
        for team in match.known
    )
    return sheet(
        question,
        el("p.note", f"{match_name(party, match)} · {versus(party, match)}"),
        el("div.finishers", teams),
        stays=True,
    )
