"""A throw away from any board, large: for the sticks alone, and for who starts at a party."""

from typing import NamedTuple

from yut.core.sticks import Result, Sticks
from yut.ui import fanfare
from yut.ui.animation import Animation, Gesture, ahead
from yut.ui.html import Html, el
from yut.ui.sticks import AT_REST, call, sticks
from yut.ui.tumble import tumble
from yut.ui.widgets import button


class SeenThrow(NamedTuple):
    """Throw n, as far as it has been seen."""

    n: int = 0
    fallen: Sticks = AT_REST
    # None until the sticks are down.
    result: Result | None = None

    @property
    def flying(self) -> bool:
        return self.n > 0 and self.result is None


def throw_beats(
    thrown: SeenThrow, gesture: Gesture | None, chain: int
) -> list[tuple[SeenThrow, Animation]]:
    flight, landing = Animation(), Animation()
    tumble(flight, thrown.fallen, thrown.n, gesture=gesture)
    fanfare.landed(landing, thrown.result, chain)
    return [(thrown._replace(result=None), flight), (thrown, landing)]


def mat(shown: SeenThrow, live: bool = True) -> Html:
    """While it is `live`, a flick on it throws."""
    return el(
        "div.big-mat",
        el(
            "div.mat",
            el(
                "div.big-throw",
                el("div.big-sticks", sticks(shown.fallen, shown.n)),
                bool(shown.n) and el("div.big-call", shown.result and call(shown.result)),
            ),
        ),
        fanfare.burst(),
        data_toss="go" if live else None,
    )


def throw_button(label: str, shown: SeenThrow) -> Html:
    if shown.flying:
        return Html(button(label, do="skip", classes="primary big", id="go") + ahead(["throw"]))
    return el("button.button.primary.big", label, type="button", id="go", data_action="throw")
