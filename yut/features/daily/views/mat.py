"""The screen on which a run is played."""

from collections.abc import Mapping
from typing import NamedTuple

from yut.core.i18n import _, ngettext
from yut.core.sticks import Result
from yut.daily import odds, rules
from yut.daily.rules import STAGES, TURNS, Banked, Charm, Cleared, Collapsed, State
from yut.features.daily.model.score import DailyScore
from yut.features.daily.views import words
from yut.features.daily.views.parts import CHARM_ART, throws_row, trail
from yut.features.daily.views.scenes import DailyScene
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.views.words import entry_name
from yut.ui.animation import ahead, part
from yut.ui.art.animals import ANIMALS
from yut.ui.art.emblems import EMBLEMS
from yut.ui.fanfare import burst, shout
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.sticks import call, sticks
from yut.ui.widgets import (
    icon,
    icon_button,
    icon_link,
    link,
    picture,
    reading_page,
    settings_button,
    sheet,
    top_bar,
    unseen,
)

# Worked out on import, so that the memory image holds it.
_BREAK_EVEN = float(odds.break_even())


class RunContext(NamedTuple):
    """What the screen shows besides the run."""

    date: str
    rival: Finish[DailyScore] | None
    replaying: bool
    ranking_route: str


def mat_screen(
    context: RunContext,
    state: State,
    scene: DailyScene,
    chances: Mapping[str, float] | None,
    showing: bool,
) -> Html:
    """All that is seen follows `scene`, which trails the run's `state` while an animation is on."""
    shown, legal = scene.state, rules.actions(state)
    title = join(_("Replay") if context.replaying else _("Daily"), " ", el("small", context.date))
    bar = top_bar(
        title,
        icon_button(icon("percent"), _("Show odds"), "odds", aria_pressed=chances is not None),
        icon_link(icon("trophy"), _("Ranking and history"), context.ranking_route),
        icon_button(icon("circle-help"), _("How to play"), "help"),
        settings_button(),
    )
    met = shown.stage_score >= shown.goal
    return el(
        "main.daily",
        bar,
        part(_stage(shown)),
        part(_mat(scene, context)),
        part(el("p.daily-advice", words.advice(shown), id="daily-advice")),
        part(_controls(shown, chances or {}, showing)),
        showing and ahead(legal),
        data_total=state.total,
        classes=flags(last_turn=shown.turns_left == 1 and not met, clears=shown.bank_clears or met),
    )


def help_sheet() -> Html:
    points = (
        _(
            "Each press of Throw adds its steps to this turn's pile. Yut and mo throw again by"
            " themselves."
        ),
        _(
            "Baekdo is Back-do: the marked stick alone flat side up. It wipes the pile and spends"
            " the turn, about once in {n} presses.",
            n=round(1 / odds.collapse_chance()),
        ),
        _("Bank to add the pile to your total, where it is safe. That spends the turn too."),
        _(
            "Reach the goal within {turns} turns to clear a stage and earn a charm, which adds to"
            " every later bank. Clear all {stages} to win.",
            turns=TURNS,
            stages=STAGES,
        ),
        _("Everyone gets the same throws on the same date, whatever they decide."),
    )
    notes = (
        _("The odds are your chance to clear this stage after each choice, if you play on well."),
        _("Flick the mat to throw, if you like. Keys: Space throws, B banks."),
    )
    return sheet(
        _("How to play"),
        el("ol.daily-rules", (el("li", point) for point in points)),
        (el("p.note", note) for note in notes),
        link(icon("book-open"), _("The full rules"), href=reading_page("daily")),
    )


def _stage(state: State) -> Html:
    banked = state.stage_score
    layers = {"bonus": banked + state.payout, "risked": banked + state.stacked, "banked": banked}
    gauge = el(
        "div.daily-gauge",
        (
            el(f"i.{name}", style=f"transform:translateX({min(reach / state.goal, 1) - 1:.1%})")
            for name, reach in layers.items()
        ),
        aria_hidden=True,
    )
    progress = el(
        "p.daily-progress",
        el("span", el("b", banked), f" / {state.goal}", aria_hidden=True),
        unseen(_("Stage score {score}, goal {goal}", score=banked, goal=state.goal)),
    )
    turns = el(
        "p.daily-turns",
        el("span", (el("i", classes=flags(spent=n >= state.turns_left)) for n in range(TURNS))),
        ngettext("{n} turn left", "{n} turns left", state.turns_left),
    )
    return el(
        "section.daily-stage",
        el(
            "div",
            el("h2", _("Stage {stage} of {stages}", stage=state.stage, stages=STAGES)),
            el("p.daily-total", _("Total"), " ", el("b", state.total)),
        ),
        trail(state.cleared, state.over),
        el("div", gauge, progress),
        el("div", turns, _charms(state)),
        id="daily-stage",
    )


def _charms(state: State) -> Html:
    if not state.charms:
        return el("p.daily-charms.note", _("No charms yet"))
    held = (
        el("span", picture(CHARM_ART[charm]), unseen(words.charm_name(charm)), f"×{count}")
        for charm in Charm
        if (count := state.charms.count(charm))
    )
    worth = el("b", f"+{state.bonus}", aria_hidden=True)
    return el("p.daily-charms", held, worth, unseen(_("Charms add {n} a bank.", n=state.bonus)))


def _mat(scene: DailyScene, context: RunContext) -> Html:
    state, news = scene.state, scene.news
    # From calm to red hot as the stake nears the point where pushing on stops paying.
    heat = min(state.payout / _BREAK_EVEN, 1)
    lost = news.lost if isinstance(news, Collapsed) else 0
    stake = el(
        "p.daily-stake",
        el("span", _("This turn")),
        lost > 0 and el("s", lost, aria_hidden=True),
        el("b", state.stacked),
    )
    return el(
        "div.daily-mat",
        el(
            "div.daily-chips",
            _rival(context.rival, state.total) if context.rival else None,
            context.replaying and _way_back(brief=context.rival is not None),
        ),
        el("div.daily-toss", sticks(scene.sticks, scene.throw), _news(news)),
        el("div.daily-call", _call(scene)),
        stake,
        burst(),
        el("div.daily-shout", _shout(scene)),
        throws_row(scene.spilled or state.row, _("This turn's throws"), bool(scene.spilled)),
        style=f"--heat:{heat:.2f}",
        id="daily-mat",
        data_do="skip",
        data_toss="daily-throw",
        data_waiting=True,
        tabindex=-1,
    )


def _rival(rival: Finish[DailyScore], total: int) -> Html:
    name, theirs = entry_name(rival), rival.figures.total
    if total > theirs:
        text = _("You have passed {name}'s {total}!", name=name, total=theirs)
    else:
        text = _("Beat {name}'s {total}", name=name, total=theirs)
    if not rival.first_try:
        text = f"{text} · {_('Replay')}"
    return el("p.daily-rival", icon("swords"), el("span", text))


def _way_back(brief: bool) -> Html:
    label = el("span", icon("x"), _("Leave") if brief else _("Leave the replay"))
    return el("button.daily-leave", label, type="button", data_do="leave-replay")


def _shout(scene: DailyScene) -> Child:
    if scene.call is None:
        return None
    art = picture(ANIMALS[scene.call])
    if isinstance(scene.news, Collapsed):
        return shout(art, _("Baekdo!"), id="shout", classes="groan")
    if not scene.chain:
        return None
    cheer = _("It's {result}!", result=words.throw_name(scene.call))
    note = scene.chain > 1 and _("{n} in a row!", n=scene.chain)
    return shout(art, cheer, note, scene.chain, id="shout", classes="joy")


def _call(scene: DailyScene) -> Child:
    if scene.call is None:
        return None
    if isinstance(scene.news, Collapsed):
        return call(Result.BACK, _("Baekdo!"), _("Back-do: turn lost"))
    again = _("+{n}, and again!", n=int(scene.call)) if scene.call.throws_again else None
    return call(scene.call, detail=again)


def _news(news: Banked | Collapsed | Cleared | None) -> Child:
    if isinstance(news, Banked):
        sums = _("{steps} thrown + {bonus} from charms", steps=news.steps, bonus=news.bonus)
        headline = _("Banked {n}", n=news.steps + news.bonus)
        return el("p.daily-news", el("span", el("b", headline), news.bonus > 0 and sums))
    if isinstance(news, Cleared) and news.charm:
        headline = _("Stage {stage} cleared!", stage=news.stage)
        told = el("span", el("b", headline), words.charm_text(news.charm))
        return el("p.daily-news.cleared", picture(CHARM_ART[news.charm]), told)
    if isinstance(news, Cleared):
        told = el("span", el("b", _("You won!")), words.reach_text(STAGES))
        return el("p.daily-news.cleared.won", picture(EMBLEMS["daily"]), told)
    return None


def _controls(shown: State, chances: Mapping[str, float], showing: bool) -> Html:
    legal = rules.actions(shown)

    def control(action: str, label: str, note: str, classes: str) -> Html:
        chance = chances.get(action)
        return el(
            "button.daily-button",
            el("b", label),
            note and el("small", note),
            chance is not None
            and el("small.odds", _("{chance} to clear", chance=words.percent(chance))),
            type="button",
            id=f"daily-{action}",
            classes=classes,
            data_action=action if action in legal and not showing else None,
            data_do="skip" if showing else None,
            disabled=action not in legal and not showing,
            data_focus=action == "throw",
        )

    if not shown.stacked:
        bank = control("bank", _("Bank it now"), _("Throw first"), "idle")
    elif shown.bank_clears:
        bank = control("bank", _("Bank it now"), _("+{n}, clears!", n=shown.payout), "safe")
    elif shown.turns_left == 1:
        bank = control("bank", _("Bank it now"), _("+{n}, ends the run", n=shown.payout), "")
    else:
        bank = control("bank", _("Bank it now"), f"+{shown.payout}", "")
    if shown.stacked:
        throw = control("throw", _("Throw again"), _("Risk {n}", n=shown.payout), "throw")
    else:
        throw = control("throw", _("Throw"), "", "idle" if shown.over else "throw")
    return el("div.daily-controls", bank, throw, id="daily-controls")
