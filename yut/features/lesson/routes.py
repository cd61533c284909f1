"""The playable lesson."""

from functools import partial

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.lesson.model import STEPS, lesson_game
from yut.features.lesson.views import add_lesson
from yut.play.seats import Seat
from yut.race.actions import Action
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.scene import Scene
from yut.ui import fanfare
from yut.ui.animation import Animation

_PAUSE_MS = 600
_STEP_NUMBERS = {str(done): done for done in range(len(STEPS) + 1)}


class Lesson(BoardScreen):
    def __init__(self, app: App, query: Query) -> None:
        # The address keeps the place, for Back and for a reload.
        self._step = _STEP_NUMBERS.get(query.get("step", ""), 0)
        # Where whoever offered the lesson is waiting, such as an invitation.
        then = query.get("then", "")
        self._then = then if then.startswith("#/") else ""
        self._answers: list[str] = []
        super().__init__(app, query, lesson_game(self._step), (Seat(), Seat("grandma")))

    def title(self) -> str:
        return _("Learn to play")

    def enter(self) -> None:
        self.app.preferences.change(lesson_offered=True)
        self.app.focus("[data-focus]")
        self._teach()

    def offered(self) -> list[Action]:
        if self._answers or self._step == len(STEPS):
            return []
        wanted = STEPS[self._step].action
        return [action for action in super().offered() if str(action) in (wanted, "throw")]

    def scene(self) -> Scene:
        scene = super().scene()
        add_lesson(scene, self._step, bool(self._answers), self._then)
        return scene

    def staged(self, animation: Animation) -> Animation:
        if self.game.winner is not None:
            fanfare.win(animation)
        return animation

    def choose(self, action: str) -> None:
        step = STEPS[self._step]
        self._step, self._answers = self._step + 1, list(step.answers)
        onward = {"then": self._then} if self._then else {}
        self.app.host.set_route(write_route("lesson", step=self._step, **onward), True)
        self.play(step.action, tossed=True)

    def _go_on(self, played: int) -> None:
        if len(self.game.history) == played:
            self.do_hurry()

    def shown(self) -> None:
        if self._answers:
            go_on = partial(self._go_on, len(self.game.history))
            self.app.later(
                _PAUSE_MS * self.app.animator.pace, partial(self.app.when_in_view, go_on)
            )
        else:
            self._teach()

    def do_hurry(self, _value: str = "") -> None:
        if self._answers:
            self.play(self._answers.pop(0), tossed=True)

    def _teach(self) -> None:
        if self._step < len(STEPS):
            self.app.host.announce(_(STEPS[self._step].says))

    def do_onward(self, _value: str) -> None:
        self.app.go(self._then or "#/tables?table=1")


ROUTES = {"lesson": Lesson}
