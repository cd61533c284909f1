"""What a souvenir tells: who came where, and their awards."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from yut.core.i18n import _, join_list, ngettext
from yut.play.game import Game
from yut.play.seats import Seat
from yut.shared.board.model.story import places
from yut.shared.board.views.end_card import place_name
from yut.shared.board.views.pieces import piece
from yut.shared.board.views.roster import Roster
from yut.shared.souvenir.model import Award
from yut.shared.souvenir.views.words import day_name
from yut.ui.art.faces import FACES
from yut.ui.art.people import PEOPLE
from yut.ui.html import el
from yut.ui.rule_sets import title


class Placing(NamedTuple):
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
    entries: Sequence[Placing]
    note: str = ""


def of_game(
    game: Game,
    seats: tuple[Seat, ...],
    awards: Sequence[Award],
    day: date,
    winner: int | None = None,
) -> Souvenir:
    roster = Roster(game.rules, seats)

    def entry(place: int, side: int, steps: int) -> Placing:
        horse = el("g", piece(game.rules.board, side, roster.paints[side]), transform="scale(1.6)")
        faces = seats[side].faces
        return Placing(
            place,
            PEOPLE[faces[0]] if len(faces) == 1 else FACES.get(seats[side].who) or horse,
            _("Me") if roster.side_name(side) == _("You") else roster.side_name(side),
            [name for player in roster.players_on(side) for name in roster.members(player)],
            ngettext("{n} step to go", "{n} steps to go", steps) if steps else "",
            [award for award in awards if award.team == side],
        )

    entries = [entry(*each) for each in places(game.state, winner)]
    return Souvenir(title(game.rules), day, _("Winner"), entries)


def caption(souvenir: Souvenir) -> str:
    """What is sent with the picture."""
    standing = join_list(f"{place_name(each.place)} {each.name}" for each in souvenir.entries)
    return f"{_('Yut Nori')} · {day_name(souvenir.day)}\n{standing}"
