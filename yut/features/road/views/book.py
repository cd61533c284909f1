"""The book of what has been found."""

from collections.abc import Iterable

from yut.core.i18n import _
from yut.features.road.model.edition import Edition
from yut.features.road.model.storage import Progress
from yut.features.road.views.art import ART
from yut.features.road.views.parts import START, ware_face
from yut.features.road.views.words import BUILDS
from yut.ui.html import Html, el
from yut.ui.widgets import card, icon, page, picture, unseen


def things(edition: Edition) -> list[str]:
    return [*edition.charms, *edition.sticks, *edition.treats]


def book(edition: Edition, reached: Progress) -> Html:
    def entry(name: str) -> Html:
        star = el("span.crowned", icon("star"), unseen(_("Carried to the full moon")))
        return el("li.ware", ware_face(edition, name), name in reached.crowned and star)

    def chapter(title: str, names: Iterable[str]) -> Html:
        found = [name for name in names if name in reached.found]
        hidden = [picture(ART[name]) for name in names if name not in reached.found]
        shadows = el("p.unfound", hidden, unseen(_("Not found yet: {n}", n=len(hidden))))
        count = f"{title} {len(found)}/{len(found) + len(hidden)}"
        return card(
            count, bool(found) and el("ul.wares", map(entry, found)), bool(hidden) and shadows
        )

    builds = (
        chapter(_(title), [name for name, charm in edition.charms.items() if charm.build == build])
        for build, title in BUILDS.items()
    )
    return page(
        _("The book"),
        el(
            "p.note",
            _(
                "What you meet on the road is written here."
                " A star marks a charm that you carried to the full moon."
            ),
        ),
        builds,
        chapter(_("Altered sticks"), edition.sticks),
        chapter(_("Treats"), edition.treats),
        back=START,
        classes="road",
    )
