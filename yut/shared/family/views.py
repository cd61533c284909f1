"""The family as a table seats it, and a person's face as a button."""

from yut.core.i18n import _
from yut.play.seats import Seat
from yut.shared.family.model import Family
from yut.ui.art.people import PEOPLE, nickname
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, picture


def called(person: Seat) -> str:
    return person.name or nickname(person.faces[0])


def _seat(people: list[Seat]) -> Seat:
    if len(people) == 1:
        return people[0]
    return Seat(
        members=tuple(map(called, people)),
        real_sticks=any(person.real_sticks for person in people),
        faces=tuple(person.faces[0] for person in people),
        helper=(helper := any(person.helper for person in people)),
        handicap=max(person.handicap for person in people),
        unhelped=tuple(called(person) for person in people if helper and not person.helper),
    )


def seats_of(family: Family) -> tuple[Seat, ...]:
    """A seat for each side. In a team, someone with no name is called after their face."""
    teams = ([family.people[n] for n in family.team(side)] for side in range(family.sides))
    return *map(_seat, teams), *([Seat(family.computer)] if family.computer else [])


def face_button(person: Seat, do: str, number: int, *caption: Child) -> Html:
    return el(
        "button.face-button",
        picture(PEOPLE[person.faces[0]]),
        caption,
        type="button",
        id=f"{do}-{number}",
        data_do=do,
        data_value=number,
        aria_label=_("{name}: change the face", name=called(person)),
    )


def family_button(family: Family) -> Html:
    faces = (picture(PEOPLE[person.faces[0]]) for person in family.playing[:4])
    return button(el("span.huddle", faces), _("Seat our family"), do="seat-family")
