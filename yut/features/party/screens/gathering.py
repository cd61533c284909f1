"""The screens that gather people and put them in teams."""

from dataclasses import replace
from typing import Any

from yut.app.links import write_route
from yut.core.bidi import isolate
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.features.party.model import teams as teaming
from yut.features.party.model.games import forget_games
from yut.features.party.model.names import LONGEST_LIST, NameList, read_names
from yut.features.party.model.party import KNOCKOUT, SERIES
from yut.features.party.model.series import still_playing
from yut.features.party.model.storage import PARTIES, all_parties, storable
from yut.features.party.model.teams import MOST_AT_A_BOARD, MOST_TEAMS, Team, Teams, everyone
from yut.features.party.screens.session import PartyScreen, PartySession
from yut.features.party.views.gathering import names_page, people_page, team_sheet, teams_page
from yut.features.party.views.words import team_name
from yut.play.seats import read_who
from yut.ui.html import Html
from yut.ui.widgets import confirm_sheet


class Names(PartyScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._list = NameList(self.party.guests.typed, self.party.guests.at_spaces)
        self._trouble: YutError | None = None

    def title(self) -> str:
        return _("Party")

    def view(self) -> Html:
        earlier = [
            (party, write_route("party", id=party.id))
            for party in all_parties(self.app.store)
            if party.id != self.party.id and party.teams
        ]
        trouble = self._trouble.worded() if self._trouble else ""
        return names_page(self._list, trouble, earlier)

    def refresh(self) -> None:
        if self.party.guests.begun:
            self.app.go(self.session.route(), replace=True)

    def do_names(self, text: str) -> None:
        self._list, self._trouble = self._list._replace(text=text), None
        self.session.set_guests(typed=storable(text, LONGEST_LIST))

    def do_spaces(self, _value: str) -> None:
        self._list, self._trouble = self._list._replace(chosen=not self._list.at_spaces), None
        self.session.set_guests(at_spaces=self._list.chosen)

    def do_make_teams(self, _value: str) -> None:
        try:
            names = read_names(self._list)
        except YutError as error:
            self._trouble = error
            self.app.focus("#names")
            return
        teams, series = self.party.teams, self.party.guests.series
        # Last year's teams are no start for a different crowd.
        if len({*names} & {*everyone(teams)}) * 2 < max(len(names), len(everyone(teams))):
            teams = (Team(),) * teaming.usual_count(len(names))
            series = KNOCKOUT if len(teams) > MOST_AT_A_BOARD else "3"
        teams = teaming.regather(teams, names, self.app.host.fresh_seed())
        self.session.set_guests(teams=teams, series=series)
        self.app.go(self.session.route(at="teams"))

    def do_remove(self, party: str) -> None:
        detail = _("Its names and results will be gone from this device.")
        self.app.dialog = lambda: confirm_sheet(
            _("Remove this party?"), detail, _("Remove"), "forget", party
        )

    def do_forget(self, party: str) -> None:
        with self.app.store.in_order():
            self.app.store.remove(PARTIES, party)
            forget_games(self.app.store, party)
        self.app.dialog = None


class TeamsScreen(PartyScreen):
    """Swapping people and changing teams, which go on all evening."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self.picked = ""
        self.trouble = ""
        self._team_name = ""

    def seat(self, teams: Teams, **more: Any) -> None:
        self.picked = self.trouble = ""
        self.session.set_guests(teams=teams, **more)

    def key(self, key: str) -> bool:
        if key == "Escape":
            self.picked = ""
        return key == "Escape"

    def do_person(self, name: str) -> None:
        other, teams = self.picked, self.party.teams
        self.picked = "" if name == other else name
        if other and name != other and {name, other} <= {*everyone(teams)}:
            self.seat(teaming.swap(teams, name, other))
            self.app.host.announce(_("Swapped: {one} and {other}", one=other, other=name))

    def do_move(self, team: str) -> None:
        if self.picked:
            self.seat(teaming.move(self.party.teams, self.picked, int(team)))

    def do_team(self, value: str) -> None:
        team = int(value)
        self._team_name = self.party.teams[team].name
        self.app.dialog = lambda: team_sheet(self.party, team, self._team_name)

    def _change(self, team: int, **changes: Any) -> None:
        teams = self.party.teams
        self.seat(teaming.with_team(teams, team, teams[team]._replace(**changes)))

    def do_team_name(self, value: str) -> None:
        team, _colon, self._team_name = value.partition(":")
        self._change(int(team), name=clean_name(self._team_name))

    def do_real_sticks(self, team: str) -> None:
        self._change(int(team), real_sticks=not self.party.teams[int(team)].real_sticks)

    def do_who(self, value: str) -> None:
        """The people of a team that the computer takes join the other teams."""
        number, _colon, who = value.partition(":")
        old = self.party.teams[int(number)]
        new = old._replace(who=read_who(who))
        teams = teaming.with_team(self.party.teams, int(number), new)
        if not any(team.person for team in teams):
            self.app.notify(_("Keep at least one team for the people."))
        else:
            self.seat(teams if new.person else teaming.arrive(teams, old.members))


class TeamDraw(TeamsScreen):
    """The teams before the first game, when there may still be more or fewer."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        # Teams that were taken away, so that one more brings a typed name back.
        self._dropped: Teams = ()

    def title(self) -> str:
        return _("Teams")

    def view(self) -> Html:
        rules, back = self.session.route(at="rules"), self.session.route()
        return teams_page(self.party, self.picked, self.trouble, rules, back)

    def refresh(self) -> None:
        if self.party.guests.begun:
            self.app.go(self.session.route(), replace=True)

    def _deal(self, count: int) -> None:
        if 2 <= count <= MOST_TEAMS:
            series = KNOCKOUT if count > MOST_AT_A_BOARD else self.party.guests.series
            known = self.party.teams + self._dropped
            self._dropped = tuple(team._replace(members=()) for team in known[count:])
            self.seat(teaming.deal(known, count, self.app.host.fresh_seed()), series=series)

    def do_shuffle(self, _value: str) -> None:
        self._deal(len(self.party.teams))
        self.app.host.announce(_("The teams have been shuffled."))

    def do_more(self, _value: str) -> None:
        self._deal(len(self.party.teams) + 1)

    def do_fewer(self, _value: str) -> None:
        self._deal(len(self.party.teams) - 1)

    def do_series(self, series: str) -> None:
        if series != KNOCKOUT and len(self.party.teams) > MOST_AT_A_BOARD:
            self.trouble = _("A board seats four teams at most. With more, play a knockout.")
        elif series in SERIES:
            self.seat(self.party.teams, series=series)

    def _unready(self) -> str:
        party = self.party
        names = [team_name(party, team) for team in range(len(party.teams))]
        for name, team in zip(names, party.teams, strict=True):
            if team.person and not team.members:
                return _("{team}: nobody yet. Move someone there, or have fewer teams.", team=name)
            if names.count(name) > 1:
                return _("Two teams have the same name: {team}", team=name)
        return ""

    def do_start(self, _value: str) -> None:
        self.trouble = self._unready()
        if self.trouble:
            return
        self.session.keep(replace(self.party, day=self.app.host.now().date()))
        self.session.set_guests(begun=True)
        # A knockout opens on its bracket, since everyone wants to see whom they have drawn.
        first = {} if self.party.guests.series == KNOCKOUT else {"game": "game-1"}
        self.app.go(self.session.route(**first), replace=True)


class People(TeamsScreen):
    """Arrivals and departures between games."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._list = NameList()

    def title(self) -> str:
        return _("People")

    def view(self) -> Html:
        return people_page(self.party, self.picked, self._list, self.trouble, self.session.route())

    def do_arrivals(self, text: str) -> None:
        self._list, self.trouble = self._list._replace(text=text), ""

    def do_spaces(self, _value: str) -> None:
        self._list, self.trouble = self._list._replace(chosen=not self._list.at_spaces), ""

    def do_arrive(self, _value: str) -> None:
        if self._admit(self._list):
            self._list = NameList()

    def do_return(self, name: str) -> None:
        self._admit(NameList(name, False))

    def _admit(self, typed: NameList) -> bool:
        party = self.party
        try:
            names = read_names(typed, everyone(party.teams))
        except YutError as error:
            self.trouble = error.worded()
            return False
        away = tuple(name for name in party.guests.away if name not in names)
        self.seat(teaming.arrive(party.teams, names, still_playing(party)), away=away)
        for number, team in enumerate(self.party.teams):
            if joined := ", ".join(isolate(name) for name in names if name in team.members):
                told = _("{names} → {team}", names=joined, team=team_name(party, number))
                self.app.notify(told, brief=True)
        return True

    def do_leave(self, _value: str) -> None:
        party, name = self.party, self.picked
        if name in everyone(party.teams):
            self.seat(teaming.leave(party.teams, [name]), away=(*party.guests.away, name))
