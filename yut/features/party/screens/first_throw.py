"""Before a match's game: the throw for who starts."""

from yut.core.i18n import join_sentences, punctuate
from yut.core.names import clean_name
from yut.core.sticks import Result
from yut.features.party.model.family import with_family_faces
from yut.features.party.model.games import (
    MatchGame,
    file_all_games,
    match_game,
    seatings,
    seats_of,
    throw_for_start,
)
from yut.features.party.model.matches import Match
from yut.features.party.model.schedule import schedule
from yut.features.party.model.squares import rules_of
from yut.features.party.screens.match import PartyGame, take_to_screen
from yut.features.party.screens.match_editor import why_not_on_screen
from yut.features.party.screens.session import PartyScreen, PartySession
from yut.features.party.views.first_throw import first_throw_page, starts
from yut.features.party.views.words import match_name, team_name
from yut.shared.family.model import family_of
from yut.shared.table.model.setup import new_game
from yut.shared.table.screens.game_mode import new_saved_game
from yut.shared.table.screens.screen import Table
from yut.ui.html import Html
from yut.ui.sticks import result_name, sticks_showing
from yut.ui.throwing import SeenThrow, throw_beats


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

    def overtaken(self) -> bool:
        """Another tab may have begun the match, given it a result, or called its teams away."""
        party, match = self.party, self._match
        same = party.begun and schedule(party).find(match.key) == match
        free = same and not why_not_on_screen(party, match)
        if free and not match_game(self.app.store, party, match):
            return False
        self.app.go(self.session.route(game=match.key), replace=True)
        return True

    def do_begin(self, first: str) -> None:
        app, party = self.app, self.party
        if self.overtaken():
            return
        file_all_games(app.store, app.host.now(), then_drop=True)
        teams = next(order for order in seatings(self._match) if order[0] == int(first))
        seats = seats_of(party, teams, [clean_name(team_name(party, team)) for team in teams])
        if not party.is_contest:
            seats = with_family_faces(seats, family_of(app.store))
        game = new_game(rules_of(party.house, len(teams)), app.host.fresh_seed())
        seated = MatchGame(teams, new_saved_game(app, game, seats))
        take_to_screen(self.session, self._match)
        app.show(Table(PartyGame(self.session, self._match, seated)))
