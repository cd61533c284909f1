"""Daily in the terminal."""

from typing import assert_never

from yut.cli.prompt import ask
from yut.cli.telling import show_sticks
from yut.core.errors import IllegalAction
from yut.core.i18n import N_, _
from yut.daily.rules import Banked, Cleared, Collapsed, Ended, Event, Stacked, Threw
from yut.play.daily import Daily

_HELP = N_("Enter throws, b banks, q quits. A back-do wipes whatever you have not banked.")
_SHORTHAND = {"": "throw", "t": "throw", "b": "bank"}


def play_daily(run: Daily) -> None:
    print(_("Yut Nori Daily {date}", date=run.date))
    print(_(_HELP))
    while not run.over:
        print(_standing(run))
        answer = ask(" / ".join(run.actions()))
        if answer is None:
            return
        try:
            lines = [_(_HELP)] if answer in ("?", "help") else _play(run, answer)
        except IllegalAction as error:
            lines = [error.worded()]
        print(*(f"  {line}" for line in lines if line), sep="\n")
    print(f"\n{run.share_text()}")
    print(_("The most that this day allows is {total}.", total=run.best_total()))


def _play(run: Daily, answer: str) -> list[str]:
    return [_line(event) for event in run.play(_SHORTHAND.get(answer, answer))]


def _standing(run: Daily) -> str:
    return _(
        "Stage {stage}: {score} of {goal} | turns {turns} | run total {stacked} | "
        "charms +{bonus} | total {total}",
        stage=run.stage,
        score=run.stage_score,
        goal=run.state.goal,
        turns=run.turns_left,
        stacked=run.stacked,
        bonus=run.state.bonus,
        total=run.total,
    )


def _line(event: Event) -> str:
    match event:
        case Threw(sticks, result):
            return f"{show_sticks(sticks)} {result!s}"
        case Collapsed(lost):
            return _("Baekdo! Steps lost: {n}.", n=lost)
        case Banked(steps, bonus):
            return _("Banked {n}.", n=steps + bonus)
        case Cleared(stage, charm) if charm:
            return _(
                "Stage {stage} cleared. A new charm adds {n} a bank.", stage=stage, n=int(charm)
            )
        case Cleared() | Stacked() | Ended():
            return ""
        case _:
            assert_never(event)
