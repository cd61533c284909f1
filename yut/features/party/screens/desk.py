"""A contest's desk. Its Teams tab is the People screen."""

from yut.app.links import write_route
from yut.core.i18n import _, join_sentences, punctuate
from yut.features.party.model import standings_code
from yut.features.party.model.mats import calls
from yut.features.party.model.party import MOST_MATS, Change
from yut.features.party.model.results import with_result
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.menu import PartyMenu
from yut.features.party.screens.score import ResultsScreen
from yut.features.party.screens.session import PartySession, UnderWayScreen
from yut.features.party.screens.team_editor import TeamEditor
from yut.features.party.views.desk import desk_page, mats_tab, qr_sheet, share_tab, standings
from yut.features.party.views.export import games_csv, standings_csv
from yut.features.party.views.words import mat_name, party_title, team_name, team_names
from yut.ui.html import Html
from yut.ui.widgets import icon, link


class DeskScreen(ResultsScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._teams = TeamEditor(session)
        self.route, self._title = session.route(), session.party.heading.title

    def parts(self) -> tuple[object, ...]:
        return *super().parts(), self._teams

    def title(self) -> str:
        return self._title or _("Yut contest")

    def refresh(self) -> None:
        self.route, self._title = self.session.route(), self.party.heading.title
        super().refresh()


class MatsTab(DeskScreen):
    def view(self) -> Html:
        party = self.party
        actions = schedule(party).over and (
            link(icon("trophy"), _("Awards"), href=self.session.route(at="awards")),
            link(
                icon("printer"),
                _("Print the certificates"),
                href=self.session.route(at="print"),
                classes="primary big",
            ),
        )
        return desk_page(party, self.route, "", mats_tab(party), actions)

    def do_win(self, value: str) -> None:
        key, _colon, number = value.partition(":")
        party, winner, session = self.party, int(number), self.session
        match = schedule(party).find(key)
        if not (match and match.ready and winner in match.teams):
            self.app.notify(_("That match has changed in another window. Nothing was entered."))
            return
        order = sorted(match.known, key=winner.__ne__)
        changed = with_result(party, match, order, session.now)
        session.change_after_paint(party, changed, Change("won", winner))
        new = (call for call in calls(self.party) if call not in party.mats.calls)
        told = (
            punctuate("{}: {}.", mat_name(call.mat), team_names(party, call.teams)) for call in new
        )
        won = punctuate("{}.", _("Winners: {team}", team=team_name(party, winner)))
        self.app.host.announce(join_sentences(won, *told))
        self.after_result()

    def do_mats(self, count: str) -> None:
        if 1 <= int(count) <= MOST_MATS:
            party = self.party.with_mats(self.session.now, total=int(count))
            self.session.change(party, Change("mats"))


class StandingsTab(DeskScreen):
    def after_result(self) -> None:
        """The champions are cheered where they are shown."""

    def view(self) -> Html:
        party = self.party
        return desk_page(party, self.route, "standings", standings(party, live=True))


class ShareTab(UnderWayScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._menu = PartyMenu(session)

    def parts(self) -> tuple[object, ...]:
        return (self._menu,)

    def title(self) -> str:
        return _("Print and share")

    def view(self) -> Html:
        party = self.party
        ways = share_tab(self.session.route(at="print"))
        return desk_page(party, self.session.route(), "share", ways)

    def _link(self) -> str:
        code = standings_code.encode(self.party, self.app.host.now())
        return self.app.host.address() + write_route("party/standings", s=code)

    def do_send_link(self, _value: str) -> None:
        self.app.sharing.share(f"{party_title(self.party)} · {_('Standings')}\n{self._link()}")

    def do_qr(self, _value: str) -> None:
        self.app.sharing.offer_qr(self._link(), qr_sheet)

    def do_export(self, what: str) -> None:
        party, write = self.party, games_csv if what == "games" else standings_csv
        self.app.sharing.offer_file(f"yut-{what}-{party.day}.csv", write(party))
