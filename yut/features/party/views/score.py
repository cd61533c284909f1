"""Between games: the score of a series, or a knockout's bracket."""

from collections.abc import Sequence
from itertools import groupby

from yut.core.i18n import _, ngettext
from yut.features.party.model.party import KNOCKOUT, LONGER, GameResult, Party, ResultEntry
from yut.features.party.model.series import (
    FINAL,
    THIRD,
    Match,
    disputed,
    is_over,
    matches,
    places,
    ready,
    wins,
)
from yut.features.party.views.parts import mascot, who_plays
from yut.features.party.views.words import match_name, series_name, team_name, versus
from yut.shared.board.views.end_card import place_name
from yut.ui import fanfare
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, icon, sheet, unseen


def champions(party: Party) -> Html:
    team = next(iter(places(party)))
    return el(
        "section.champions",
        el("span.crowned", icon("crown"), mascot(party, team)),
        el(
            "div",
            el("h2", el("small", _("Champions")), " ", team_name(party, team)),
            el("p", ", ".join(who_plays(party, team))),
        ),
        fanfare.burst(),
        id="champions",
    )


def _tile(party: Party, team: int, won: int, place: int | None) -> Html:
    return el(
        "li.score-tile",
        place and el("span.place-badge", place_name(place), data_place=place),
        mascot(party, team),
        el("h2", team_name(party, team)),
        el("b", el("span", won, aria_hidden=True), unseen(ngettext("{n} win", "{n} wins", won))),
        el("p", ", ".join(who_plays(party, team))),
        data_team=team,
        data_wins=won,
    )


def _two_results() -> Child:
    return icon("circle-alert"), _("Which result?")


def _game(party: Party, match: Match) -> Html:
    winner = match.winner
    told = None if winner is None else (mascot(party, winner), team_name(party, winner))
    return el(
        "li",
        button(
            el("small", match_name(match)),
            told or (_two_results() if match.disputed else _("Next")),
            do="match",
            value=match.key,
            classes=flags(to_play=not match.score),
        ),
    )


def _series(party: Party) -> Child:
    played, final = matches(party), places(party) if is_over(party) else {}
    teams = final or range(len(party.teams))
    tiles = (_tile(party, team, wins(played, team), final.get(team)) for team in teams)
    longer = bool(final) and LONGER.get(party.guests.series)
    go_on = longer and _("Go on: {series}", series=series_name(longer))
    more = go_on and el("li", button(go_on, do="longer", classes="to-play"))
    return (
        el("ul.score-tiles", tiles, data_teams=len(party.teams)),
        el("ol.games-played", (_game(party, match) for match in played), more),
    )


def _entrant(party: Party, match: Match, team: int | None) -> Html:
    if team is None:
        return el("span.entrant.unknown", el("span", "…", aria_hidden=True), unseen(_("Not known")))
    won = bool(match.score) and match.winner == team
    return el(
        "span.entrant",
        mascot(party, team),
        el("span", team_name(party, team)),
        won and (icon("check"), unseen(_("won"))),
        classes=flags(through=won, beaten=match.loser == team),
    )


def _tie(party: Party, match: Match, next_up: bool) -> Html:
    entrants = [_entrant(party, match, team) for team in match.teams]
    if match.bye:
        box = el("div.tie.bye", entrants, el("small", _("Bye")))
    else:
        box = el(
            "button.tie",
            entrants,
            match.disputed and el("small.disputed", _two_results()),
            type="button",
            data_do="match",
            data_value=match.key,
            disabled=None in match.teams,
            classes=flags(to_play=next_up),
        )
    return el("li", box)


def _bracket(party: Party) -> Html:
    found, first = matches(party), disputed(party) or ready(party)[:1]
    found.sort(key=lambda match: match.key == THIRD)
    rounds = (
        el(
            "section.bracket-round",
            el("h2", name),
            el("ol", (_tie(party, match, match in first) for match in ties)),
            classes=flags(third=ties[0].key == THIRD, final=ties[0].key == FINAL),
        )
        for name, ties in ((name, list(ties)) for name, ties in groupby(found, match_name))
    )
    depth = (len(party.teams) - 1).bit_length()
    return el("div.bracket", rounds, style=f"--rounds:{depth}", data_rounds=depth)


def score(party: Party) -> Child:
    return (
        is_over(party) and champions(party),
        _bracket(party) if party.guests.series == KNOCKOUT else _series(party),
    )


def match_sheet(party: Party, match: Match, *actions: Child) -> Html:
    result = match.score
    lines = (
        el(
            "li",
            result and el("b", place_name(result.place_of(team))),
            mascot(party, team),
            el("span", el("b", team_name(party, team)), ", ".join(who_plays(party, team))),
        )
        for team in (result.ranked if result else match.known)
    )
    by_hand = result and not result.replay and el("p.note", _("This result was entered by hand."))
    return sheet(match_name(match), el("ul.line-up", lines), by_hand, actions)


def _claim(party: Party, entry: ResultEntry, result: GameResult) -> Html:
    teams = (
        el(
            "span",
            el("b", place_name(result.place_of(team))),
            mascot(party, team),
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
    why = _("{game} has more than one result. Choose the one that counts.", game=match_name(match))
    claims = (_claim(party, entry, entry.score) for entry in match.results if entry.score)
    return sheet(_("Which result stands?"), el("p", why), el("div.claims", claims))


def result_sheet(party: Party, match: Match, order: Sequence[int]) -> Html:
    """For a game on another board. `order` is the teams tapped so far."""
    question = _("Who came {place}?", place=place_name(len(order) + 1)) if order else _("Who won?")
    teams = (
        button(
            team in order and el("b", place_name(order.index(team) + 1)),
            mascot(party, team),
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
        el("p.note", f"{match_name(match)} · {versus(party, match)}"),
        el("div.finishers", teams),
        stays=True,
    )
