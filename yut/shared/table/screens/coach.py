"""The coach during a game: hints, the tutor, the win-chance bar and the risks."""

from collections.abc import Callable, Generator

from yut.ai.sage import appraise, chances
from yut.app.sage import with_sage
from yut.core.i18n import _
from yut.race.actions import Action
from yut.race.state import State
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.scene import Advice, Scene
from yut.shared.coach.model.grades import Decision, Grade, gradable, ranked
from yut.shared.coach.model.risks import risks
from yut.shared.coach.views.advice import coach_sheet, hint_words, tutor_sheet
from yut.shared.coach.views.words import explained
from yut.shared.table.model.saved_game import SavedGame
from yut.ui.html import Html
from yut.ui.widgets import icon


class Coach:
    def __init__(
        self, screen: BoardScreen, saved_game: SavedGame, on_help: Callable[[], None]
    ) -> None:
        self._screen, self._app, self._on_help = screen, screen.app, on_help
        self._risks: dict[int, float] = {}
        # Sage's view of this position, once found, and who is waiting for it until then.
        self._found: dict[Action, float] = {}
        self._waiting: list[Callable[[], None]] | None = None
        self._hinted = False
        # The action that the tutor is weighing or has stopped, and how to play it.
        self._held: tuple[str, Callable[[str], None]] | None = None
        self._question: Callable[[], Html] | None = None
        self._searches: list[Generator[None, None, object]] = []
        self.start_afresh(saved_game)

    def start_afresh(self, saved_game: SavedGame) -> None:
        """Help costs a game its rank, so it is on only in the game that it was asked for in."""
        self._game_id, self._for_stars = saved_game.id, bool(saved_game.table)
        settings = self._app.preferences.settings
        asked = settings.coached_game == saved_game.id
        self._animations: dict[str, bool] = {
            name: asked and getattr(settings, name) for name in ("win_bar", "risks", "tutor")
        }
        self._bar: tuple[float, ...] = ()

    def follow(self) -> None:
        """The position has changed."""
        while self._searches:
            self._searches.pop().close()
        if self._question and self._app.dialog is self._question:
            self._app.dialog = None
        self._found, self._waiting, self._hinted, self._held = {}, None, False, None
        self._update()

    def _update(self) -> None:
        state = self._screen.game.state
        self._risks = {}
        if self._animations["risks"] and self._screen.cursor.actions:
            self._on_help()
            self._risks = {at: float(risk) for at, risk in risks(state, state.turn).items()}
        if self._animations["win_bar"]:
            with_sage(self._app, state.rules, lambda: self._weigh(state), self._drop_bar)
        if self._animations["tutor"] and len(self._screen.cursor.actions) > 1:
            # While the player thinks, so that a sound move is not kept waiting.
            self._consult(lambda: None)

    def _weigh(self, state: State) -> None:
        def weighed(each: tuple[float, ...]) -> None:
            self._bar = each
            if state.winner is None and self._animations["win_bar"]:
                self._on_help()

        if state is self._screen.game.state:
            self._searches.append(search := chances(state))
            self._app.work(search, weighed)

    def _drop_bar(self) -> None:
        self._animations["win_bar"] = False

    def _consult(self, then: Callable[[], None]) -> None:
        """Call `then` once Sage has weighed this position's actions, or has proved unavailable."""
        if self._found:
            then()
            return
        if self._waiting is not None:
            self._waiting.append(then)
            return
        state = self._screen.game.state
        waiting = self._waiting = [then]

        def settle(found: dict[Action, float]) -> None:
            if self._waiting is waiting:
                self._found, self._waiting = found, None
                for each in waiting:
                    each()

        def begin() -> None:
            if self._waiting is waiting:
                self._searches.append(search := appraise(state))
                self._app.work(search, settle)

        def go_without() -> None:
            self._animations["tutor"] = False
            settle({})

        with_sage(self._app, state.rules, begin, go_without)

    def hint(self) -> None:
        self._consult(self._give)

    def _give(self) -> None:
        if not self._found:
            return
        screen, best = self._screen, ranked(self._found)[0]
        state, self._hinted = screen.game.state, True
        screen.cursor.widen()
        screen.cursor.point_at(best)
        self._on_help()
        self._app.animator.finish()
        self._app.focus("#main" if not state.offer else f'[data-action="{best}"]')
        advice = explained(screen.roster, state, best, self._found, numbers=True)
        self._app.host.announce(_("Best: {move}", move=advice))

    def check_with_tutor(self, action: str, play: Callable[[str], None]) -> None:
        """Play a person's action, unless the tutor stops it. After a hint the player knows."""
        offered = {str(each): each for each in self._screen.cursor.actions}
        screen, state = self._screen, self._screen.game.state
        if not self._animations["tutor"] or self._hinted or not gradable(state):
            play(action)
            return
        held = self._held = action, play

        def weighed() -> None:
            if self._held is not held:
                return
            # Were only the games that it stopped left out, the rank would never see a blunder.
            if self._found:
                self._on_help()
            made = Decision(offered[action], self._found)
            if self._found and made.grade is Grade.BLUNDER:
                self._app.dialog = self._question = lambda: tutor_sheet(screen.roster, state, made)
            else:
                play(action)

        self._consult(weighed)

    def answer_tutor(self, answer: str) -> None:
        held, self._held, self._app.dialog = self._held, None, None
        if held and answer == "play":
            action, play = held
            play(action)
        elif held and answer == "show":
            self._give()

    def open(self) -> None:
        rules = self._screen.game.rules
        self._app.dialog = lambda: coach_sheet(
            rules, **self._animations, at_a_table=self._for_stars
        )

    def toggle(self, name: str) -> None:
        self._animations[name] = not self._animations[name]
        self._app.preferences.change(coached_game=self._game_id, **self._animations)
        self._update()

    def advise(self, scene: Scene) -> None:
        hint = self._found if self._hinted else {}
        best = ranked(hint)[0] if hint else None
        bar = self._bar if self._animations["win_bar"] else ()
        scene.advice = Advice(best, hint, bar, self._risks)
        if best:
            scene.banner = icon("lightbulb"), hint_words(scene.roster, scene.state, hint, best)
