"""A team's dialog."""

from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.names import clean_name
from yut.features.party.model import teams as teaming
from yut.features.party.model.entrants import with_team_status
from yut.features.party.model.party import CHANGES, Change, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import LATE, STATUSES, WITHDRAWN
from yut.features.party.screens.session import PartySession
from yut.features.party.screens.team_checks import change_teams, check_name
from yut.features.party.views.match_sheets import match_line
from yut.features.party.views.teams import status_names, team_sheet
from yut.play.seats import read_who
from yut.ui.html import Child, Html, el
from yut.ui.widgets import choices


class TeamEditor:
    """A part of any screen that lists teams."""

    def __init__(self, session: PartySession) -> None:
        self._session, self._app = session, session.app
        # The name when the dialog opened, which comes back while the typed one cannot be had.
        self._name = self._typed = self._trouble = ""

    def do_team(self, value: str) -> None:
        team = int(value)
        self._name = self._typed = self._session.party.teams[team].name
        self._trouble, self._app.dialog = "", lambda: self._sheet(team)

    def _sheet(self, team: int) -> Html:
        party = self._session.party
        # Another tab may have undone a late team.
        team = min(team, len(party.teams) - 1)
        progress = party.begun and self._progress(party, team)
        return team_sheet(party, team, self._typed, self._trouble, progress)

    def _progress(self, party: Party, team: int) -> Child:
        found, status = schedule(party), party.teams[team].status
        offered = {s: name for s, name in status_names().items() if party.is_contest or s != LATE}
        changeable = team in found.still_playing or status == WITHDRAWN
        own = [m for m in found.matches if team in m.teams and None not in m.teams and not m.bye]
        return (
            changeable and choices(_("Is the team here?"), "status", offered, status, str(team)),
            party.is_contest and el("ul.match-lines", (match_line(party, match) for match in own)),
        )

    def do_team_name(self, value: str) -> None:
        number, _colon, self._typed = value.partition(":")
        session, team, self._trouble = self._session, int(number), ""
        party = session.party.with_team(team, session.now, name=clean_name(self._typed))
        try:
            check_name(party, team)
        except YutError as error:
            party = party.with_team(team, session.now, name=self._name)
            self._trouble = error.worded()
        session.change(party, Change("team-name", team))

    def do_status(self, value: str) -> None:
        number, _colon, status = value.partition(":")
        session, team = self._session, int(number)
        if kind := next((each for each in CHANGES if each == status and each in STATUSES), None):
            party = with_team_status(session.party, team, status, session.now)
            change_teams(session, party, Change(kind, team))

    def do_real_sticks(self, value: str) -> None:
        session, team = self._session, int(value)
        real = not session.party.teams[team].real_sticks
        party = session.party.with_team(team, session.now, real_sticks=real)
        session.change(party, Change("team", team))

    def do_who(self, value: str) -> None:
        """The people of a team that the computer takes join the other teams."""
        number, _colon, who = value.partition(":")
        session, team = self._session, int(number)
        old = session.party.teams[team]
        new = old._replace(who=read_who(who))
        teams = teaming.with_team(session.party.teams, team, new)
        if not any(each.person for each in teams):
            raise YutError("no-people", N_("Keep at least one team for the people."))
        teams = teams if new.person else teaming.arrive(teams, old.members)
        party = session.party.with_guests(session.now, teams=teams)
        change_teams(session, party, Change("team", team))
