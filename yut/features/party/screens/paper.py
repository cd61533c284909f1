"""Printing for one party: its schedule, bracket, certificates and cards, beside the boards."""

from collections.abc import Iterator
from dataclasses import replace

from yut.core.i18n import _
from yut.features.party.model.party import LONGEST_TITLE, SERIES
from yut.features.party.model.schedule import schedule
from yut.features.party.model.squares import own_rules
from yut.features.party.model.teams import MOST_TEAMS
from yut.features.party.screens.draw import HeadingEditor
from yut.features.party.screens.session import PartySession
from yut.features.party.views.certificate import certificates
from yut.features.party.views.draw import title_field
from yut.features.party.views.paper import bracket_sheets, card_sheets, schedule_sheets
from yut.features.party.views.parts import labelled_field
from yut.shared.board.views.end_card import place_name
from yut.shared.paper.screens import Printing
from yut.ui.html import Child, Html, el
from yut.ui.widgets import choices, switch

_LOWEST_PLACES = (3, 4, 8)


class PartyPrinting(Printing):
    """It begins with the sheets that are most likely to be wanted just now."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session.app, own_rules(session.party.house))
        self._session, self._heading = session, HeadingEditor(session)
        self._filled, self._lowest = True, _LOWEST_PLACES[0]
        if self.back == "#/":
            self.back = session.route()
        if schedule(session.party).over:
            self.chosen = {"certificates"}
        elif session.party.is_contest:
            self.chosen = {"schedule", "bracket"}

    def parts(self) -> tuple[object, ...]:
        return (self._heading,)

    def title(self) -> str:
        return _("Print")

    def names(self) -> dict[str, str]:
        party, own = self._session.party, {}
        if party.draw.format not in SERIES:
            tables = schedule(party).tables
            own = {
                "schedule": _("Schedule"),
                "bracket": _("Tables and bracket") if tables else _("Bracket"),
            }
        if schedule(party).over:
            own["certificates"] = _("Certificates")
        return own | {"cards": _("Task cards")} | super().names()

    def options(self) -> Child:
        party, typed = self._session.party, self._heading.typed
        wanted = self.chosen & self.names().keys()
        some = (n for n in _LOWEST_PLACES if n < len(party.teams))
        places = {str(n): _("Down to {place}", place=place_name(n)) for n in some}
        lowest = str(self._lowest if str(self._lowest) in places else MOST_TEAMS)
        results = bool(wanted & {"schedule", "bracket"} and schedule(party).played)
        signed = labelled_field(
            "organiser", typed.organiser, _("Given by"), maxlength=LONGEST_TITLE
        )
        certifying = "certificates" in wanted
        return (
            results and switch(_("With the results so far"), "filled", self._filled),
            certifying
            and bool(places)
            and choices(
                _("Certificates"), "lowest", places | {str(MOST_TEAMS): _("Every team")}, lowest
            ),
            bool(wanted & {"schedule", "bracket", "certificates"})
            and el("div.desk-pair", title_field(typed), certifying and signed),
            super().options(),
        )

    def sheets(self) -> Iterator[Html]:
        party, wanted = self._session.party, self.chosen & self.names().keys()
        if "certificates" in wanted:
            yield from certificates(party, self._lowest)
        party = party if self._filled else replace(party, entries={})
        if "schedule" in wanted:
            yield from schedule_sheets(party)
        if "bracket" in wanted:
            yield from bracket_sheets(party)
        if "cards" in wanted:
            yield from card_sheets(party.cards)
        yield from super().sheets()

    def do_filled(self, _value: str) -> None:
        self._filled = not self._filled

    def do_lowest(self, place: str) -> None:
        self._lowest = int(place)
