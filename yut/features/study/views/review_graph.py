"""The win-chance graph: each side's share of the chance, stacked, from first throw to last."""

from collections.abc import Iterator

from yut.core.i18n import _
from yut.shared.board.views.geometry import line_through
from yut.shared.board.views.pieces import PAINTS
from yut.shared.board.views.roster import Roster
from yut.shared.coach.model.analysis import Review
from yut.shared.coach.model.grades import Grade
from yut.shared.coach.views.words import grade_mark
from yut.ui.html import Html, el, join

_MOST_POINTS = 400
_MOST_MARKS = 8


def _x(seen: Review, at: int) -> float:
    return 100 * at / len(seen.history)


def _y(seen: Review, at: int, sides: int) -> float:
    """The top of the first so many sides' bands."""
    return 100 * (1 - min(max(sum(seen.curve[at][:sides]), 0), 1))


def _bands(seen: Review, roster: Roster) -> Iterator[Html]:
    last = len(seen.history)
    shown = [*range(0, last, 1 + last // _MOST_POINTS), last]
    for side in reversed(range(roster.rules.sides)):
        edge = line_through((_x(seen, at), _y(seen, at, side + 1)) for at in shown)
        yield el("path", d=f"{edge}V100H0z", fill=PAINTS[roster.paints[side]].face)
        if side + 1 < roster.rules.sides:
            yield el("path.edge-shade", d=edge)
            yield el("path.edge", d=edge)


def _marks(seen: Review) -> Iterator[Html]:
    worst = sorted(seen.decisions, key=lambda at: seen.decisions[at].loss)[-_MOST_MARKS:]
    for at in worst:
        grade = seen.decisions[at].grade
        if grade in (Grade.MISTAKE, Grade.BLUNDER):
            y = min(max(_y(seen, at, max(seen.mover(at), 1)), 14), 86)
            yield el("span.pin", grade_mark(grade), style=f"left:{_x(seen, at):.1f}%;top:{y:.0f}%")


def plot(seen: Review, roster: Roster) -> Html:
    """All that stays the same from step to step."""
    half = roster.rules.sides == 2 and el("path.half", d="M0 50H100")
    shape = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none", "aria_hidden": True}
    return join(el("svg", _bands(seen, roster), half, **shape), _marks(seen))


def graph(seen: Review, drawn: Html, at: int, spoken: str) -> Html:
    """A slider lies over the plot, so that it takes drags, keys and screen readers alike."""
    return el(
        "div.win-graph",
        el("div", drawn),
        el("i.needle", style=f"left:{_x(seen, at):.2f}%"),
        el(
            "input",
            type="range",
            id="step",
            min=0,
            max=len(seen.history),
            value=at,
            data_input="step",
            aria_label=_("Chance to win, step by step"),
            aria_valuetext=spoken,
        ),
    )
