"""The set-up screen."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.features.tables.screens.modes import FreePlay, take_up
from yut.play.house_rules import adopted, spelled
from yut.play.named_rules import NamedRules
from yut.shared.family.model import family_of
from yut.shared.table.addresses import game_route
from yut.shared.table.model.saved_game import SAVED_GAMES
from yut.shared.table.model.setup import SETUPS, Setup, usual_setup
from yut.shared.table.screens.game_mode import new_saved_game
from yut.shared.table.screens.screen import Table
from yut.shared.table.screens.setup import SetupEditor, with_family
from yut.shared.table.views.setup import players_card, sent_rules, setup_page
from yut.shared.table.views.sheets import other_games, replace_sheet
from yut.ui.html import Html
from yut.ui.rule_sets import title


def _remembered(app: App, rules: str) -> Setup:
    return app.store.get(SETUPS, rules) or with_family(usual_setup(rules), family_of(app.store))


class SetupScreen(SetupEditor):
    def __init__(self, app: App, rules: str, sent: NamedRules | None = None) -> None:
        """Rules that were `sent` by link replace the remembered ones only once they are used."""
        super().__init__(app, _remembered(app, rules))
        self._sent = sent
        if sent:
            self.setup = self.setup._replace(rules=adopted(self.setup.rules, spelled(sent.rules)))
            self._house.name = sent.name

    def title(self) -> str:
        return title(self.setup.rules)

    def view(self) -> Html:
        saved, sent = self.app.store.get(SAVED_GAMES, self.setup.rules.name), self._sent
        showing = sent and spelled(sent.rules) == spelled(self.setup.rules)
        news = sent_rules(sent) if sent and showing else None, other_games(saved)
        players = players_card(self.setup, self._drafts, self.family_offer())
        return setup_page(self.setup.rules, news, players, self._house.view(), self._under_way())

    def _under_way(self) -> bool:
        saved = self.app.store.get(SAVED_GAMES, self.setup.rules.name)
        return bool(saved and saved.under_way)

    def do_rules(self, rules: str) -> None:
        self.setup = _remembered(self.app, rules)
        self._drafts, self._sent = {}, None
        self.app.host.set_route(write_route("new", rules=rules), True)

    def do_start(self, _value: str) -> None:
        if self._under_way():
            self.app.dialog = lambda: replace_sheet("resume")
        else:
            self.do_replace()

    def do_resume(self, _value: str) -> None:
        self.app.go(game_route(self.setup.rules.name), replace=True)

    def do_take_up(self, index: str) -> None:
        take_up(self.app, self.setup.rules.name, int(index))

    def do_replace(self, _value: str = "") -> None:
        app, setup = self.app, self.setup
        self._keep(setup)
        app.host.set_route(game_route(setup.rules.name), True)
        saved_game = new_saved_game(app, setup.game(app.host.fresh_seed()), setup.seats)
        app.show(Table(FreePlay(app, saved_game)))
