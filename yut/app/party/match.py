"""One match of a party: the throw for who starts, and then its game at the table."""

from yut.app.party.evening import Evening, PartyScreen
from yut.app.table.occasion import Occasion, new_sitting
from yut.app.table.screen import Table
from yut.app.table.turns import Timer
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.core.sticks import Result
from yut.play.game import Game, Played
from yut.play.party.cards import draw_card, read_cards, stops_on_task
from yut.play.party.series import Match
from yut.play.party.sittings import (
    OCCASION,
    PARTY_GAMES,
    Seated,
    entries_of,
    file_games,
    file_score,
    game_key,
    saved_game,
    score_of,
    seatings,
    seats_of,
    throw_for_start,
)
from yut.play.party.squares import rules_of
from yut.play.table.setup import new_game
from yut.play.table.story import member_in
from yut.ui.board.controls import main_button
from yut.ui.board.scene import Scene
from yut.ui.html import Child, Html
from yut.ui.party.first_throw import first_throw_page, starts
from yut.ui.party.parts import mascot, task_card
from yut.ui.party.words import match_name, team_name
from yut.ui.sticks import result_name, sticks_showing
from yut.ui.table.sitting import Ending
from yut.ui.throwing import Thrown, throw_beats
from yut.ui.widgets import icon, link


class PartyGame(Occasion):
    name, shelf = OCCASION, PARTY_GAMES

    def __init__(
        self, evening: Evening, match: Match, seated: Seated, game: Game | None = None
    ) -> None:
        super().__init__(evening.app, seated.sitting, game)
        self._evening, self._match, self._teams = evening, match, seated.teams
        house = evening.party.house
        self.key, self.back = game_key(evening.party, match, seated.teams), evening.route()
        self.timer = Timer(house.timer, house.timer_plays) if house.timer else None
        self._tasks = frozenset(house.task_squares) - self.game.rules.landings.keys()
        # The move that drew the card in view, and how many cards were passed up.
        self._card_for: Played | None = None
        self._passed = 0
        self.played()

    def title(self) -> str:
        return match_name(self._match)

    def menu(self) -> Child:
        return link(icon("trophy"), _("The score"), href=self.back)

    def ending(self) -> Ending:
        return Ending(_("The score"), "score")

    def do_score(self, _value: str) -> None:
        self.app.go(self._evening.route(), replace=True)

    def finished(self) -> None:
        score = score_of(self.game, Seated(self._teams, self.sitting))
        app, party = self.app, self._evening.party
        # With no save, its result has been taken back in another tab.
        if self.load():
            file_score(app.store, party.id, self._match.key, score, app.host.now())

    def reopened(self) -> None:
        evening, key = self._evening, self._match.key
        if own := entries_of(evening.party, key, self.game):
            evening.keep(evening.party.with_score(key, None, evening.now, own))

    # Task squares.

    def _draws_card(self, at: int) -> bool:
        played = self.game.history[at]
        return self.sitting.seats[played.before.turn].person and stops_on_task(played, self._tasks)

    def played(self) -> None:
        drawn = self.game.history and self._draws_card(-1)
        self._card_for, self._passed = self.game.history[-1] if drawn else None, 0
        if drawn:
            self.app.host.announce(" ".join((_("A task!"), *self._card())))

    def holds(self) -> bool:
        return bool(self.game.history) and self.game.history[-1] is self._card_for

    def _card(self) -> tuple[str, str]:
        """Who has drawn it, and what it says. Undo and reload bring the same card."""
        game, seats = self.game, self.sitting.seats
        before, cards = game.history[-1].before, read_cards(self._evening.party.cards)
        n = sum(map(self._draws_card, range(len(game.history) - 1)))
        who = member_in(game, seats, before) or seats[before.turn].name
        return who, draw_card(cards, self.sitting.id, n, self._passed)

    def add_to(self, scene: Scene) -> None:
        scene.tasks = self._tasks
        if self.holds():
            team = self._teams[self.game.history[-1].before.turn]
            scene.card = task_card(mascot(self._evening.party, team), *self._card())
            scene.main = main_button(_("Done!"), data_do="task-done")

    def do_another_card(self, _value: str) -> None:
        if self.holds():
            self._passed += 1
            self.app.host.announce(self._card()[1])

    def do_task_done(self, _value: str) -> None:
        self._card_for = None
        self.resume()


class FirstThrow(PartyScreen):
    """Each team throws once, and those that tie for the highest throw again."""

    def __init__(self, evening: Evening, match: Match) -> None:
        super().__init__(evening)
        self._match = match
        opening = throw_for_start(self.party, match)
        self._first = match.known[opening.first]
        self._throws = [
            (match.known[player], Result(n)) for each in opening.rounds for player, n in each
        ]
        self._shown = Thrown()

    def title(self) -> str:
        return match_name(self._match)

    def enter(self) -> None:
        self.app.focus("#go")

    def view(self) -> Html:
        back = self.evening.route()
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
        told = f"{team_name(self.party, team)}: {result_name(result)}."
        if n + 1 == len(self._throws):
            told += f" {starts(self.party, self._first)}"
        self.app.host.announce(told)
        thrown = Thrown(n + 1, sticks_showing(result), result)
        beats = throw_beats(thrown, self.app.shows.gesture, result.throws_again)
        self.app.shows.play(beats, self._reach)

    def _reach(self, moment: Thrown) -> None:
        self._shown = moment

    def do_begin(self, first: str) -> None:
        app, party = self.app, self.party
        if saved_game(app.store, party, self._match):
            # Another tab has begun it.
            app.go(self.evening.route(game=self._match.key), replace=True)
            return
        file_games(app.store, app.host.now(), then_drop=True)
        teams = next(order for order in seatings(self._match) if order[0] == int(first))
        seats = seats_of(party, teams, [clean_name(team_name(party, team)) for team in teams])
        game = new_game(rules_of(party.house, len(teams)), app.host.fresh_seed())
        seated = Seated(teams, new_sitting(app, game, seats))
        app.show(Table(PartyGame(self.evening, self._match, seated)))
