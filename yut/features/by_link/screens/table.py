"""A game by link at the table: watch what has arrived, play a leg, and send it."""

from yut.app.links import write_route
from yut.core.i18n import _
from yut.features.by_link.filing import saved_game_of
from yut.features.by_link.model.local_game import action_text
from yut.features.by_link.screens.session import LinkSession
from yut.features.by_link.views import at_table, sheets, words
from yut.play import replay
from yut.play.game import Game
from yut.play.seats import Seat
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.table.screens.drivers import Computer, Driver, Elsewhere, Person, Step
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child

_STAND_IN = "grandma"
# A screen reader has the last move to say first.
_READING_MOVE_MS = 2000


class LinkDriver(Driver):
    """Any seat but this device's: as the links have it, or by a computer in a leg played here."""

    def __init__(self, mode: "ByLink", seat: Seat) -> None:
        self._mode, self._arrivals = mode, Elsewhere(mode.arrived)
        # A person's seat comes up in a leg played here only once that person has resigned.
        self._computer = Computer(seat.who if seat.computer else _STAND_IN)

    def step(self, screen: BoardScreen) -> Step | None:
        if arrival := self._arrivals.step(screen):
            return arrival
        return self._computer.step(screen) if self._mode.session.local.step == "play" else None

    def stop(self) -> None:
        self._computer.stop()


class ByLink(GameMode):
    name, back = "apart", "#/apart"
    # Undo would let a player look at the throw that a catch earns, and then choose again.
    hints = undo = False

    def __init__(self, session: LinkSession) -> None:
        self.session, local = session, session.local
        # Whether another tab has played on.
        self.behind = False
        game = local.replay()
        self._known = tuple(game.history)
        unseen = enumerate(game.history[local.seen :], local.seen + 1)
        own = (n for n, played in unseen if game.player_in(played.before) == local.player)
        if not local.draft:
            game = game.branch(max(own, default=local.seen))
        super().__init__(session.app, saved_game_of(local).with_game(game), game)
        # An opening that lets another player start is the whole of the host's first leg.
        self.played()

    def title(self) -> str:
        return _("Play by link")

    def load(self) -> None:
        """Other tabs are followed by `LinkTable`, since their play may change the seats."""

    def save(self) -> None:
        self.session.keep()

    def driver(self, seat: Seat) -> Driver:
        return Person() if seat.person else LinkDriver(self, seat)

    def arrived(self, game: Game) -> str | None:
        at = len(game.history)
        return action_text(self._known[at]) if at < len(self._known) else None

    def played(self) -> None:
        before, self.session.local = self.session.local, self.session.local.played(self.game)
        if self.session.local.game is not before.game:
            if self.game.winner is not None:
                # The table saves a winning move before it tells of it.
                self.save()
            self.app.later(
                _READING_MOVE_MS, lambda: self.app.host.announce(words.standing(self.session.local))
            )

    def holds(self) -> bool:
        return self.behind or (self.session.local.step != "play" and not self.arrived(self.game))

    def add_to(self, scene: Scene) -> None:
        if scene.talk and not scene.roster.seats[scene.talk[0]].computer:
            # A person says only the remarks that they have sent.
            scene.talk = None
        if self.behind:
            at_table.add_overtaken(scene)
        elif not self.arrived(self.game):
            at_table.add_next_step(scene, self.session.local, self.session.link)

    def menu(self) -> Child:
        return at_table.menu(self.session.local)

    def ending(self) -> Ending:
        return Ending(_("Rematch"), "invite-again")

    def proof(self, roster: Roster) -> Child:
        draws = self.game.draws()
        return sheets.proof(roster, self.session.local.game.chance, draws[0][1]) if draws else None

    def winner(self) -> int | None:
        return self.session.local.game.winning_side

    def do_review(self, _value: str) -> None:
        """A game that ended early may have no winner and so be in no archive."""
        self.app.go(write_route("replay", g=replay.encode(self.game, self.saved_game.seats)))


class LinkTable(Table):
    def __init__(self, session: LinkSession) -> None:
        self._by_link, self._names = ByLink(session), session.local.names
        super().__init__(self._by_link)

    def parts(self) -> tuple[object, ...]:
        return self._by_link.session, *super().parts()

    def enter(self) -> None:
        super().enter()
        self._by_link.session.explain_fork()

    def dialog_closed(self) -> None:
        super().dialog_closed()
        session = self._by_link.session
        if session.local.names != self._names:
            session.do_reopen()

    def overtaken(self) -> bool:
        """A tab that is left behind waits for a tap, so that two never play one leg."""
        if not self._by_link.behind and self._by_link.session.overtaken():
            self._by_link.behind = True
            self._by_link.resume()
        return self._by_link.behind
