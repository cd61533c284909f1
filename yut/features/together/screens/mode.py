"""A game among the people round this screen."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.together.addresses import HOW_MANY
from yut.features.together.model.games import GAMES, KEY, MODE, evening_winners
from yut.features.together.views.tally import tally
from yut.play.seats import Seat
from yut.race.rules import FAMILY, Rules
from yut.shared.table.model.saved_game import put_in_slot
from yut.shared.table.model.setup import handicap_of, new_game
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child
from yut.ui.rule_sets import title
from yut.ui.widgets import icon, link


class Together(GameMode):
    name = MODE
    save_kind, key = GAMES, KEY
    opens_flat = True

    def title(self) -> str:
        return _("Together") if self.game.rules.name == FAMILY.name else title(self.game.rules)

    def save(self) -> None:
        self.saved_game = put_in_slot(self.app.store, GAMES, KEY, self.saved_game, MODE)

    def menu(self) -> Child:
        return link(icon("users"), _("New game"), href=HOW_MANY)

    def ending(self) -> Ending:
        saved = self.saved_game
        notes = tally(saved.seats, evening_winners(self.app.store, saved.id))
        return Ending(
            _("Next game"), "replace", notes, link(icon("users"), _("Players"), href=HOW_MANY)
        )

    def rematch(self) -> GameMode:
        rules = self.game.rules
        first = (self.game.opening.first + 1) % rules.players
        return begin(self.app, rules, self.saved_game.seats, first)


def begin(app: App, rules: Rules, seats: tuple[Seat, ...], first: int = 0) -> Together:
    game = new_game(rules, app.host.fresh_seed(), handicap_of(rules, seats), first)
    return Together(app, new_saved_game(app, game, seats), game)
