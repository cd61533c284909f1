"""A match's game at the table, with its task squares."""

from yut.core.i18n import _, join_sentences
from yut.features.party.model.cards import draw_card, read_cards, stops_on_task
from yut.features.party.model.games import (
    MODE,
    PARTY_GAMES,
    MatchGame,
    entries_of,
    file_games,
    game_key,
    read_game_key,
)
from yut.features.party.model.matches import Match
from yut.features.party.model.mats import on_screen
from yut.features.party.model.party import Change
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.session import PartySession
from yut.features.party.views.parts import mascot, task_card
from yut.features.party.views.words import match_name
from yut.play.game import Game, Played
from yut.play.house_rules import free_stations
from yut.shared.board.model.story import member_in
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.scene import Scene
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.turns import Timer
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child
from yut.ui.widgets import icon, link


def take_to_screen(session: PartySession, match: Match) -> None:
    if session.party.is_contest and match.ready:
        session.change(on_screen(session.party, match, session.now), Change("screen"))


class PartyGame(GameMode):
    name, save_kind = MODE, PARTY_GAMES

    def __init__(
        self, session: PartySession, match: Match, seated: MatchGame, game: Game | None = None
    ) -> None:
        super().__init__(session.app, seated.saved_game, game)
        self._session, self._match, self._teams = session, match, seated.teams
        self._party, house = session.party, session.party.house
        self.key, self.back = game_key(session.party, match, seated.teams), session.route()
        self.timer = Timer(house.timer, house.timer_plays) if house.timer else None
        self._tasks = frozenset(house.task_squares) & free_stations(self.game.rules)
        # The move that drew the card in view, and how many cards were passed up.
        self._card_for: Played | None = None
        self._passed = 0
        if len(self.game.history) > session.party.tasks_done.get(match.key, 0):
            self._draw_card()

    def title(self) -> str:
        return match_name(self._party, self._match)

    def menu(self) -> Child:
        return link(icon("trophy"), _("The score"), href=self.back)

    def ending(self) -> Ending:
        return Ending(_("The score"), "score")

    def do_score(self, _value: str) -> None:
        self.app.go(self._session.route(), replace=True)

    def finished(self) -> None:
        # From its save, since another tab may have taken its result back or renumbered its teams.
        file_games(self.app.store, self._session.party, self.app.host.now())

    def reopened(self) -> None:
        session, party = self._session, self._session.party
        key, _teams = read_game_key(party, self.key) or ("", ())
        if own := entries_of(party, key, self.game):
            party = party.with_score(key, None, session.now, own)
            if party.is_contest and (match := schedule(party).find(key)) and match.ready:
                party = on_screen(party, match, session.now)
            session.change(party, Change("take-back"))

    # Task squares.

    def _draws_card(self, at: int) -> bool:
        played = self.game.history[at]
        seat = self.saved_game.seats[played.before.turn]
        return seat.person and stops_on_task(played, self._tasks)

    def played(self) -> None:
        self._draw_card()
        if self.holds():
            self._note_tasks_done(len(self.game.history) - 1)

    def _note_tasks_done(self, actions: int) -> None:
        """So that a reload brings back a card that is still to do, and no other."""
        noted = {**self._session.party.tasks_done, self._match.key: actions}
        self._session.set(tasks_done=dict(sorted(noted.items())))

    def _draw_card(self) -> None:
        drawn = self.game.history and self._draws_card(-1)
        self._card_for, self._passed = self.game.history[-1] if drawn else None, 0
        if drawn:
            self.app.host.announce(join_sentences(_("A task!"), *self._card()))

    def holds(self) -> bool:
        return bool(self.game.history) and self.game.history[-1] is self._card_for

    def _card(self) -> tuple[str, str]:
        """Who has drawn it, and what it says. Undo and reload bring the same card."""
        game, seats = self.game, self.saved_game.seats
        before, cards = game.history[-1].before, read_cards(self._session.party.cards)
        n = sum(map(self._draws_card, range(len(game.history) - 1)))
        who = member_in(game, seats, before) or seats[before.turn].name
        return who, draw_card(cards, self.saved_game.id, n, self._passed)

    def add_to(self, scene: Scene) -> None:
        scene.tasks = self._tasks
        if self.holds():
            team = self._teams[self.game.history[-1].before.turn]
            scene.card = task_card(mascot(self._session.party, team), *self._card())
            scene.main = main_button(_("Done!"), data_do="task-done")

    def do_another_card(self, _value: str) -> None:
        if self.holds():
            self._passed += 1
            self.app.host.announce(self._card()[1])

    def do_task_done(self, _value: str) -> None:
        self._card_for = None
        self._note_tasks_done(len(self.game.history))
        self.resume()
