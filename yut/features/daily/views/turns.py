"""A run told turn by turn."""

from itertools import groupby

from yut.core.i18n import N_, _, ngettext
from yut.daily.rules import GOALS, Banked
from yut.features.daily.model.codes import replay
from yut.features.daily.model.score import DailyScore
from yut.features.daily.model.turns import Turn, turns
from yut.features.daily.views.parts import throws_row
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.ui.html import Html, el, join

# As `yut.daily.players` has them.
HABITS = {
    "cousin": N_("Cousin goes for the whole goal in one turn."),
    "auntie": N_("Auntie banks whatever she has, as long as she has a turn to spare."),
    "uncle": N_("Uncle splits the goal evenly over the turns that are left."),
    "grandpa": N_("Grandpa banks at 15 steps, as long as he has a turn to spare."),
    "grandma": N_("Grandma banks at 10 steps, as long as she has a turn to spare."),
    "sage": N_("Sage always takes the better chance to clear the stage."),
}


def run_story(entry: Finish[DailyScore]) -> Html:
    habit = entry.origin is Origin.COMPUTER and el("p", _(HABITS[entry.name]))
    return join(habit, turn_list(turns(entry.date, replay(entry.date, entry.code).played)))


def turn_list(told: list[Turn]) -> Html:
    return join(
        el(
            "section.daily-line",
            el("h3", _("Stage {stage}, goal {goal}", stage=stage, goal=GOALS[stage - 1])),
            el("ol", map(_turn, played)),
        )
        for stage, played in groupby(told, lambda turn: turn.stage)
    )


def _turn(turn: Turn) -> Html:
    if isinstance(turn.ending, Banked):
        paid = turn.ending.steps + turn.ending.bonus
        told = ngettext(
            "{n} press, bank {paid}", "{n} presses, bank {paid}", turn.presses, paid=paid
        )
    else:
        told = ngettext("{n} press, Baekdo", "{n} presses, Baekdo", turn.presses)
    return el("li", el("span", told), throws_row(turn.throws))
