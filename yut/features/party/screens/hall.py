"""What others see of a contest: the hall display, and the standings in a link. Neither saves."""

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.party.model import standings_code
from yut.features.party.screens.session import PartyScreen, PartySession
from yut.features.party.views.desk import standings
from yut.features.party.views.hall import hall_page, waiting_page
from yut.features.party.views.parts import party_page
from yut.features.party.views.words import games_done, party_title
from yut.shared.souvenir.views.words import day_name
from yut.ui.html import Html, el

_PAGE_MS = 8000


class Hall(PartyScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._turn, self._paused = 0, False

    def title(self) -> str:
        return _("Hall display")

    def enter(self) -> None:
        self.app.host.keep_awake(True)
        self.app.later(_PAGE_MS, self._tick)

    def leave(self) -> None:
        self.app.host.keep_awake(False)

    def _tick(self) -> None:
        self._turn += not self._paused
        self.app.later(_PAGE_MS, self._tick)

    def view(self) -> Html:
        party = self.party
        if not (party.begun and party.is_contest):
            return waiting_page(party)
        return hall_page(party, self._turn, self._paused, self.app.host.can_fill_screen())

    def key(self, key: str) -> bool:
        step = {"ArrowLeft": -1, "ArrowRight": 1}.get(key, 0)
        self._turn += step
        return bool(step)

    def do_turn(self, _value: str) -> None:
        self._turn += 1

    def do_pause(self, _value: str) -> None:
        self._paused = not self._paused

    def do_full_screen(self, _value: str) -> None:
        self.app.host.toggle_full_screen()


class SharedStandings(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._party, self._made = standings_code.decode(query.get("s", ""))

    def title(self) -> str:
        return party_title(self._party)

    def view(self) -> Html:
        party, made = self._party, self._made
        when = _(
            "As it stood on {day}, at {time}.", day=day_name(made.date()), time=f"{made:%H:%M}"
        )
        note = el("p.footnote", el("b", when), " ", games_done(party))
        return party_page(self.title(), (note, standings(party, live=False)), None)
