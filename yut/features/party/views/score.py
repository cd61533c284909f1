"""Between games: the score of a series, or a knockout's bracket."""

from yut.core.i18n import _, join_list, join_sentences, ngettext, pgettext
from yut.features.party.model.matches import Match, wins
from yut.features.party.model.party import KNOCKOUT, LONGER, Party
from yut.features.party.model.schedule import as_played, schedule
from yut.features.party.model.series import earlier_champions, is_decider
from yut.features.party.views.bracket import Look, bracket, two_results
from yut.features.party.views.parts import mascot, who_plays
from yut.features.party.views.tables import tie_breaks
from yut.features.party.views.words import format_name, match_name, team_name
from yut.shared.board.views.end_card import place_name
from yut.ui import fanfare
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, icon, unseen


def champions(party: Party) -> Html:
    team, party = next(iter(schedule(party).places)), as_played(party)
    return el(
        "section.champions",
        el("span.crowned", icon("crown"), mascot(party, team)),
        el(
            "div",
            el("h2", el("small", _("Champions")), " ", team_name(party, team)),
            el("p", join_list(who_plays(party, team))),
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
        el("p", join_list(who_plays(party, team))),
        data_team=team,
        data_wins=won,
    )


def _game(party: Party, match: Match) -> Html:
    winner = match.winner
    then = as_played(party, [match.score] if match.score else [])
    told = None if winner is None else (mascot(then, winner), team_name(party, winner))
    return el(
        "li",
        button(
            el("small", match_name(party, match)),
            told or (two_results() if match.disputed else pgettext("game", "Next")),
            do="match",
            value=match.key,
            classes=flags(to_play=not match.score),
        ),
    )


def _series(party: Party) -> Child:
    found = schedule(party)
    final, won = found.places if found.over else {}, wins(found.matches)
    shown = as_played(party) if final else party
    tiles = (_tile(shown, t, won[t], final.get(t)) for t in final or range(len(party.teams)))
    longer = bool(final) and LONGER.get(party.draw.format)
    go_on = longer and _("Go on: {series}", series=format_name(longer))
    more = go_on and el("li", button(go_on, do="longer", classes="to-play"))
    earlier = (
        _("{series} was won by {team}.", series=format_name(kind), team=team_name(party, team))
        for kind, team in earlier_champions(party).items()
    )
    level = len({won[team] for team in final}) < len(final) or is_decider(found.matches[-1])
    notes = join_sentences(*earlier, tie_breaks(party) if level else "")
    return (
        el("ul.score-tiles", tiles, data_teams=len(party.teams)),
        el("ol.games-played", (_game(party, match) for match in found.matches), more),
        notes and el("p.note.footnote", notes),
    )


def dispute_button(party: Party, match: Match) -> Html:
    question = el("span", _("Which result stands?"), el("small", match_name(party, match)))
    return button(question, do="match", value=match.key, classes="primary big")


def score(party: Party) -> Child:
    found = schedule(party)
    look = Look(True, {match.key: "" for match in found.disputed or found.ready[:1]})
    return (
        found.over and champions(party),
        bracket(party, look) if party.draw.format == KNOCKOUT else _series(party),
    )
