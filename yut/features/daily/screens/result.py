"""After a run of Daily: its par, its odds, and the best that the day allowed."""

from yut.core.i18n import _
from yut.daily.best import Best, search
from yut.features.daily.model.codes import replay
from yut.features.daily.model.par import LongShot, long_shots
from yut.features.daily.model.score import DailyScore
from yut.features.daily.model.turns import turns
from yut.features.daily.views import result as ui
from yut.features.daily.views.turns import turn_list
from yut.shared.calendar.screens.result import ResultScreen
from yut.shared.calendar.views.result import result_screen
from yut.ui.html import Html
from yut.ui.widgets import sheet


class DailyResult(ResultScreen[DailyScore]):
    best: Best | None = None
    long_shots: list[LongShot] | None = None

    def enter(self) -> None:
        super().enter()
        self.find_computers()
        self._find_long_shots()
        self.app.work(search(self.day.date), self._found_best)

    def share_text(self) -> str:
        return replay(self.day.date, self.result.code).share_text()

    def view(self) -> Html:
        result = self.result
        verdict = self.verdict(result.figures.won, ui.headline(result, self.computers))
        best = ui.best_card(result.figures, self.best)
        columns = (
            (verdict, ui.par_card(self.words, result, self.computers)),
            self.ranking_card(),
            (ui.odds_card(self.long_shots), best, self.calendar_card()),
        )
        return result_screen(self.words, result.date, columns, data_total=result.figures.total)

    def do_run(self, index: str) -> None:
        super().do_run(index)
        self._find_long_shots()

    def do_long_shots(self, _value: str) -> None:
        shots = self.long_shots or []
        self.app.dialog = lambda: ui.odds_sheet(shots)

    def do_line(self, which: str) -> None:
        line = self.best and (self.best.winning if which == "winning" else self.best.richest)
        if line:
            told = turns(self.day.date, line.actions)
            self.app.dialog = lambda: sheet(
                _("The way to {total}", total=line.total), turn_list(told)
            )

    def _find_long_shots(self) -> None:
        self.long_shots, code = None, self.result.code

        def found(shots: list[LongShot]) -> None:
            if self.result.code == code:
                self.long_shots = shots

        self.app.work(long_shots(self.day.date, code), found)

    def _found_best(self, best: Best) -> None:
        self.best = best
