"""A call's game at the table. This device plays every seat, and is told the others' choices."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _, join_list, join_sentences, punctuate
from yut.features.call.model.invitation import Invitation, players_here
from yut.features.call.model.storage import CALLS, MODE, call_key, drop_old_calls
from yut.features.call.model.transcript import Prompt, Transcript
from yut.features.call.screens.sending import Sender
from yut.features.call.views import at_table, sheets, words
from yut.play.archive import withdraw
from yut.play.game import Game, Played
from yut.play.seats import ELSEWHERE, Seat
from yut.race.actions import Action
from yut.race.state import State
from yut.race.turn import legal
from yut.shared.board.views.scene import Midway, Scene
from yut.shared.table.model.saved_game import SavedGame, put_in_slot, take_up_other
from yut.shared.table.screens.drivers import Computer, Driver
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.screens.saving import keep
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child

# About as long as the others take to hear a word and tap it, and to throw. It keeps the screens
# in step, so that nobody cheers a throw before it is made.
_HEARING_MS = 1500
_THROWING_MS = 700


def route_at(invitation: Invitation) -> str:
    """The address of a game on the device that it is seated for."""
    here = ",".join(map(str, players_here(invitation.seats)))
    return write_route("call", **invitation.query(me=here))


def _turn_number(state: State) -> int:
    return sum(side.turns for side in state.sides)


class OnCall(GameMode):
    name, back, save_kind = MODE, "#/call", CALLS
    # The others could not see that one was asked for.
    hints = False
    may_lie_flat = False

    def __init__(self, app: App, saved_game: SavedGame, game: Game) -> None:
        super().__init__(app, saved_game, game)
        self.key = call_key(self.invitation.id, saved_game.seats)
        self._transcript = Transcript(self.invitation)

    @classmethod
    def begin(cls, app: App, invitation: Invitation) -> "OnCall":
        drop_old_calls(app.store)
        saved_game = new_saved_game(app, *invitation)._replace(link=route_at(invitation))
        return cls(app, saved_game, invitation.game)

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.game, self.saved_game.seats)

    @property
    def transcript(self) -> Transcript:
        self._transcript.follow(self.game)
        return self._transcript

    def is_here(self, prompt: Prompt) -> bool:
        return self.saved_game.seats[prompt.player].person

    @property
    def awaited(self) -> Prompt | None:
        """What someone at another device is to say, if play waits for that."""
        prompt = self.transcript.prompt
        return prompt if prompt and not self.is_here(prompt) else None

    def title(self) -> str:
        return _("On a call")

    def save(self) -> None:
        self.saved_game = put_in_slot(self.app.store, CALLS, self.key, self.saved_game, MODE)

    def driver(self, seat: Seat) -> Driver:
        # A stand-in would play other moves here than Sage does on the other devices.
        return Computer(seat.who, stand_in=False) if seat.computer else super().driver(seat)

    def allows_helper(self) -> bool:
        """It is agreed in the set-up, for all to see."""
        return True

    def arrived(self, game: Game) -> str | None:
        return None if self.transcript.prompt else game.actions()[0]

    def undo_depth(self) -> int:
        said = self.transcript.said
        return len(self.game.history) - said[-1].prompt.actions if said else 0

    def take_back(self, actions: int) -> None:
        if self.is_here(self.transcript.said[-1].prompt):
            self.game.undo(actions)
            self.app.notify(_("If the others have tapped your word, they must take it back too."))
        else:
            # Mending a word that was misheard is no help to the player.
            self.game = self.game.branch(len(self.game.history) - actions)

    def add_to(self, scene: Scene) -> None:
        # People on a call speak for themselves.
        if scene.talk and not scene.roster.seats[scene.talk[0]].computer:
            scene.talk = None

    def menu(self) -> Child:
        return at_table.menu()

    def ending(self) -> Ending:
        return Ending(_("Rematch"), "play-again")


class CallTable(Table):
    def __init__(self, call: OnCall, other: Game | None = None, dropped: int = 0) -> None:
        """`other` is a link's game, which lacks `dropped` of the words played here."""
        self._call, self._other, self._dropped = call, other, dropped
        self._sender = Sender(
            call.app, lambda: (call.invitation, players_here(call.saved_game.seats)[0])
        )
        self._table_tools: Child = None
        super().__init__(call)

    def parts(self) -> tuple[object, ...]:
        return self._sender, *super().parts()

    def enter(self) -> None:
        # A link's moves must not be offered again at every reload.
        self.app.host.set_route(self.saved_game.link, True)
        super().enter()
        self._announce()
        if self._other:
            self.app.dialog = lambda: sheets.other_game_sheet(self._dropped)

    # Speaking and listening.

    def offered(self) -> list[Action]:
        return legal(self.game.state) if self._call.awaited else super().offered()

    def act(self, action: str) -> None:
        prompt = self._call.transcript.prompt
        if action in (words.says(self.roster, prompt) if prompt else self.game.actions()):
            super().act(action)

    def key(self, key: str) -> bool:
        # These would play whichever move is first, though no word has been heard.
        plays = key in (" ", "Enter", "e") or key.startswith("Arrow")
        return False if plays and self._call.awaited else super().key(key)

    def play(self, action: str, tossed: bool = False) -> float:
        ms = super().play(action, tossed)
        self._announce()
        return ms

    def _reset(self, after_ms: float) -> None:
        super()._reset(after_ms)
        self._announce()

    def _just_spoke(self) -> bool:
        said = self._call.transcript.said
        last = said[-1].prompt if said else None
        return bool(
            last and self._call.is_here(last) and last.actions == len(self.game.history) - 1
        )

    def _announce(self) -> None:
        if self._just_spoke():
            self.app.host.announce(punctuate("{}: {}", _("Say aloud"), self._own_words()[-1]))
        if prompt := self._call.awaited:
            choices = join_list(words.says(self.roster, prompt).values())
            self.app.host.announce(
                join_sentences(at_table.listen_line(self.roster, prompt), choices)
            )

    def _own_words(self) -> list[str]:
        """The last one or two, if said here in one turn: this turn or the one before."""
        latest = self._call.transcript.said[-2:]
        turns = [_turn_number(said.prompt.state) for said in latest]
        if not latest or not self._call.is_here(latest[-1].prompt):
            return []
        if _turn_number(self.game.state) > turns[-1] + 1:
            return []
        return [words.word_of(self.roster, said) for said in latest[turns[0] != turns[-1] :]]

    def _line_up(self, after_ms: float) -> None:
        wait = _HEARING_MS * self._just_spoke()
        if self.roster.seats[self.game.player].who == ELSEWHERE:
            wait += _THROWING_MS * (self.game.actions() == ["throw"])
        elif self.roster.seats[self.game.player].person:
            wait = 0
        super()._line_up(after_ms + wait * self.app.animator.pace)

    # What is shown.

    def heading(self) -> str:
        seats, player = self.roster.seats, self.game.player
        alone = players_here(seats) == [player] and not seats[player].members
        return _("Your turn") if alone and self.game.winner is None else super().heading()

    def scene(self) -> Scene:
        scene = super().scene()
        self._table_tools = scene.tools
        self._add_call(scene)
        if prompt := self._call.awaited:
            own_word = "".join(self._own_words()[-1:])
            scene.banner = at_table.listen_cue(scene, prompt, own_word)
            at_table.listen(scene)
        return scene

    def _part_way(self, before: Scene, played: Played, moment: Midway) -> Scene:
        """The word is shown at once, so that it is said while the horse is on its way."""
        scene = super()._part_way(before, played, moment)
        self._add_call(scene)
        return scene

    def _add_call(self, scene: Scene) -> None:
        transcript, own_words = self._call.transcript, self._own_words()
        scene.says = words.says(self.roster, transcript.prompt) if transcript.prompt else {}
        scene.tools = at_table.check_button(transcript.check), self._table_tools
        scene.banner = at_table.say_cue(scene, own_words) if own_words else None

    # Putting things right.

    def do_check(self, _value: str) -> None:
        call = self._call
        self.app.dialog = lambda: sheets.check_sheet(self.roster, call.transcript, call.saved_game)

    def do_take_up(self, index: str) -> None:
        if chosen := take_up_other(self.app.store, CALLS, self._call.key, int(index), MODE):
            self.app.go(chosen.link, replace=True)

    def do_sending(self, _value: str) -> None:
        link = self._sender.link
        self.app.dialog = lambda: sheets.sending_sheet(link)

    def do_follow(self, _value: str) -> None:
        if self._other:
            self.app.show(follow(self._call, self._other))

    def do_seats(self, _value: str = "") -> None:
        self.app.dialog = lambda: sheets.seats_sheet(self.roster)

    def do_seat(self, player: str) -> None:
        app, old = self.app, self._call
        here = set(players_here(self.roster.seats)) ^ {int(player)}
        if self.overtaken():
            return
        if not here:
            app.notify(_("Choose another seat first."))
            return
        invitation = old.invitation.seated(here)
        seats, link = invitation.seats, route_at(invitation)
        first, *others = (each._replace(seats=seats, link=link) for each in old.saved_game.games)
        key = call_key(invitation.id, seats)
        with app.store.in_order():
            # Another tab may have played these seats, and further.
            app.store.merge(CALLS, key, first._replace(others=tuple(others)))
            app.store.remove(CALLS, old.key)
        saved = app.store.open(CALLS, key) or first
        game = old.game if saved.same_as(first) else old.replay(saved)
        app.show(table := CallTable(OnCall(app, saved, game)))
        table.do_seats()

    def do_play_again(self, _value: str) -> None:
        self.app.go(route_at(self._call.invitation.rematch()), replace=True)


def follow(call: OnCall, game: Game) -> CallTable:
    """Go on from another device's game."""
    game.marks = call.game.marks
    if call.saved_game.over:
        withdraw(call.app.store, call.saved_game)
        call.saved_game = call.saved_game._replace(over=False)
    call.game = game
    keep(call)
    return CallTable(call)
