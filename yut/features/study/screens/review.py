"""The review of one game."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from yut.app.links import write_route
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _, language
from yut.features.study.views.review import graph_to_come, review_page
from yut.features.study.views.review_cards import every_decision, luck_and_skill, turning_points
from yut.features.study.views.review_graph import plot
from yut.features.study.views.sage import unavailable
from yut.play import replay
from yut.play.archive import OUTCOMES
from yut.play.game import Game
from yut.play.seats import Seat
from yut.shared.board.views.roster import Roster
from yut.shared.coach.model.analysis import Review, review
from yut.shared.coach.model.reports import file_report
from yut.shared.coach.screens.reviewing import in_slices
from yut.shared.coach.views.step import ReviewedGame, moment
from yut.shared.table.addresses import route_of
from yut.shared.table.model.saved_game import SAVED_GAMES
from yut.ui.html import Html, join
from yut.ui.widgets import page

_ROWS = 40
_ADDRESS_MS = 350
_ARROWS = {"ArrowLeft": "-1", "ArrowRight": "1"}
# The latest review and its game's `text`, so that coming back from trying a move takes no time.
_latest: WeakKeyDictionary[App, tuple[str, Review]] = WeakKeyDictionary()


class GameToReview(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]
    # The side of the people who played it, if they were all on one.
    own: int | None
    # Its id in the archive, or else its replay code.
    key: str = ""
    code: str = ""

    def text(self) -> str:
        """Something that no other game has."""
        return self.code or self.game.record()

    def route(self, **more: int | None) -> str:
        if self.key:
            return write_route("review", game=self.key, **more)
        return write_route("replay", g=self.code, **more)


class ReviewScreen(Screen):
    def __init__(self, app: App, source: GameToReview, at: int, side: int | None) -> None:
        super().__init__(app, {})
        self.source, self.at = source, at
        game = source.game
        ungraded = Review(game.rules, game.history, (), {})
        self.story = ReviewedGame(game, Roster(game.rules, source.seats), ungraded)
        self._came_from = app.came_from
        self._done, self._failed = 0.0, False
        self._side, self._rows = side, _ROWS
        # The address as last written, while it is too soon to write another.
        self._written: str | None = None
        self._drawn: tuple[object, Html, Html] | None = None

    def title(self) -> str:
        return _("Review")

    def enter(self) -> None:
        text, seen = _latest.get(self.app, ("", None))
        if seen and text == self.source.text():
            self._reviewed(seen)
        else:
            self.do_retry()

    def do_retry(self, _value: str = "") -> None:
        game, self._failed = self.source.game, False

        def note(done: float) -> None:
            self._done = done

        def fail() -> None:
            self.app.notices.clear()
            self._failed = True

        def begin() -> None:
            self.app.work(in_slices(review(game), note), self._reviewed)

        with_sage(self.app, game.rules, begin, fail)

    def _reviewed(self, seen: Review) -> None:
        game, seats, _own, key, _code = self.source
        _latest[self.app] = self.source.text(), seen
        self.story = ReviewedGame(game, Roster(game.rules, seats), seen)
        if key:
            file_report(self.app.store, key, game, seats, seen)
        self.app.host.announce(moment(self.story, self.at).spoken)

    def _back(self) -> str:
        """To the game's own end screen, for as long as it is there."""
        if self.source.code and self._came_from.startswith("#/apart?"):
            return self._came_from
        for saved_game in self.app.store.items(SAVED_GAMES).values():
            if saved_game.id == self.source.key:
                return route_of(saved_game)
        outcome = self.app.store.get(OUTCOMES, self.source.key) if self.source.key else None
        if outcome and outcome.mode and not self._came_from.startswith("#/statistics"):
            route = write_route(outcome.mode)
            within = self._came_from.startswith((f"{route}/", f"{route}?"))
            return self._came_from if within else route
        return "#/statistics" if self.source.key else "#/"

    def view(self) -> Html:
        story, back = self.story, self._back()
        if self._failed:
            return page(self.title(), unavailable(), back=back)
        if not story.seen.curve:
            return review_page(story, self.at, graph_to_come(self._done), join(), "", back)
        wanted = language(), self._side, self._rows
        if self._drawn is None or self._drawn[0] != wanted:
            side = (self.source.own or 0) if self._side is None else self._side
            listed = every_decision(story, side, self._rows)
            cards = join(luck_and_skill(story), turning_points(story), listed)
            self._drawn = wanted, plot(story.seen, story.roster), cards
        again = self.source.route(**{"try": self.at})
        return review_page(story, self.at, *self._drawn[1:], again, back)

    def _go_to(self, at: int, aloud: bool = True) -> None:
        if not self._failed:
            self.at = min(max(at, 0), self.story.end)
            self._keep_place()
            if aloud:
                self.app.host.announce(moment(self.story, self.at).spoken)

    def _keep_place(self) -> None:
        """In the address, for Back and a reload. Safari allows only a few changes a second."""
        route = self.source.route(at=self.at, side=self._side)

        def free_again() -> None:
            written, self._written = self._written, None
            if written != self.source.route(at=self.at, side=self._side):
                self._keep_place()

        if self._written is None:
            self._written = route
            self.app.host.set_route(route, True)
            self.app.later(_ADDRESS_MS, free_again)

    def do_step(self, value: str) -> None:
        """The slider speaks for itself."""
        self._go_to(int(value), aloud=False)

    def do_by(self, value: str) -> None:
        self._go_to(self.at + int(value))

    def do_jump(self, value: str) -> None:
        self._go_to(int(value))
        self.app.focus("h1")

    def do_key_moment(self, _value: str) -> None:
        """The turning points and the player's own errors in turn, and then the end."""
        if not self.story.seen.curve:
            return
        seen, end = self.story.seen, self.story.end
        errors = (
            at
            for at, made in seen.decisions.items()
            if not made.grade.sound and self.source.own in (None, seen.mover(at))
        )
        moments = sorted({*seen.turning_points(), *errors}) or [0]
        self._go_to(
            moments[0] if self.at == end else min(m for m in (*moments, end) if m > self.at)
        )

    def do_side(self, value: str) -> None:
        self._side = int(value)
        self._keep_place()

    def do_more(self, _value: str) -> None:
        self._rows += _ROWS

    def key(self, key: str) -> bool:
        if key in _ARROWS:
            self.do_by(_ARROWS[key])
        return key in _ARROWS

    def do_share(self, _value: str) -> None:
        game, seats, _own, _key, code = self.source
        # The page names the sender while it loads.
        names = [seat.name for seat in seats if seat.person]
        sender = names[0] if len(names) == 1 else ""
        route = write_route("replay", by=sender or None, g=code or replay.encode(game, seats))
        self.app.sharing.share(self.app.host.address() + route)

    def do_save_record(self, _value: str) -> None:
        self.app.sharing.offer_file(
            f"yut-{self.source.key or 'replay'}.txt", self.source.game.record()
        )
