"""For real sticks: a key for each way that they can fall, with its flat sides and its steps."""

from collections.abc import Mapping

from yut.core.i18n import _
from yut.core.sticks import Result
from yut.race.odds import fall_odds
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import counts_as
from yut.shared.board.views.mover import painted
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.steps import worth
from yut.ui.art.wood import mark_colour
from yut.ui.html import Html, el, flags
from yut.ui.sticks import sticks_showing
from yut.ui.widgets import icon, unseen


def _results(rules: Rules) -> list[Result]:
    return sorted(filter(None, fall_odds(rules)), key=lambda result: result < 0)


def pad_keys(rules: Rules) -> list[str]:
    """What follows `throw:` on each key."""
    return [*map(str, _results(rules)), "nak"]


def _key(name: str, says: Mapping[str, str], *face: Html) -> Html:
    return el(
        "button.button",
        face,
        type="button",
        id=f"fell-{name}",
        data_action=f"throw:{name}",
        data_say=says.get(f"throw:{name}"),
        data_focus=name == "do",
    )


def _face(roster: Roster, state: State, result: Result) -> tuple[Html, ...]:
    figures, words = worth(state, counts_as(result, state)[0])
    fallen = enumerate(sticks_showing(result))
    flats = (el("i", classes=flags(up=flat, marked=result < 0 and not n)) for n, flat in fallen)
    shown = el("span.flats", flats, style=f"--mark:{mark_colour(result)}"), el("small", figures)
    return (
        el("b", roster.result_name(result)),
        el("span.worth", shown, aria_hidden=True),
        unseen(words),
    )


def pad(roster: Roster, state: State, says: Mapping[str, str]) -> Html:
    rules = roster.rules
    draw = el(
        "button.button",
        icon("dices"),
        el("small", _("Throw here")),
        type="button",
        id="draw",
        data_action="throw",
        data_say=says.get("throw"),
    )
    return el(
        "div.pad",
        (_key(str(result), says, *_face(roster, state, result)) for result in _results(rules)),
        _key("nak", says, el("b", _("Nak")), el("small", _("Off the mat"))),
        draw,
        id="pad",
        style=painted(roster, state.turn),
        classes=flags(of_dice=rules.dice),
        role="group",
        aria_label=pad_question(rules),
    )


def pad_question(rules: Rules) -> str:
    return _("How many dice are odd?") if rules.dice else _("What did the sticks show?")
