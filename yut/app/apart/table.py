"""A game by link at the table: watch what has arrived, play a leg, and send it."""

from yut.app.apart.filing import sitting_of
from yut.app.apart.post import Post
from yut.app.apart.setup import invite
from yut.app.board.screen import BoardScreen
from yut.app.links import write_route
from yut.app.table.drivers import Computer, Driver, Elsewhere, Person, Step
from yut.app.table.occasion import Occasion
from yut.app.table.screen import Table
from yut.core.i18n import _
from yut.play.apart.copies import action_text
from yut.play.game import Game
from yut.play.review import replay
from yut.play.seats import Seat
from yut.ui.apart import at_table, sheets, words
from yut.ui.board.roster import Roster
from yut.ui.board.scene import Scene
from yut.ui.html import Child
from yut.ui.table.sitting import Ending

_STAND_IN = "grandma"
# A screen reader has the last move to say first.
_READING_MOVE_MS = 2000


class Relay(Driver):
    """Any seat but this device's: as the links have it, or by a computer in a leg played here."""

    def __init__(self, occasion: "ByLink", seat: Seat) -> None:
        self._occasion, self._arrivals = occasion, Elsewhere(occasion.arrived)
        # A person's seat comes up in a leg played here only once that person has resigned.
        self._computer = Computer(seat.who if seat.computer else _STAND_IN)

    def step(self, screen: BoardScreen) -> Step | None:
        if arrival := self._arrivals.step(screen):
            return arrival
        return self._computer.step(screen) if self._occasion.post.copy.step == "play" else None

    def stop(self) -> None:
        self._computer.stop()


class ByLink(Occasion):
    name, back = "apart", "#/apart"
    # Undo would let a player look at the throw that a catch earns, and then choose again.
    hints = undo = False

    def __init__(self, post: Post) -> None:
        self.post, copy = post, post.copy
        # Whether another tab has played on.
        self.behind = False
        game = copy.replay()
        self._known = tuple(game.history)
        unseen = enumerate(game.history[copy.seen :], copy.seen + 1)
        own = (n for n, played in unseen if game.player_in(played.before) == copy.player)
        if not copy.draft:
            game = game.branch(max(own, default=copy.seen))
        super().__init__(post.app, sitting_of(copy).with_game(game), game)
        # An opening that lets another player start is the whole of the host's first leg.
        self.played()

    def title(self) -> str:
        return _("Play by link")

    def load(self) -> None:
        """Other tabs are followed by `LinkTable`, since their play may change the seats."""

    def save(self) -> None:
        self.post.keep()

    def driver(self, seat: Seat) -> Driver:
        return Person() if seat.person else Relay(self, seat)

    def arrived(self, game: Game) -> str | None:
        at = len(game.history)
        return action_text(self._known[at]) if at < len(self._known) else None

    def played(self) -> None:
        before, self.post.copy = self.post.copy, self.post.copy.played(self.game)
        if self.post.copy.game is not before.game:
            self.app.later(
                _READING_MOVE_MS, lambda: self.app.host.announce(words.standing(self.post.copy))
            )

    def holds(self) -> bool:
        return self.behind or (self.post.copy.step != "play" and not self.arrived(self.game))

    def add_to(self, scene: Scene) -> None:
        if self.behind:
            at_table.add_overtaken(scene)
        elif not self.arrived(self.game):
            at_table.add_next_step(scene, self.post.copy, self.post.link)

    def menu(self) -> Child:
        return at_table.menu(self.post.copy)

    def ending(self) -> Ending:
        return Ending(_("Rematch"), "invite-again")

    def proof(self, roster: Roster) -> Child:
        draws = self.game.draws()
        return sheets.proof(roster, self.post.copy.game.chance, draws[0][1]) if draws else None

    def winner(self) -> int | None:
        link = self.post.copy.game
        conceded = link.winner is None and len(link.playing) == 1
        return link.playing[0] % link.rules.sides if conceded else super().winner()

    def do_review(self, _value: str) -> None:
        """A game that ended early is in no archive, so the address carries it."""
        self.app.go(write_route("replay", g=replay.encode(self.game, self.sitting.seats)))

    def do_invite_again(self, _value: str) -> None:
        game = self.post.copy.game
        others = (seat._replace(name="") for seat in game.seats[1:])
        invite(self.app, game.rules, (Seat(name=self.post.copy.name), *others))


class LinkTable(Table):
    def __init__(self, post: Post) -> None:
        self._by_link = ByLink(post)
        super().__init__(self._by_link)

    def parts(self) -> tuple[object, ...]:
        return self._by_link.post, *super().parts()

    def enter(self) -> None:
        super().enter()
        self._by_link.post.explain_fork()

    def overtaken(self) -> bool:
        """A tab that is left behind waits for a tap, so that two never play one leg."""
        if not self._by_link.behind and self._by_link.post.overtaken():
            self._by_link.behind = True
            self._by_link.resume()
        return self._by_link.behind
