"""What a souvenir tells, of a party or of one game, and the page of awards."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from yut.core.i18n import _, ngettext
from yut.play.game import Game
from yut.play.party import series
from yut.play.party.awards import Award
from yut.play.party.party import KNOCKOUT, Party
from yut.play.seats import Seat
from yut.play.table.story import places
from yut.ui.art.faces import FACES
from yut.ui.board.end_card import place_name
from yut.ui.board.pieces import piece
from yut.ui.board.roster import Roster
from yut.ui.html import Html, el, flags
from yut.ui.party.parts import mascot_art, stage, who_plays
from yut.ui.party.words import (
    award_reason,
    award_title,
    day_name,
    series_name,
    team_name,
)
from yut.ui.rule_sets import title
from yut.ui.widgets import button, icon, picture


class Entry(NamedTuple):
    place: int
    # SVG for a 64 by 64 view box.
    art: str
    name: str
    members: Sequence[str]
    # How it did, in a few words.
    tally: str
    awards: Sequence[Award]


class Souvenir(NamedTuple):
    title: str
    day: date
    # What the first entry is called.
    honour: str
    entries: Sequence[Entry]
    note: str = ""


def of_party(party: Party, awards: Sequence[Award]) -> Souvenir:
    played, kind = series.matches(party), party.guests.series
    entries = [
        Entry(
            place,
            mascot_art(party, team),
            team_name(party, team),
            who_plays(party, team),
            ngettext("{n} win", "{n} wins", won) if (won := series.wins(played, team)) else "",
            [award for award in awards if award.team == team],
        )
        for team, place in series.places(party).items()
    ]
    by_hand = {not score.replay for score in series.scored(party).values()}
    note = _("Awards count the games played on the screen.") if len(by_hand) > 1 else ""
    name = series_name(kind)
    if kind == KNOCKOUT:
        name = _("A knockout of {n} teams", n=len(party.teams))
    return Souvenir(name, party.day, _("Champions"), entries, note)


def of_game(
    game: Game,
    seats: tuple[Seat, ...],
    awards: Sequence[Award],
    day: date,
    winner: int | None = None,
) -> Souvenir:
    roster = Roster(game.rules, seats)

    def entry(place: int, side: int, steps: int) -> Entry:
        horse = el("g", piece(game.rules.board, side, roster.paints[side]), transform="scale(1.6)")
        return Entry(
            place,
            FACES.get(seats[side].who) or horse,
            _("Me") if roster.side_name(side) == _("You") else roster.side_name(side),
            [name for player in roster.players_on(side) for name in roster.members(player)],
            ngettext("{n} step to go", "{n} steps to go", steps) if steps else "",
            [award for award in awards if award.team == side],
        )

    entries = [entry(*each) for each in places(game.state, winner)]
    return Souvenir(title(game.rules), day, _("Winner"), entries)


def caption(souvenir: Souvenir) -> str:
    """What is sent with the picture."""
    standing = ", ".join(f"{place_name(each.place)} {each.name}" for each in souvenir.entries)
    return f"{_('Yut Nori')} · {day_name(souvenir.day)}\n{standing}"


def _honours(entry: Entry) -> Html:
    awards = (
        el("li", icon("award"), el("span", el("b", award_title(award)), award_reason(award)))
        for award in entry.awards
    )
    return el(
        "li.honours",
        el(
            "header",
            picture(entry.art, "mascot"),
            el("div", el("h2", entry.name), el("p", ", ".join(entry.members))),
            el("span.place-badge", place_name(entry.place), data_place=entry.place),
        ),
        bool(entry.awards) and el("ul", awards),
        classes=flags(best=entry.place == 1),
    )


def awards_page(souvenir: Souvenir, counted: bool, back: str) -> Html:
    body = (
        el("ul.all-honours", map(_honours, souvenir.entries), data_teams=len(souvenir.entries)),
        souvenir.note and el("p.note", souvenir.note),
    )
    label = (icon("image"), _("Make the picture")) if counted else _("Counting the awards…")
    go = button(label, do="picture", classes="primary big", id="go", disabled=not counted)
    return stage(_("Awards"), body, go, back=back)
