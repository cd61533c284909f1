"""One match of a party: the throw for who starts, and then its game at the table."""

from yut.core.i18n import _, join_sentences, punctuate
from yut.core.names import clean_name
from yut.core.sticks import Result
from yut.features.party.model.cards import draw_card, read_cards, stops_on_task
from yut.features.party.model.family import with_family_faces
from yut.features.party.model.games import (
    MODE,
    PARTY_GAMES,
    MatchGame,
    entries_of,
    file_games,
    game_key,
    match_game,
    read_game_key,
    seatings,
    seats_of,
    throw_for_start,
)
from yut.features.party.model.matches import Match
from yut.features.party.model.mats import on_screen
from yut.features.party.model.party import Change
from yut.features.party.model.squares import rules_of
from yut.features.party.screens.session import PartyScreen, PartySession
from yut.features.party.views.first_throw import first_throw_page, starts
from yut.features.party.views.parts import mascot, task_card
from yut.features.party.views.words import match_name, team_name
from yut.play.game import Game, Played
from yut.play.house_rules import free_stations
from yut.shared.board.model.story import member_in
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.scene import Scene
from yut.shared.family.model import family_of
from yut.shared.table.model.setup import new_game
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.screens.screen import Table
from yut.shared.table.screens.turns import Timer
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child, Html
from yut.ui.sticks import result_name, sticks_showing
from yut.ui.throwing import SeenThrow, throw_beats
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
        file_games(self.app.store, self.app.host.now())

    def reopened(self) -> None:
        session, party = self._session, self._session.party
        match, _teams = read_game_key(party, self.key) or ("", ())
        if own := entries_of(party, match, self.game):
            session.change(party.with_score(match, None, session.now, own), Change("take-back"))

    # Task squares.

    def _draws_card(self, at: int) -> bool:
        played = self.game.history[at]
        return self.saved_game.seats[played.before.turn].person and stops_on_task(
            played, self._tasks
        )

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


class FirstThrow(PartyScreen):
    """Each team throws once, and those that tie for the highest throw again."""

    def __init__(self, session: PartySession, match: Match) -> None:
        super().__init__(session)
        self._match = match
        opening = throw_for_start(self.party, match)
        self._first = match.known[opening.first]
        self._throws = [
            (match.known[player], Result(n)) for each in opening.rounds for player, n in each
        ]
        self._shown = SeenThrow()

    def title(self) -> str:
        return match_name(self.party, self._match)

    def enter(self) -> None:
        self.app.focus("#go")

    def view(self) -> Html:
        back = self.session.route()
        return first_throw_page(
            self.party, self._match, self._throws, self._first, self._shown, back
        )

    def key(self, key: str) -> bool:
        if key == " ":
            self.act("throw")
        return key == " "

    def act(self, action: str) -> None:
        n = self._shown.n
        if n == len(self._throws):
            self.do_begin(str(self._first))
            return
        team, result = self._throws[n]
        told = punctuate("{}: {}.", team_name(self.party, team), result_name(result))
        if n + 1 == len(self._throws):
            told = join_sentences(told, starts(self.party, self._first))
        self.app.host.announce(told)
        thrown = SeenThrow(n + 1, sticks_showing(result), result)
        beats = throw_beats(thrown, self.app.animator.gesture, result.throws_again)
        self.app.animator.play(beats, self._reach)

    def _reach(self, moment: SeenThrow) -> None:
        self._shown = moment

    def do_begin(self, first: str) -> None:
        app, party = self.app, self.party
        if match_game(app.store, party, self._match):
            # Another tab has begun it.
            app.go(self.session.route(game=self._match.key), replace=True)
            return
        file_games(app.store, app.host.now(), then_drop=True)
        teams = next(order for order in seatings(self._match) if order[0] == int(first))
        seats = seats_of(party, teams, [clean_name(team_name(party, team)) for team in teams])
        if not party.is_contest:
            seats = with_family_faces(seats, family_of(app.store))
        game = new_game(rules_of(party.house, len(teams)), app.host.fresh_seed())
        seated = MatchGame(teams, new_saved_game(app, game, seats))
        take_to_screen(self.session, self._match)
        app.show(Table(PartyGame(self.session, self._match, seated)))
