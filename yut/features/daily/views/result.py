"""What the screen after a run shows of Daily itself."""

from collections.abc import Sequence

from yut.core.i18n import _, join_sentences, ngettext, space_after
from yut.core.sticks import Result
from yut.daily.best import Best
from yut.features.daily.model.par import LongShot
from yut.features.daily.model.score import DailyScore
from yut.features.daily.views.parts import trail
from yut.features.daily.views.words import percent, reach_text
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.views.result import computer_row
from yut.shared.calendar.views.words import Wording, try_text
from yut.ui.art.animals import ANIMALS
from yut.ui.art.emblems import EMBLEMS
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, card, icon, picture, sheet

Computers = Sequence[Finish[DailyScore]]

_COSTLIEST = 3


def headline(result: Finish[DailyScore], computers: Computers) -> Child:
    score = result.figures
    facts = try_text(result), ngettext("{n} Baekdo", "{n} Baekdos", score.baekdos)
    return (
        picture(EMBLEMS["daily"] if score.won else ANIMALS[Result.BACK]),
        el("h2", reach_text(score.cleared), tabindex=-1),
        trail(score.cleared, ended=True),
        el("p.daily-score", el("span", _("Total")), " ", el("b", score.total)),
        _against_par(score.total, computers),
        el("p.note", " · ".join(facts)),
    )


def _against_par(total: int, computers: Computers) -> Html:
    par = next((each.figures.total for each in computers if each.name == "sage"), None)
    if par is None:
        return el("p.daily-par", _("Working it out…"))
    if total == par:
        text = _("Par {par}: you matched it", par=par)
    elif total > par:
        text = _("Par {par}: {n} better", n=total - par, par=par)
    else:
        text = _("Par {par}: {n} short", n=par - total, par=par)
    return el("p.daily-par", text, classes=flags(made=total >= par))


def par_card(words: Wording[DailyScore], result: Finish[DailyScore], computers: Computers) -> Html:
    return card(
        _("On the same throws"),
        computer_row(words, result, computers),
        el(
            "p.note",
            _("Par is what Sage scored. It plays the odds perfectly, and cannot see ahead."),
        ),
    )


def odds_card(shots: Sequence[LongShot] | None) -> Html:
    title = _("Against the odds")
    if shots is None:
        return card(title, el("p", _("Working it out…")))
    if not shots:
        return card(title, el("p", _("None of your decisions went against the odds.")))
    costliest = sorted(shots, key=lambda shot: shot.chance - shot.best)[:_COSTLIEST]
    count = ngettext(
        "{n} decision lowered your chance to clear its stage.",
        "{n} decisions lowered your chance to clear their stage.",
        len(shots),
    )
    return card(
        title,
        el("p", count),
        _shot_list([shot for shot in shots if shot in costliest]),
        len(shots) > _COSTLIEST and button(icon("list"), _("Show them all"), do="long-shots"),
    )


def odds_sheet(shots: Sequence[LongShot]) -> Html:
    return sheet(_("Against the odds"), _shot_list(shots))


def _shot_list(shots: Sequence[LongShot]) -> Html:
    return el("ol.daily-shots", map(_shot, shots))


def _shot(shot: LongShot) -> Html:
    state = shot.state
    where = ngettext(
        "Stage {stage}: {score} of {goal}, {n} turn left.",
        "Stage {stage}: {score} of {goal}, {n} turns left.",
        state.turns_left,
        stage=state.stage,
        score=state.stage_score,
        goal=state.goal,
    )
    values = {"n": state.payout, "chance": percent(shot.chance), "best": percent(shot.best)}
    if shot.action == "bank":
        told = _("You banked {n}: {chance} to clear. Throwing on gave {best}.", **values)
    else:
        told = _("You threw again: {chance} to clear. Banking {n} gave {best}.", **values)
    return el("li", el("b", where), space_after(where), told)


def best_card(score: DailyScore, best: Best | None) -> Html:
    title = _("With every throw known")
    if best is None:
        return card(title, el("p", _("Working it out…")), classes="daily-best")
    if score.total == best.richest.total:
        most = _("A perfect run: nobody could score more.")
    else:
        most = _("Someone who knew every throw could score {n}.", n=best.richest.total)
    if score.won:
        clearable = ""
    elif best.winning is None:
        clearable = _("No way of playing could clear this day.")
    elif best.richest.won:
        clearable = _("This day could be cleared.")
    else:
        clearable = _("This day could be cleared, but with {n} at most.", n=best.winning.total)
    return card(
        title,
        el("p", join_sentences(most, clearable)),
        el(
            "div.row",
            button(icon("eye"), _("Show the best line"), do="line", value="richest"),
            best.winning not in (None, best.richest)
            and button(icon("eye"), _("Show the winning line"), do="line", value="winning"),
        ),
        classes="daily-best",
    )
