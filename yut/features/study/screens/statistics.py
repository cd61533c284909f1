"""Statistics of the board games played on this device."""

from yut.core.i18n import _, language
from yut.features.study.screens.past_games import PastScreen
from yut.features.study.views.statistics import overview, statistics_page
from yut.ui.html import Html

_ROWS = 20


class Statistics(PastScreen):
    _rows = _ROWS
    # The totals take a pass over every game, so they are kept until the games or language change.
    _drawn: tuple[object, str, Html] | None = None

    def title(self) -> str:
        return _("Statistics")

    def view(self) -> Html:
        drawn = self._drawn
        if drawn is None or drawn[0] is not self.games or drawn[1] != language():
            drawn = self._drawn = self.games, language(), overview(self.games)
        return statistics_page(self.games, (self.grading(), drawn[2]), self._rows)

    def do_more(self, _value: str) -> None:
        self._rows += 2 * _ROWS
