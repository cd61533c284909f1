"""Sage's answer on the set-up board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from yut.core.i18n import _, format_number
from yut.race.actions import Action
from yut.race.state import State
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import describe
from yut.shared.coach.model.grades import Decision, Grade, ranked
from yut.shared.coach.views.pictures import standings
from yut.shared.coach.views.words import (
    better,
    estimates_note,
    explained,
    grade_mark,
    grade_name,
    rough_words,
    untrained_note,
)
from yut.ui.html import Html, el
from yut.ui.widgets import card, explainer, unseen


@dataclass(frozen=True)
class Answer:
    state: State
    # The mover's chance after each move; or, when it has none, each side's chance.
    moves: Mapping[Action, float] = field(default_factory=dict)
    sides: Sequence[float] = ()
    # Whether there was a hand, and no move for it.
    lost: bool = False


def answer_text(roster: Roster, answer: Answer, numbers: bool = False) -> str:
    if answer.moves:
        best = ranked(answer.moves)[0]
        return _(
            "Best is {move}", move=explained(roster, answer.state, best, answer.moves, numbers)
        )
    if answer.lost:
        return _("No move can be made with that, so the turn passes.")
    return _("Choose what was thrown to compare the moves.")


def _move(roster: Roster, state: State, made: Decision, shown: Action | None) -> Html:
    content = (
        not rough_words(state) and (grade_mark(made.grade), unseen(grade_name(made.grade))),
        el("span", say(roster, state, made.played), aria_hidden=True),
        unseen(describe(roster, made.played)),
        el("b", format_number(made.chances[made.played], ".1%")),
    )
    value, pressed = str(made.played), made.played == shown
    control = el(
        "button", content, type="button", data_do="show", data_value=value, aria_pressed=pressed
    )
    return el("li", control)


def answer_card(roster: Roster, answer: Answer, shown: Action | None) -> Html:
    made = (Decision(each, answer.moves) for each in ranked(answer.moves))
    moves = [_move(roster, answer.state, each, shown) for each in made]
    picked = shown and Decision(shown, answer.moves)
    rough = rough_words(answer.state)
    worse = picked if picked and picked.grade is not Grade.BEST and not rough else None
    return card(
        _("Sage says"),
        el("p", answer_text(roster, answer), id="answer"),
        bool(rough) and el("p.note", rough),
        el("h3.note", _("Chance to win")),
        el("ol.entries", moves) if moves else standings(roster, answer.sides),
        worse and el("p", better(roster, answer.state, worse), id="comparison", role="status"),
        untrained_note(roster.rules),
        explainer(el("p.note", estimates_note())),
    )
