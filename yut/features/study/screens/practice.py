"""The practice page, and the three kinds of puzzle that it leads to."""

from collections.abc import Generator

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.features.study.model import drills, mistakes, puzzles
from yut.features.study.model.drills import DRILLS
from yut.features.study.model.mistakes import Mistake
from yut.features.study.model.past_games import load_game, past_games, ungraded
from yut.features.study.model.puzzles import ATTEMPTS, puzzle_game
from yut.features.study.model.standing import standing
from yut.features.study.screens.past_games import PastScreen
from yut.features.study.screens.quiz import Answered, OpeningQuiz, Question, WaitingForSage
from yut.features.study.views.practice import (
    ThemeProgress,
    drills_card,
    mistakes_card,
    practice_page,
    puzzle_card,
)
from yut.play.seats import Seat
from yut.race.turn import legal
from yut.shared.coach.model.themes import Theme
from yut.shared.coach.views.rating import THEME_NAMES, drill_route
from yut.ui.html import Html

_HUB = "#/practice"
_SEATS = Seat(), Seat("sage")


class PracticeScreen(PastScreen):
    def title(self) -> str:
        return _("Practice")

    def refresh(self) -> None:
        super().refresh()
        self.enter()

    def enter(self) -> None:
        self._due, self._tomorrow = mistakes.due_mistakes(
            self.app.store, self.app.host.now().date()
        )
        self._standing = standing(self.games)

    def _progress(self, theme: Theme) -> ThemeProgress:
        tries = self.app.store.get(DRILLS, theme) or ()
        return ThemeProgress(
            drills.next_level(tries, self._standing.rank), sum(t.right for t in tries)
        )

    def view(self) -> Html:
        store, date = self.app.store, self.app.host.now().date().isoformat()
        dearest = next((theme for theme, _ in self._standing.costs if theme in drills.THEMES), None)
        return practice_page(
            puzzle_card(store.get(ATTEMPTS, date), puzzles.streak(store, date)),
            drills_card({theme: self._progress(theme) for theme in drills.THEMES}, dearest),
            mistakes_card(
                len(self._due), self._tomorrow, len(ungraded(self.games)), self.grading()
            ),
        )


class DailyPuzzle(WaitingForSage):
    heading = N_("Today's puzzle")

    def find(self) -> Generator[None, None, Question]:
        store, date = self.app.store, self.app.host.now().date().isoformat()
        attempt = store.get(ATTEMPTS, date)
        position = attempt.position if attempt else (yield from puzzles.find_puzzle(date))

        def answered(how: Answered, _first: bool) -> None:
            puzzles.note_answer(store, date, position, how == "right", how == "shown")

        known = bool(attempt and attempt.shown and not attempt.solved)
        return Question(puzzle_game(position), _SEATS, _HUB, _HUB, N_("Done"), answered, known)


class Drill(WaitingForSage):
    def __init__(self, app: App, theme: Theme) -> None:
        super().__init__(app, {})
        self._theme, self.heading = theme, THEME_NAMES[theme]

    def find(self) -> Generator[None, None, Question]:
        app, theme = self.app, self._theme
        tries = app.store.get(DRILLS, theme) or ()
        rank = None if tries else standing(past_games(app.store)).rank
        level, number = drills.next_level(tries, rank), drills.next_number(tries)
        position = yield from drills.find_drill(theme, level, number)

        def answered(how: Answered, first: bool) -> None:
            if first:
                new = drills.Try(int(app.host.now().timestamp()), number, level, how == "right")
                app.store.update(DRILLS, theme, lambda old: drills.with_tries(old, (new,)))

        game, onward = puzzle_game(position), drill_route(theme)
        return Question(game, _SEATS, _HUB, onward, N_("Next one"), answered, level=level)


def open_drill(app: App, query: Query) -> Screen:
    theme = query.get("theme", "").strip().lower()
    return Drill(app, Theme(theme)) if theme in drills.THEMES else PracticeScreen.open(app, {})


def _question(app: App, mistake: Mistake, after: list[Mistake]) -> Question | None:
    """None if the game or its report is damaged."""
    try:
        game, seats = load_game(app.store, mistake.key)
    except YutError:
        return None
    if not 0 <= mistake.at < len(game.history) or len(legal(game.history[mistake.at].before)) < 2:
        return None

    def answered(how: Answered, first: bool) -> None:
        store, today = app.store, app.host.now().date()
        if how != "right" and first:
            mistakes.note_answer_seen(store, mistake, today)
        elif first and not mistakes.answer_seen_today(store, mistake, today):
            mistakes.mark_corrected(store, mistake)

    earlier = game.branch(mistake.at)
    if not after:
        return Question(earlier, seats, _HUB, _HUB, N_("Done"), answered)
    onward = write_route("practice/mistakes", game=after[0].key, at=after[0].at)
    return Question(earlier, seats, _HUB, onward, N_("Next one"), answered)


def open_mistake(app: App, query: Query) -> Screen:
    due, _tomorrow = mistakes.due_mistakes(app.store, app.host.now().date())
    wanted = query.get("game"), query.get("at")
    start = next((n for n, each in enumerate(due) if (each.key, str(each.at)) == wanted), 0)
    for n in range(start, len(due)):
        if question := _question(app, due[n], due[n + 1 :]):
            return OpeningQuiz(app, N_("Your past mistakes"), question)
    return PracticeScreen.open(app, {})
