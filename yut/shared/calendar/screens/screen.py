"""A screen of one day that shows its ranking, and opens the entries in it."""

from functools import partial
from typing import Generic

from yut.app.screen import Screen
from yut.shared.calendar.model.finishes import F, Finish, read_line
from yut.shared.calendar.screens.day import Day
from yut.shared.calendar.views.ranking import entry_sheet


class RankedScreen(Screen, Generic[F]):
    def __init__(self, day: Day[F]) -> None:
        super().__init__(day.app, {})
        self.day, self.words = day, day.feature.words
        self.computers: list[Finish[F]] = []

    def parts(self) -> tuple[object, ...]:
        return (self.day,)

    def enter(self) -> None:
        self.day.enter(self.refresh)

    def find_computers(self) -> None:
        """Only once the day is finished: their scores would tell what is coming."""
        day = self.day

        def found(computers: list[Finish[F]]) -> None:
            if self.day is day:
                self.computers = computers
                self.refresh()

        if day.finished:
            day.feature.find_computers(self.app, day.date, found)

    def do_entry(self, line: str) -> None:
        day = self.day
        if entry := read_line(day.feature.game.figures, line):
            story = day.feature.story(entry) if day.run_log.results(entry.date) else None
            route = day.calendar.route(entry.date)
            self.app.dialog = partial(entry_sheet, self.words, entry, story, route)

    def do_withdraw(self, line: str) -> None:
        if entry := read_line(self.day.feature.game.figures, line):
            self.day.ranking.remove(entry)
            self.day.drop_link()
        self.app.dialog = None
        self.refresh()
