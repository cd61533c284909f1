"""A contest's draw, before the start."""

from typing import Any

from yut.core.errors import YutError
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.features.party.model import drawing
from yut.features.party.model.party import (
    CONTEST_FORMATS,
    GAME_MINUTES,
    LONGEST_TITLE,
    MOST_MATS,
    Change,
)
from yut.features.party.screens.session import PartySession, SetupScreen
from yut.features.party.screens.team_checks import start
from yut.features.party.views.draw import draw_page
from yut.features.party.views.words import team_name
from yut.ui.html import Html


class HeadingEditor:
    """A part of the draw and of printing. `typed` is for the fields, spaces and all."""

    def __init__(self, session: PartySession) -> None:
        self._session, self.typed = session, session.party.heading

    def _keep(self, field: str, text: str) -> None:
        session, self.typed = self._session, self.typed._replace(**{field: text})
        heading = session.party.heading._replace(**{field: clean_name(text, LONGEST_TITLE)})
        session.change(session.party.with_parts(session.now, heading=heading), Change("heading"))

    def do_title(self, text: str) -> None:
        self._keep("title", text)

    def do_organiser(self, text: str) -> None:
        self._keep("organiser", text)


class ContestDraw(SetupScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._heading = HeadingEditor(session)
        self._picked: int | None = None
        self._trouble = ""

    def parts(self) -> tuple[object, ...]:
        return (self._heading,)

    def title(self) -> str:
        return _("The draw")

    def view(self) -> Html:
        party, teams = self.party, self.session.route(at="teams")
        routes = {"teams": teams, "back": self.session.route() if party.guests.listed else teams}
        return draw_page(party, self._heading.typed, self._picked, self._trouble, routes)

    def refresh(self) -> None:
        if self.party.begun or not self.party.is_contest:
            self.app.go(self.session.route(at="teams"), replace=True)

    def _set(self, **changes: Any) -> None:
        self.session.keep(self.party.with_draw(self.session.now, **changes))

    def do_format(self, kind: str) -> None:
        if kind in CONTEST_FORMATS:
            self._set(format=kind)

    def do_groups(self, count: str) -> None:
        self.session.keep(drawing.with_groups(self.party, int(count), self.session.now))

    def do_through(self, count: str) -> None:
        self._set(through=1 if count == "1" and self.party.draw.groups > 1 else 2)

    def do_third_place(self, _value: str) -> None:
        self._set(third_place=not self.party.draw.third_place)

    def do_mats(self, count: str) -> None:
        if 1 <= int(count) <= MOST_MATS:
            self.session.keep(self.party.with_mats(self.session.now, total=int(count)))

    def do_minutes(self, minutes: str) -> None:
        if int(minutes) in GAME_MINUTES:
            self.session.keep(self.party.with_mats(self.session.now, minutes=int(minutes)))

    def do_order(self, how: str) -> None:
        self._picked = None
        if how == "lot":
            self.session.keep(
                drawing.by_lot(self.party, self.app.host.fresh_seed(), self.session.now)
            )
            self.app.host.announce(_("The order has been drawn."))
        elif self.party.draw.by_lot:
            self._set(order=tuple(range(len(self.party.teams))), by_lot=False)

    def do_seed(self, value: str) -> None:
        party, team, other = self.party, int(value), self._picked
        self._picked = team if other is None else None
        if other is not None and other != team:
            self.session.keep(drawing.swapped(party, team, other, self.session.now))
            names = {"one": team_name(party, other), "other": team_name(party, team)}
            self.app.host.announce(_("Swapped: {one} and {other}", **names))

    def do_start(self, _value: str) -> None:
        try:
            start(self.session)
        except YutError as error:
            self._trouble = error.worded()
        else:
            self.app.go(self.session.route(), replace=True)
