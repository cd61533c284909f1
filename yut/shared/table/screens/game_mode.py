"""A game mode: what a game at the table is part of. docs/code/table.md has an example."""

from collections.abc import Callable
from importlib import import_module

from yut.app.host import fresh_id
from yut.app.shell import App
from yut.play.game import Game
from yut.play.seats import Seat
from yut.play.store import SaveKind
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.table.model.saved_game import SavedGame, undo_depth
from yut.shared.table.screens.drivers import Computer, Driver, Elsewhere, Person
from yut.shared.table.screens.turns import Timer
from yut.shared.table.views.saved_game import Ending
from yut.shared.table.views.sheets import seed_proof
from yut.ui.html import Child

_SOUVENIR = "yut.shared.souvenir.screens.sharing"


def new_saved_game(app: App, game: Game, seats: tuple[Seat, ...]) -> SavedGame:
    return SavedGame(fresh_id(app.host), seats, "").with_game(game)


class GameMode:
    """A feature subclasses it and shows `Table(game mode)`. Its `do_*` methods get taps too."""

    # The route's path, as results are marked with it. Empty for free play and the seven tables.
    name = ""
    # Where the saved game is saved, unless `load` and `save` are overridden.
    save_kind: SaveKind[SavedGame]
    key: str
    # The help that is allowed: hints with the rest of the coach, and undo.
    hints = True
    undo = True
    timer: Timer | None = None
    back = "#/"
    # Whether its throws were known beforehand, which keeps it out of the player's totals.
    replaying = False
    # Whether the finished game goes to the archive, and so to Review, the totals and the rank.
    archived = True
    # Whether the table can lie flat, and whether on a tablet it does until the players choose.
    may_lie_flat = True
    opens_flat = False

    def __init__(self, app: App, saved_game: SavedGame, game: Game | None = None) -> None:
        """The table keeps `saved_game` and `game` up to date. Without a game, it is replayed."""
        self.app, self.saved_game, self.game = app, saved_game, game or self.replay(saved_game)
        # Call it once `holds` or `arrived` has another answer.
        self.resume: Callable[[], None] = lambda: None

    def title(self) -> str:
        raise NotImplementedError

    # The save.

    def replay(self, saved_game: SavedGame) -> Game:
        return Game.load(saved_game.record)

    def load(self) -> SavedGame | None:
        """What is saved now. If that is not `saved_game`, another tab has played on."""
        return self.app.store.get(self.save_kind, self.key)

    def save(self) -> None:
        """On sitting down, and after every action and undo."""
        self.app.store.put(self.save_kind, self.key, self.saved_game)

    # The seats.

    def driver(self, seat: Seat) -> Driver:
        if seat.computer:
            return Computer(seat.who)
        return Person() if seat.person else Elsewhere(self.arrived)

    def allows_helper(self) -> bool:
        """Whether a seat that was given the helper has it."""
        return self.hints

    def arrived(self, game: Game) -> str | None:
        """The next action of a person elsewhere, if it is known here."""
        return None

    def played(self) -> None:
        """The last of `game.history` has just been played. It is saved once it is painted."""

    def holds(self) -> bool:
        """Whether play waits, as for a card. No seat acts, and no turn is timed."""
        return False

    def undo_depth(self) -> int:
        """How many actions Undo takes back."""
        past_forced = self.app.preferences.settings.auto_move
        return undo_depth(self.game, self.saved_game.seats, past_forced)

    def take_back(self, actions: int) -> None:
        self.game.undo(actions)

    # What is shown.

    def add_to(self, scene: Scene) -> None:
        """The last word on the scene: a banner, a card, another main button."""

    def menu(self) -> Child:
        """Buttons for the end of the menu."""
        return None

    def ending(self) -> Ending:
        """What the end card adds, and what the main button does next."""
        raise NotImplementedError

    def proof(self, roster: Roster) -> Child:
        """How anyone can check the drawn throws."""
        draws = self.game.draws()
        return seed_proof(roster, draws[0][1]) if draws else None

    # The end.

    def winner(self) -> int | None:
        """The side that the picture honours. A game mode may end a game before the rules do."""
        return self.game.winner

    def do_share_game(self, _value: str) -> None:
        def share() -> None:
            souvenir = import_module(_SOUVENIR)
            souvenir.share_game(self.app, self.game, self.saved_game.seats, self.winner())

        self.app.load(_SOUVENIR, share)

    def help_costs_stars(self) -> bool:
        return False

    def finished(self) -> None:
        """The game has been won, saved and archived."""

    def reopened(self) -> None:
        """The winning move has been taken back, and the result with it."""

    def rematch(self) -> "GameMode | None":
        """The game that a control with `data-do="replace"` begins."""
        return None
