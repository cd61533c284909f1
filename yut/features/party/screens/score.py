"""An evening's screen between games: the score, and forfeits."""

from yut.core.i18n import _
from yut.features.party.model.cards import draw_card, read_cards
from yut.features.party.model.party import LONGER, Change
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.luck import measure_party_luck
from yut.features.party.screens.match_editor import MatchEditor, enter_result
from yut.features.party.screens.menu import PartyMenu
from yut.features.party.screens.session import PartySession, UnderWayScreen
from yut.features.party.screens.team_checks import change_teams
from yut.features.party.views.parts import card_sheet, mascot, party_page, undo_button
from yut.features.party.views.score import dispute_button, score
from yut.features.party.views.words import format_name, team_names
from yut.ui import fanfare
from yut.ui.animation import Animation
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, confirm_sheet, icon, icon_button, icon_link, link


class ResultsScreen(UnderWayScreen):
    """Where results come in: an evening's scoreboard, or a contest's desk."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self.matches, self.menu = MatchEditor(session, self.after_result), PartyMenu(session)

    def parts(self) -> tuple[object, ...]:
        return self.matches, self.menu

    def enter(self) -> None:
        self.app.host.keep_awake(True)
        self.session.settle()
        measure_party_luck(self.session)
        self.after_result()
        self.matches.ask()

    def leave(self) -> None:
        self.app.host.keep_awake(False)

    def after_result(self) -> None:
        if schedule(self.party).over:
            animation = Animation()
            fanfare.win(animation)
            animation.pop("#champions .crowned", 600)
            self.app.animator.perform(animation)


class Scoreboard(ResultsScreen):
    # How many cards were passed up for the latest forfeit.
    _passed = 0

    def title(self) -> str:
        return format_name(self.party.draw.format)

    def after_result(self) -> None:
        super().after_result()
        self._passed = 0

    def view(self) -> Html:
        party, route = self.party, self.session.route
        found = schedule(party)
        last = found.came_last if party.house.forfeits else []
        owed = _("Forfeit: {teams}", teams=team_names(party, last))
        forfeit = bool(last) and button(icon("gift"), owed, do="forfeit", classes="forfeit")
        actions: Child
        if found.disputed:
            actions = dispute_button(party, found.disputed[0])
        elif found.ready:
            actions = enter_result(found.ready[0]), self.matches.play_link(found.ready[0])
        else:
            actions = (
                button(_("New party"), do="new-party"),
                link(icon("trophy"), _("Awards"), href=route(at="awards"), classes="primary big"),
            )
        tools = (
            bool(party.steps) and undo_button(party),
            icon_link(icon("users"), _("People"), route(at="people")),
            icon_button(icon("menu"), _("Menu"), "menu"),
        )
        return party_page(self.title(), score(party), (forfeit, actions), tools)

    def do_forfeit(self, _value: str) -> None:
        self.app.dialog = self._forfeit_card

    def _forfeit_card(self) -> Html:
        party = self.party
        last, n = schedule(party).came_last, len(schedule(party).played) - 1
        card = draw_card(read_cards(party.cards), party.id, n, self._passed)
        faces = el("span", (mascot(party, team) for team in last))
        return card_sheet(_("Forfeit"), faces, team_names(party, last), card)

    def do_another_card(self, _value: str) -> None:
        self._passed += 1

    def do_longer(self, sure: str) -> None:
        party, self.app.dialog = self.party, None
        longer = schedule(party).over and LONGER.get(party.draw.format)
        if longer and sure:
            shorter = (*party.draw.shorter, party.draw.format)
            party = party.with_draw(self.session.now, format=longer, shorter=shorter)
            change_teams(self.session, party, Change("longer"))
        elif longer:
            question = _("Go on: {series}", series=format_name(longer))
            detail = _("Every win so far counts, and the title is open again.")
            self.app.dialog = lambda: confirm_sheet(question, detail, _("Go on"), "longer", "yes")
