"""Parts that several of Daily's screens show."""

from collections.abc import Iterable

from yut.core.sticks import Result
from yut.daily.rules import GOALS, Charm
from yut.features.daily.views.words import throw_name
from yut.ui.art import charms
from yut.ui.art.animals import ANIMALS
from yut.ui.html import Html, el, flags
from yut.ui.widgets import icon, picture, unseen

CHARM_ART = {Charm.POUCH: charms.POUCH, Charm.COINS: charms.COINS}


def trail(cleared: int, ended: bool) -> Html:
    """The eight stages as stations, each showing its goal. The text beside it says the same."""
    stations = []
    for done, goal in enumerate(GOALS):
        here = done == cleared
        mark = icon("check") if done < cleared else icon("x") if here and ended else goal
        classes = flags(cleared=done < cleared, here=here and not ended, failed=here and ended)
        stations.append(el("li", mark, classes=classes))
    return el("ol.daily-trail", stations, aria_hidden=True)


def throws_row(throws: Iterable[Result], label: str | None = None, spilled: bool = False) -> Html:
    tokens = (
        el(
            "li",
            picture(ANIMALS[result]),
            result > 0 and el("b", int(result), aria_hidden=True),
            unseen(throw_name(result)),
        )
        for result in throws
    )
    return el("ol.daily-row", tokens, aria_label=label, classes=flags(spilled=spilled))
