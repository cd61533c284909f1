"""The lesson: one short game on the real engine, with its throws and the rival's moves set."""

from typing import NamedTuple

from yut.core.i18n import N_
from yut.play.game import Game


class Step(NamedTuple):
    says: str
    # The learner's one action, then the rival's answers.
    action: str
    answers: tuple[str, ...] = ()


STEPS = (
    Step(N_("Throw the sticks, and count the pale, flat sides."), "throw:gae"),
    Step(
        N_("Two flats is Gae: two steps. Tap the glowing spot to bring on a horse."),
        "gae:w-2",
        ("throw:geol", "geol:w-3"),
    ),
    Step(N_("One flat is Do, two Gae, three Geol. Grandma is just ahead. Throw!"), "throw:do"),
    Step(N_("Land on a rival to catch it. It must start again."), "do:2-3"),
    Step(N_("A catch earns another throw."), "throw:geol"),
    Step(
        N_("Land on your own horse to stack. They now move as one, and are caught as one."),
        "geol:w-3",
        ("throw:do", "do:w-1"),
    ),
    Step(N_("Grandma is two steps behind: the most dangerous place. Throw!"), "throw:geol"),
    Step(
        N_("Three steps pass the corner, so the stack keeps to the long way round."),
        "geol:3-6",
        ("throw:do", "do:1-2"),
    ),
    Step(N_("One stick has a red mark. Throw, and watch for it."), "throw:back"),
    Step(
        N_("The marked stick alone is Back-do: one step back. Here, that is lucky!"),
        "back:6-5",
        ("throw:do", "do:2-3"),
    ),
    Step(N_("Stopping on a corner opens the shortcut. Throw!"), "throw:mo"),
    Step(
        N_("No flats is Mo, five steps. Four is Yut, four steps. Both throw again."), "throw:geol"
    ),
    Step(
        N_("Spend results in any order. Geol first stops on the centre, and turns for home."),
        "geol:5-22",
    ),
    Step(N_("Go past the last station to come home. Spare steps are dropped."), "mo:22-h"),
)


def lesson_game(steps_done: int = 0) -> Game:
    game = Game("family", seed="lesson", horses=2)
    for step in STEPS[:steps_done]:
        for action in (step.action, *step.answers):
            game.play(action)
    return game
