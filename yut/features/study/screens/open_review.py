"""Finding the game that a link, a file or pasted text stands for."""

import re

from yut.app.frame import Query
from yut.app.links import read_route, write_route
from yut.app.opening import Reading, open_sliced
from yut.app.pasted import LONGEST_SHOWN
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import BadRecord, YutError
from yut.core.i18n import N_, _
from yut.features.study.model.past_games import loading_game
from yut.features.study.screens.quiz import OpeningQuiz, Question
from yut.features.study.screens.review import GameToReview, ReviewScreen
from yut.features.study.views.record_picker import record_picker
from yut.play import replay
from yut.play.game import Game
from yut.play.record import MOST_BYTES, too_big
from yut.play.seats import ELSEWHERE, Seat
from yut.race.turn import legal
from yut.shared.coach.model.reports import own_side
from yut.ui.html import Html


class RecordPicker(Screen):
    """Asks for a game, after saying what was wrong with the last one."""

    def __init__(self, app: App, trouble: str = "", pasted: str = "") -> None:
        super().__init__(app, {})
        self._trouble, self._pasted = trouble, pasted

    def title(self) -> str:
        return _("Review")

    def enter(self) -> None:
        if self._trouble:
            self.app.focus("#trouble")

    def view(self) -> Html:
        return record_picker(self._trouble, self._pasted)

    def do_choose_file(self, _value: str) -> None:
        self.app.host.choose_file(MOST_BYTES, self.app.bind(self._read))

    def do_paste(self, text: str) -> None:
        self._pasted = text if len(text) <= LONGEST_SHOWN else ""
        self._read(text)

    def _read(self, given: str | bytes | None) -> None:
        self.app.show(_open(self.app, _read_given(self.app, given), self._pasted))


def _open(app: App, reading: Reading, pasted: str = "") -> Screen:
    def or_trouble() -> Reading:
        try:
            return (yield from reading)
        except YutError as error:
            app.updates.look_if_newer(error)
            return RecordPicker(app, error.worded(), pasted)

    return open_sliced(app, or_trouble(), N_("Sage is going through the game…"))


def _read_given(app: App, given: str | bytes | None) -> Reading:
    if given is None:
        raise too_big()
    before, path, query = given.partition("#/replay?") if isinstance(given, str) else ("", "", "")
    if path and "yut record" not in before.lower():
        # A link may have been wrapped over several lines, and have a remark after it.
        route = path + "".join(
            re.split(r"[^\w=&;%+,.~\s-]", query, maxsplit=1, flags=re.ASCII)[0].split()
        )
        screen = yield from _read_link(app, read_route(route)[1])
    else:
        game = yield from Game.loading(given)
        seats = (Seat(ELSEWHERE),) * game.rules.players
        code = yield from replay.encoding(game, (Seat(),) * len(seats))
        screen = _screen(app, GameToReview(game, seats, None, code=code), {})
        route = write_route("replay", g=code)
    app.host.set_route(route, False)
    return screen


def _read_link(app: App, query: Query) -> Reading:
    code = "".join(query.get("g", "").split())
    game, seats = yield from replay.decoding(code)
    # Whoever opens the link is not the "You" who played.
    away = tuple(seat._replace(who=ELSEWHERE) if seat.person else seat for seat in seats)
    return _screen(
        app, GameToReview(game, away, own_side(seats, game.rules.sides), code=code), query
    )


def _read_kept(app: App, query: Query) -> Reading:
    key = query["game"].strip()
    game, seats = yield from loading_game(app.store, key)
    return _screen(app, GameToReview(game, seats, own_side(seats, game.rules.sides), key), query)


def _number(text: str, most: int) -> int | None:
    known = text.isascii() and text.isdigit() and len(text) < 9
    return min(int(text), most) if known else None


def _screen(app: App, source: GameToReview, query: Query) -> Screen:
    game, end = source.game, len(source.game.history)
    if not end:
        raise BadRecord("no-moves", N_("Nothing has been played in that game yet."))
    step = _number(query.get("try") or query.get("at", ""), end)
    at = end if step is None else step
    if "try" in query and at < end and len(legal(game.history[at].before)) > 1:
        back = source.route(at=at)
        question = Question(game.branch(at), source.seats, back, back, N_("To the review"))
        return OpeningQuiz(app, N_("Try that move again"), question)
    return ReviewScreen(app, source, at, _number(query.get("side", ""), game.rules.sides - 1))


def open_review(app: App, query: Query) -> Screen:
    return _open(app, _read_kept(app, query)) if "game" in query else RecordPicker(app)


def open_replay(app: App, query: Query) -> Screen:
    return _open(app, _read_link(app, query))
