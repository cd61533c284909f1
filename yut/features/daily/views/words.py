"""What Daily says: for the page, and for a screen reader."""

from typing import assert_never

from yut.core.i18n import N_, _, join_sentences, ngettext
from yut.core.sticks import Result
from yut.daily.rules import (
    STAGES,
    Banked,
    Charm,
    Cleared,
    Collapsed,
    Ended,
    Event,
    Stacked,
    State,
    Threw,
)
from yut.features.daily.model.score import DailyScore
from yut.shared.calendar.views.words import Wording
from yut.ui.sticks import result_name


class DailyWording(Wording[DailyScore]):
    name = N_("Daily")
    ranking_title = N_("Daily ranking")
    history_title = N_("Daily history")
    next_one = N_("Next Daily")
    play_today = N_("Play today's throws")
    ahead = N_("You beat {name} by {n}!")
    behind = N_("{name} is ahead by {n}.")
    outcome_head = N_("Stages")
    score_head = N_("Total")
    best_score = N_("Best total")
    chart_title = N_("Stages reached")
    chart_caption = N_("How many days' first tries ended on each stage")

    def score(self, merit: int) -> str:
        return str(merit)

    def outcome(self, figures: DailyScore) -> str:
        return f"{figures.cleared}/{STAGES}"

    def summary(self, figures: DailyScore) -> str:
        return reach_text(figures.cleared)

    def challenge_text(self, figures: DailyScore) -> str:
        return _(
            "I scored {total} in Yut Nori Daily. Same throws: can you beat it?", total=figures.total
        )

    def bars(self) -> list[str]:
        return [*(_("Stage {stage}", stage=n + 1) for n in range(STAGES)), _("Won")]

    def bar_of(self, figures: DailyScore) -> int:
        return figures.cleared


def throw_name(result: Result) -> str:
    return _("Baekdo") if result is Result.BACK else result_name(result)


def charm_name(charm: Charm) -> str:
    return _("Lucky pouch") if charm is Charm.POUCH else _("String of coins")


def charm_text(charm: Charm) -> str:
    return _("{charm}: +{n} on every bank.", charm=charm_name(charm), n=int(charm))


def reach_text(cleared: int) -> str:
    if cleared == STAGES:
        return _("Cleared all {stages} stages", stages=STAGES)
    return _("Reached stage {stage} of {stages}", stage=cleared + 1, stages=STAGES)


def percent(chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def advice(state: State) -> str:
    """Where the stage stands, in a line."""
    short = state.goal - state.stage_score - state.stacked - state.bonus
    if state.over:
        return _("You won!") if state.won else _("No turns left.")
    if state.stage_score >= state.goal:
        return _("Stage {stage} cleared!", stage=state.stage)
    if state.bank_clears:
        if state.stage == STAGES:
            return _("Bank now to win, or risk it for a higher total.")
        return _("Bank now to clear the stage, or risk it for more.")
    if state.turns_left == 1:
        return ngettext(
            "Last turn! Stack {n} more step before you bank.",
            "Last turn! Stack {n} more steps before you bank.",
            max(short, 1),
        )
    if not state.total and not state.stacked:
        return _("Stack steps, and bank them before a Baekdo (Back-do) wipes them out.")
    return ngettext(
        "Stack {n} more step to clear the stage.",
        "Stack {n} more steps to clear the stage.",
        max(short, 1),
    )


def narrate(events: list[Event], after: State) -> str:
    """All that an action did."""
    said = [_tell(event, after) for event in events]
    if not after.over:
        if not after.stacked:
            said.append(
                ngettext(
                    "Stage {stage}: {score} of {goal}, {n} turn left.",
                    "Stage {stage}: {score} of {goal}, {n} turns left.",
                    after.turns_left,
                    stage=after.stage,
                    score=after.stage_score,
                    goal=after.goal,
                )
            )
        if after.bank_clears or after.turns_left == 1:
            said.append(advice(after))
    return join_sentences(*said)


def _tell(event: Event, after: State) -> str:
    match event:
        case Threw(result=Result.BACK):
            return _("Baekdo!")
        case Threw(result=result):
            return _("{result}, plus {n}.", result=throw_name(result), n=int(result))
        case Stacked(stacked=stacked):
            return _("{n} this turn.", n=stacked)
        case Collapsed(lost=lost):
            return loss_text(lost)
        case Banked(steps=steps, bonus=bonus):
            return _("Banked {n}. Total {total}.", n=steps + bonus, total=after.total)
        case Cleared(stage=stage, charm=charm):
            cleared = _("Stage {stage} cleared!", stage=stage)
            return join_sentences(cleared, charm_text(charm)) if charm else cleared
        case Ended(won=True):
            return _("You won, with a total of {total}.", total=after.total)
        case Ended():
            return _("The run is over, with a total of {total}.", total=after.total)
        case _:
            assert_never(event)


def loss_text(lost: int) -> str:
    if not lost:
        return _("A turn is lost.")
    return ngettext("{n} step and a turn are lost.", "{n} steps and a turn are lost.", lost)
