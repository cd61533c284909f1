"""A certificate, 상장, for each place."""

from collections.abc import Iterator

from yut.core.bidi import isolate
from yut.core.i18n import _, join_list, pgettext
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import as_played, schedule
from yut.features.party.views.parts import ems, who_plays
from yut.features.party.views.words import team_name
from yut.shared.board.views.end_card import place_name
from yut.shared.souvenir.views.words import day_name
from yut.ui.art.brush import BLUE, GOLD, GREEN, INK, RED, STRAW, WHITE, YELLOW
from yut.ui.html import Html, el, flags

_FRAME = "#b08a2e"


def _blossom(x: int, y: int) -> Html:
    """A dancheong lotus."""
    petals = (
        el(
            "ellipse",
            cy=-4,
            rx=2.1,
            ry=3.2,
            fill=(RED, GREEN)[n % 2],
            transform=f"rotate({45 * n})",
        )
        for n in range(8)
    )
    ground, heart = el("circle", r=8.4, fill=WHITE, stroke=_FRAME), el("circle", r=2.3, fill=YELLOW)
    return el("g", ground, petals, heart, stroke_width=0.5, transform=f"translate({x} {y})")


def _sticks() -> Iterator[Html]:
    """Four round sides: mo, the best throw there is."""
    crosses = "".join(f"M-1.1 {y}l2.2 2.8m0-2.8-2.2 2.8" for y in (-27, -21.5, -16))
    for n in range(4):
        yield el(
            "g",
            el("rect", x=-2.4, y=-32, width=4.8, height=24, rx=2.4, fill="#a86c3a", stroke=INK),
            el("path", d=crosses, stroke=STRAW, stroke_width=0.7),
            stroke_width=0.4,
            transform=f"translate(90 52) rotate({(n - 1.5) * 21})",
        )


def _frame() -> Html:
    def border(inset: float, colour: str, width: float) -> Html:
        size = {"width": 180 - 2 * inset, "height": 250 - 2 * inset}
        return el("rect", x=inset, y=inset, fill="none", stroke=colour, stroke_width=width, **size)

    return el(
        "svg",
        (border(*each) for each in ((6, _FRAME, 0.5), (9, GOLD, 3), (12, BLUE, 0.4))),
        (_blossom(x, y) for x in (9, 171) for y in (9, 241)),
        _sticks(),
        viewBox="0 0 180 250",
        aria_hidden=True,
    )


def _honour(place: int) -> str:
    named = {
        1: pgettext("on a certificate", "Champions"),
        2: pgettext("on a certificate", "Runners-up"),
    }
    return named.get(place) or pgettext(
        "on a certificate", "{place} place", place=place_name(place)
    )


def _certificate(party: Party, team: int, place: int) -> Html:
    title, organiser = party.heading
    usual = pgettext("on a certificate", "the yut contest")
    people, name = join_list(who_plays(party, team)), team_name(party, team)
    words = _(
        "This team came {place} at {contest}. We honour its fine play and good spirit.",
        place=place_name(place),
        contest=title or usual,
    )
    size = len(people.encode())
    return el(
        "section.leaf",
        el(
            "div.certificate",
            _frame(),
            el("h2", _("Certificate")),
            el("p.honour", _honour(place)),
            el(
                "div.honoured",
                el("b", name, classes=flags(long=ems(name) > 10)),
                el("p", people, classes=flags(long=size > 240, longest=size > 900)),
            ),
            el("p.citation", words),
            el("p", day_name(party.day)),
            el(
                "p.signed",
                el("b", isolate(organiser or title) or _("Yut Nori")),
                el("span", "윷", lang="ko", aria_hidden=True),
            ),
        ),
        data_sheet="certificate",
        data_place=place,
    )


def certificates(party: Party, lowest: int) -> Iterator[Html]:
    """Down to the `lowest` place, with the people who played."""
    then = as_played(party)
    places = schedule(party).places.items()
    return (_certificate(then, team, place) for team, place in places if place <= lowest)
