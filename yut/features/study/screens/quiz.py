"""One decision put to the player, on the real board, and judged."""

from collections.abc import Callable, Generator, Mapping
from copy import copy
from typing import Literal, NamedTuple

from yut.ai.sage import appraise
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _, join_sentences
from yut.features.study.views.quiz import banner, judgement, level_tag
from yut.features.study.views.sage import thinking, unavailable
from yut.play.game import Game
from yut.play.seats import Seat
from yut.race.actions import Action, Fall
from yut.race.events import TurnBegan, Won
from yut.race.rules import FAMILY, Rules
from yut.race.turn import legal
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.move_words import say
from yut.shared.board.views.scene import Advice, Scene
from yut.shared.coach.model.grades import Decision, Grade, ranked
from yut.shared.coach.views.advice import hint_words, solved_words
from yut.shared.coach.views.words import explained, loss_text
from yut.ui.html import Html
from yut.ui.widgets import icon, icon_button, page, settings_button

Appraisal = Mapping[Action, float]
Answered = Literal["right", "wrong", "shown"]

# The button that leaves a verdict waits this long before its usual rest, for a slow double tap.
_VERDICT_MS = 350


class Question(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]
    # The routes for the top bar's way back, and for the main button after a right answer.
    back: str
    onward: str
    # Marked for translation.
    onward_label: str
    # Told of each answer until the right one is known, and whether it was the first.
    answered: Callable[[Answered, bool], None] = lambda how, first: None
    # Whether the answer was shown on an earlier visit.
    known: bool = False
    level: int | None = None


class WaitingForSage(Screen):
    """Waits for Sage, and then gives way to a quiz."""

    # Marked for translation.
    heading: str
    back = "#/practice"
    _failed = False

    def rules(self) -> Rules:
        return FAMILY

    def find(self) -> Generator[None, None, Question]:
        raise NotImplementedError

    def title(self) -> str:
        return _(self.heading)

    def view(self) -> Html:
        return page(self.title(), unavailable() if self._failed else thinking(), back=self.back)

    def enter(self) -> None:
        self.do_retry()

    def do_retry(self, _value: str = "") -> None:
        def ready() -> Generator[None, None, Quiz]:
            question = yield from self.find()
            chances = yield from appraise(question.game.state)
            return Quiz(self.app, self.heading, question, chances)

        def fail() -> None:
            self.app.notices.clear()
            self._failed = True

        self._failed = False
        with_sage(self.app, self.rules(), lambda: self.app.work(ready(), self.app.show), fail)


class OpeningQuiz(WaitingForSage):
    """For a question that is already known."""

    def __init__(self, app: App, heading: str, question: Question) -> None:
        super().__init__(app, {})
        self.heading, self.back, self._question = heading, question.back, question

    def rules(self) -> Rules:
        return self._question.game.rules

    def find(self) -> Generator[None, None, Question]:
        yield
        return self._question


class Quiz(BoardScreen):
    def __init__(self, app: App, heading: str, question: Question, chances: Appraisal) -> None:
        self.question, self.chances, self._heading = question, chances, heading
        self.made: Decision | None = None
        self._first, self._revealed, self._just_judged = True, question.known, False
        super().__init__(app, {}, copy(question.game), question.seats)

    def title(self) -> str:
        return _(self._heading)

    def heading(self) -> str:
        if self.made:
            return judgement(self.made.grade, self._revealed)
        return _("The answer") if self._revealed else _("What would you play?")

    def offered(self) -> list[Action]:
        return [] if self.made else legal(self.game.state)

    def choose(self, action: str) -> None:
        chosen = next(each for each in self.chances if str(each) == action)
        self.made = made = Decision(chosen, self.chances)
        self._note("right" if made.grade is Grade.BEST else "wrong")
        self.play(action)
        self._just_judged = True
        self.app.later(_VERDICT_MS, self._let_go_on)
        heading, sentence = self.heading(), loss_text(made.loss)
        if made.grade is Grade.BEST:
            sentence = self._explained(chosen)
        # `play` has given the heading already if the turn is over.
        over = any(isinstance(event, TurnBegan | Won) for event in self.game.history[-1].events)
        self.app.host.announce(sentence if over else join_sentences(heading, sentence))

    def _let_go_on(self) -> None:
        self._just_judged = False

    def _note(self, how: Answered) -> None:
        if not self._revealed:
            self.question.answered(how, self._first)
        self._first = False

    def scene(self) -> Scene:
        scene, made, best = super().scene(), self.made, ranked(self.chances)[0]
        asked = self.question.game.state
        scene.back, hand = self.question.back, asked.hand
        if hand and not scene.fall:
            scene.fall = Fall(hand[0])
        reveal = icon_button(icon("lightbulb"), _("Show the answer"), "reveal")
        scene.tools = level_tag(self.question.level), reveal, settings_button()
        if made:
            scene.commentary = say(self.roster, asked, made.played)
            waits = {"disabled": self._just_judged, "data_resting": self._just_judged or None}
            if made.grade is Grade.BEST:
                scene.banner = banner(made.grade, solved_words(self.roster, asked, made))
                scene.main = main_button(_(self.question.onward_label), data_do="onward", **waits)
            else:
                scene.banner = banner(made.grade, loss_text(made.loss))
                scene.main = main_button(_("Try again"), data_do="again", **waits)
        elif self._revealed:
            scene.advice = Advice(best, self.chances)
            scene.banner = banner(Grade.BEST, hint_words(self.roster, asked, self.chances, best))
        scene.judged = bool(made or self._revealed)
        return scene

    def do_again(self, _value: str = "") -> None:
        self.app.animator.finish()
        self.made = None
        self.set_game(copy(self.question.game), self.question.seats)
        self.app.host.announce(self.heading())

    def do_reveal(self, _value: str) -> None:
        self._note("shown")
        self._revealed = True
        self.do_again()
        best = ranked(self.chances)[0]
        self.cursor.point_at(best)
        self.app.host.announce(_("Best is {move}", move=self._explained(best)))

    def _explained(self, best: Action) -> str:
        return explained(self.roster, self.question.game.state, best, self.chances, numbers=True)

    def do_onward(self, _value: str) -> None:
        self.app.go(self.question.onward, replace=True)
