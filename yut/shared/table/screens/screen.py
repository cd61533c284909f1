"""The table: one game mode's game, with the parts that drive, save and help it."""

from yut.ai.sage import trained_for
from yut.core.i18n import _, join_sentences, language
from yut.play.seats import helper_at
from yut.race.actions import Action
from yut.race.events import TurnBegan
from yut.race.turn import legal
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.start_card import read_start
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.help import Help
from yut.shared.table.screens.layout import Layout
from yut.shared.table.screens.menu import Menu
from yut.shared.table.screens.pace import time_scale
from yut.shared.table.screens.saving import catch_up, file, keep
from yut.shared.table.screens.turns import Turns
from yut.shared.table.views.saved_game import add_end, add_start, tools
from yut.shared.table.views.talk import talk
from yut.ui import fanfare
from yut.ui.animation import Animation
from yut.ui.rule_sets import differences

_READING_START_MS = 2600
# A tab that sees another playing leaves the computer's turns to it, unless it falls silent.
_FOLLOWING_MS = 4000


class Table(BoardScreen):
    def __init__(self, mode: GameMode) -> None:
        self.mode, self.app = mode, mode.app
        self._seat()
        super().__init__(mode.app, {}, mode.game, mode.saved_game.seats)
        self._layout = Layout(mode)
        self._menu = Menu(self, mode, self._layout)
        self._help = Help(self, mode, lambda: self._reset(0))
        self._talk = None if self.game.history else talk(self.roster, self.game)
        self._cheering = False
        # Whether play goes on when the running animation ends, and the length of its last beat.
        self._showing, self._last_beat_ms = False, 0.0
        mode.resume = self._resume

    def _seat(self) -> None:
        mode = self.mode
        drivers = [mode.driver(seat) for seat in mode.saved_game.seats]
        self._turns = Turns(self, drivers, mode.timer, mode.holds)

    @property
    def saved_game(self) -> SavedGame:
        return self.mode.saved_game

    def parts(self) -> tuple[object, ...]:
        return self.mode, self._turns, self._menu, self._layout, self._help

    def title(self) -> str:
        return self.mode.title()

    def enter(self) -> None:
        if self.mode.load() != self.saved_game:
            self.mode.save()
        if self.saved_game.over:
            file(self.mode)
        self.app.host.keep_awake(not self.saved_game.over)
        self.app.focus("[data-focus]")
        game = self.game
        start = "" if game.history else read_start(self.roster, game.opening)
        if not game.history and (news := [start, *differences(game.rules)]) != [""]:
            self.app.host.announce(join_sentences(*news))
        sage = any(seat.who == "sage" for seat in self.roster.seats)
        if sage and not game.history and not trained_for(game.rules):
            self.app.notify(_("Sage has not practised these rules, so it may play less well."))
        self._go_on(_READING_START_MS if start else 0)

    def leave(self) -> None:
        self.app.host.keep_awake(False)

    def offered(self) -> list[Action]:
        return legal(self.game.state) if self._turns.driver.at_screen else []

    def helped(self) -> bool:
        game, seat = self.game, self.roster.seats[self.game.player]
        return self.mode.allows_helper() and helper_at(game.rules, seat, game.state.mover.turns)

    def scene(self) -> Scene:
        scene, mode, game = super().scene(), self.mode, self.game
        scene.real_sticks = self.roster.seats[game.player].real_sticks
        scene.talk = self._talk if self.app.preferences.settings.commentary else None
        scene.back = mode.back
        scene.tools = tools(
            self._help.undo_depth() > 0 if mode.undo else None,
            len(scene.actions) > 1 if mode.hints else None,
            self._turns.countdown,
            narrowed=bool(scene.offer),
        )
        if game.winner is None:
            add_start(scene, game)
        else:
            add_end(scene, self.saved_game, game, mode.ending(), self._cheering)
        mode.add_to(scene)
        self._help.advise(scene)
        self._layout.add_to(scene)
        return scene

    def resized(self) -> bool:
        return self._layout.outdated()

    def choose(self, action: str) -> None:
        if self._help.coach and self._turns.driver.at_screen:
            self._help.coach.check_with_tutor(action, self._take)
        else:
            self._take(action)

    def _take(self, action: str) -> None:
        if self.overtaken():
            return
        self._showing = False
        ms = self.play(action)
        game = self.game
        said = talk(self.roster, game)
        # A remark stays up through the plain throw that follows it.
        self._talk = said or (self._talk if action == "throw" and len(game.history) > 1 else None)
        if game.winner is None:
            self.app.after_paint(lambda: keep(self.mode))
        else:
            keep(self.mode)
        self.mode.played()
        if self.mode.holds():
            self._offer()
        if game.winner is not None:
            self.app.host.keep_awake(False)
            self.app.focus("#end h2")
            self._cheering = True
        self._showing = self.app.animator.running
        if self._showing:
            self._help.follow()
            self._turns.stop()
        else:
            self._go_on(ms)

    def time_scale(self, player: int) -> float:
        return time_scale(self.roster.seats, player, self.game.history[-1].events)

    def shown(self) -> None:
        if self._showing:
            self._showing = False
            self._line_up(self._last_beat_ms * self.app.animator.pace)

    def _stop_cheering(self) -> None:
        """Until now the main button was off, so that a run of taps does not start a rematch."""
        self._cheering = False

    def staged(self, animation: Animation) -> Animation:
        if (side := self.game.winner) is not None:
            (fanfare.loss if self.roster.lost_here(side) else fanfare.win)(animation)
            animation.pop("#end .winners", 500)
            animation.wait(700)
        elif self._calls_turn():
            animation.tell(self.heading(), language())
        self._last_beat_ms = animation.ms
        return animation

    def _calls_turn(self) -> bool:
        """Whether the turn has just come to one of several people here."""
        seats, game = self.roster.seats, self.game
        people = sum(len(seat.members) or 1 for seat in seats if seat.person)
        passed = any(isinstance(event, TurnBegan) for event in game.history[-1].events)
        wanted = self.app.preferences.settings.call_turns
        return wanted and passed and people > 1 and seats[game.player].person

    def _go_on(self, after_ms: float) -> None:
        self._help.follow()
        self._line_up(after_ms)

    def _line_up(self, after_ms: float) -> None:
        self._turns.go_on(after_ms)
        if self._cheering:
            self._turns.line_up(self._stop_cheering, after_ms + 300)

    def _resume(self) -> None:
        self._offer()
        self._go_on(0)

    def _reset(self, after_ms: float) -> None:
        self.app.animator.drop()
        self._turns.start_over()
        self.set_game(self.mode.game, self.saved_game.seats)
        self._talk, self._cheering = None, False
        self.app.host.keep_awake(not self.saved_game.over)
        self._go_on(after_ms)

    def key(self, key: str) -> bool:
        if key == " " and not self.cursor.actions:
            self._turns.do_hurry()
        elif key == "u":
            self._help.do_undo()
        elif key == "h":
            self._help.do_hint()
        else:
            return super().key(key)
        return True

    def overtaken(self) -> bool:
        before = self.saved_game.id
        if not catch_up(self.mode):
            return False
        if self.saved_game.id != before:
            self._turns.stop()
            self._seat()
            self._help.start_afresh()
        self._reset(_FOLLOWING_MS)
        self.app.notify(_("This game has gone on in another tab."), brief=True)
        return True

    def do_replace(self, _value: str = "") -> None:
        self.app.dialog = None
        if not self.overtaken() and (rematch := self.mode.rematch()):
            self.app.show(Table(rematch))
