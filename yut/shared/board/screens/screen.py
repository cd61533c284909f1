"""A board that takes a person's taps and keys. The table, the lesson and puzzles build on it."""

from itertools import takewhile

from yut.ai.helper import laid_out
from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import join_sentences
from yut.play.game import Game, Played
from yut.play.seats import Seat
from yut.race.actions import Action, Fall, Move, Pick, Throw
from yut.race.events import TurnBegan, Won
from yut.race.moves import barred
from yut.race.notation import why_barred
from yut.race.turn import legal
from yut.shared.board.screens.cursor import Cursor
from yut.shared.board.views.beats import Toss, beats
from yut.shared.board.views.move_words import say, traditional_name
from yut.shared.board.views.pad import pad_keys
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Advice, Midway, Scene
from yut.shared.board.views.sides_sheet import sides_sheet
from yut.shared.board.views.view import table
from yut.shared.board.views.words import (
    describe,
    draft_heading,
    narrate,
    read_board,
    who_won,
    whose_turn,
)
from yut.ui.animation import Animation
from yut.ui.html import Html

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1, "ArrowDown": 1}


class BoardScreen(Screen):
    # How far a running animation has got, and the last scene drawn before it.
    _moment: Midway | None = None
    _drawn: Scene | None = None

    def __init__(self, app: App, query: Query, game: Game, seats: tuple[Seat, ...]) -> None:
        super().__init__(app, query)
        self.set_game(game, seats)

    def set_game(self, game: Game, seats: tuple[Seat, ...]) -> None:
        """Show a game as it stands, with nothing in motion."""
        if self._moment:
            self.app.animator.drop()
        self.game, self.roster = game, Roster(game.rules, seats)
        self.played: Played | None = None
        self.played_by, self._moment = 0, None
        self._falls = [each.action for each in game.history if isinstance(each.action, Fall)]
        self._offer()

    def offered(self) -> list[Action]:
        """What the person at the screen may do now."""
        return legal(self.game.state) if self.roster.seats[self.game.player].person else []

    def helped(self) -> bool:
        """Whether the person to play has the helper."""
        return False

    def _offer(self) -> None:
        self.cursor = Cursor(self.game.state, self.offered())
        self.previews = self.cursor.previews
        state = self.game.state
        if self.helped() and len(self.cursor.actions) > 1 and state.draft is None:
            self.cursor.narrow(laid_out(state))
        self.peeking = self._reading = False

    def play(self, action: str, tossed: bool = False) -> float:
        """Play an action and show it, and return how long the animation takes.

        With `tossed`, an entered throw tumbles as a drawn one does.
        """
        game, player, animator = self.game, self.game.player, self.app.animator
        animator.finish()
        if self._drawn is None or self._drawn.state is not game.state:
            self._drawn = self.scene()
        game.play(action)
        self.played = played = game.history[-1]
        self.played_by = player
        if isinstance(played.action, Fall):
            self._falls.append(played.action)
        self._offer()
        told = narrate(self.roster, player, played)
        if any(isinstance(event, TurnBegan | Won) for event in played.events):
            told.append(self.heading())
        if self.cursor.actions and game.state.draft is not None:
            told.append(draft_heading(game.state.draft))
            self.app.focus("#pick-0")
        self.app.host.announce(join_sentences(*told))
        time_scale = self.time_scale(player)
        toss = Toss(
            len(self._falls), self._chain(), animator.gesture, tossed, teeters=time_scale >= 1
        )
        *early, (_end, last) = [
            (at, animation.scaled(time_scale)) for at, animation in beats(played, toss)
        ]
        return animator.play([*early, (None, self.staged(last))], self._reach, self.shown)

    def time_scale(self, player: int) -> float:
        """What the times of this player's animations are multiplied by."""
        return 1.0

    def staged(self, animation: Animation) -> Animation:
        """A chance to add to an action's last beat, which plays over the game as it stands."""
        return animation

    def shown(self) -> None:
        """An action's show has reached its last beat, in time or by being skipped."""

    def _reach(self, moment: Midway | None) -> None:
        self._moment = moment

    def _chain(self) -> int:
        again = (
            isinstance(action, Fall) and action.result and action.result.throws_again
            for _before, action, _events in reversed(self.game.history)
        )
        return len(list(takewhile(bool, again)))

    def heading(self) -> str:
        game = self.game
        if game.winner is not None:
            return who_won(self.roster, game.winner)
        return whose_turn(self.roster, game.state, game.player)

    def scene(self) -> Scene:
        """The game as it stands. While an animation runs, `view` draws less than this."""
        game, cursor, falls = self.game, self.cursor, self._falls
        spending = cursor.actions and not game.state.owed
        if cursor.action and spending:
            told = say(self.roster, game.state, cursor.action)
        else:
            told = self._narrate(self.played) if self.played else ""
        return Scene(
            game.state,
            self.roster,
            game.player,
            self.heading(),
            played=self.played,
            fall=falls[-1] if falls else None,
            falls=len(falls),
            actions=cursor.actions,
            barred=barred(game.state) if spending else (),
            previews=self.previews,
            cursor=None if cursor.offer else cursor.action,
            horse=cursor.horse,
            asking=cursor.asking,
            peeking=self.peeking,
            helped=self.helped(),
            offer=cursor.offer,
            commentary=told,
            named=self._named(),
            reading=read_board(self.roster, game.state) if self._reading else "",
            chain=self._chain(),
            position=game.position,
        )

    def _narrate(self, played: Played) -> str:
        return join_sentences(*narrate(self.roster, self.played_by, played, False))

    def _named(self) -> dict[int, str]:
        state, move = self.game.state, self.cursor.action
        if self._reading:
            return {stack.at: str(stack.at) for side in state.sides for stack in side.stacks}
        if not isinstance(move, Move) or self.cursor.offer:
            return {}
        name = traditional_name(state.rules, move.to)
        return {move.to: name} if name else {}

    def _part_way(self, before: Scene, played: Played, moment: Midway) -> Scene:
        """The scene before an action, with what has been seen of it, and nothing to play."""
        falls = self._falls
        return Scene(
            moment.state,
            self.roster,
            before.player,
            before.title,
            played=played,
            fall=falls[-1] if falls else None,
            falls=len(falls),
            real_sticks=before.real_sticks,
            commentary=self._narrate(played._replace(events=played.events[: moment.reached])),
            talk=before.talk,
            advice=Advice(bar=before.advice.bar),
            tools=before.tools,
            banner=before.banner,
            back=before.back,
            tasks=before.tasks,
            edges=before.edges,
            chain=self._chain(),
            moment=moment,
            position=self.game.position,
            ahead=self._playable(),
        )

    def _playable(self) -> list[object]:
        actions: list[object] = [*self.cursor.actions]
        if actions == [Throw()] and self.roster.seats[self.game.player].real_sticks:
            actions += (f"throw:{name}" for name in pad_keys(self.game.rules))
        return actions

    def view(self) -> Html:
        if self._moment and self._drawn and self.played:
            return table(self._part_way(self._drawn, self.played, self._moment))
        self._drawn = self.scene()
        return table(self._drawn)

    def _describe(self, action: Action) -> str:
        return describe(
            self.roster, action, self.previews[action] if isinstance(action, Move) else None
        )

    def act(self, action: str) -> None:
        """Only what is on offer is played, so a late or doubled tap does nothing."""
        offered = {str(action) for action in self.cursor.actions}
        if action in offered or (action.startswith("throw:") and "throw" in offered):
            self.choose(action)

    def choose(self, action: str) -> None:
        """The person has settled on an action."""
        self.play(action)

    def do_confirm(self, _value: str = "") -> None:
        if self.cursor.action:
            self.app.act(str(self.cursor.action))

    def do_place(self, value: str) -> None:
        place, cursor = int(value), self.cursor
        if move := cursor.tap(place):
            self.app.act(str(move))
        elif cursor.asking:
            self.app.focus("#question .move")
        elif not any(move.start == place for move in cursor.moves):
            for move, why in barred(self.game.state):
                if move.to == place:
                    self.app.notify(why_barred(why).worded(), brief=True)

    def do_answer(self, action: str) -> None:
        self.app.act(action)

    def do_cancel(self, _value: str = "") -> None:
        self.cursor.asking, self.cursor.horse = [], None

    def do_all_moves(self, _value: str) -> None:
        self.cursor.widen()
        self.app.focus("#main")

    def do_peek(self, _value: str) -> None:
        self.peeking = not self.peeking

    def do_sides(self, _value: str) -> None:
        self.app.dialog = lambda: sides_sheet(self.roster, self.game.state)

    def key(self, key: str) -> bool:
        cursor = self.cursor
        if key == "p":
            self._reading = not self._reading
            self.app.host.announce(read_board(self.roster, self.game.state))
        elif key == "Escape":
            self._reading = False
            self.do_cancel()
        elif cursor.action is None:
            return False
        elif key in (" ", "Enter"):
            self.do_confirm()
        elif key == "e" and (entry := cursor.entry()):
            self.app.act(str(entry))
        elif key in _ARROWS and not isinstance(cursor.action, Throw):
            self._arrow(key)
        else:
            return False
        return True

    def _arrow(self, key: str) -> None:
        cursor = self.cursor
        sideways = key in ("ArrowLeft", "ArrowRight")
        step = cursor.next_horse if sideways else cursor.next_result
        (cursor.next_offered if cursor.offer else step)(_ARROWS[key])
        if cursor.offer or isinstance(cursor.action, Pick):
            self.peeking = False
            self.app.focus(f'[data-action="{cursor.action}"]')
        elif cursor.action:
            self.app.focus("#main")
            self.app.host.announce(self._describe(cursor.action))
