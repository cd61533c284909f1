"""The evening's wins, for the end card."""

from collections import defaultdict

from yut.core.bidi import isolate
from yut.core.i18n import join_list, ngettext
from yut.features.together.model.games import people_in, wins
from yut.play.seats import Seat
from yut.shared.family.views import called
from yut.ui.art.faces import FACES
from yut.ui.art.people import PEOPLE
from yut.ui.html import Html, el, flags
from yut.ui.relatives import computer_name
from yut.ui.widgets import picture, unseen


def _score(people: list[Seat], won: int, most: int) -> Html:
    drawn = [person for person in people if person.faces or person.who in FACES]
    names = (computer_name(p.who) if p.computer else isolate(called(p)) for p in drawn)
    told = ngettext("{names}: {n} win", "{names}: {n} wins", won, names=join_list(names))
    return el(
        "li",
        el("span.huddle", (picture(FACES.get(p.who) or PEOPLE[p.faces[0]]) for p in drawn)),
        el("b", won, aria_hidden=True),
        unseen(told),
        classes=flags(ahead=won == most),
    )


def tally(seats: tuple[Seat, ...], winners: list[Seat]) -> Html:
    """Team-mates share a figure, unless they have been on different teams."""
    names = {person.name for seat in seats for person in people_in(seat)}
    groups = defaultdict(list)
    for side, seat in enumerate(seats):
        for person in people_in(seat):
            groups[side, wins(winners, person, names)].append(person)
    most = max(won for _side, won in groups)
    heading = ngettext("Wins after {n} game", "Wins after {n} games", len(winners))
    return el(
        "div.evening",
        el("small", heading),
        el("ul", (_score(people, won, most) for (_side, won), people in groups.items())),
        id="evening",
    )
