"""The teams before the first game, when there may still be more or fewer."""

from yut.core.errors import YutError
from yut.core.i18n import _
from yut.features.party.model import teams as teaming
from yut.features.party.model.drawing import as_contest, as_evening, by_lot, with_teams
from yut.features.party.model.party import EVENING_FORMATS, KNOCKOUT
from yut.features.party.model.teams import MOST_AT_A_BOARD, MOST_TEAMS, Teams, everyone
from yut.features.party.screens.session import PartySession, SetupScreen
from yut.features.party.screens.team_checks import start
from yut.features.party.screens.team_editor import TeamEditor
from yut.features.party.views.teams import teams_page
from yut.ui.html import Html


class TeamDraw(SetupScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._editor = TeamEditor(session)
        self._picked = self._trouble = ""
        # Teams that were taken away, so that one more brings a typed name back.
        self._dropped: Teams = ()

    def parts(self) -> tuple[object, ...]:
        return (self._editor,)

    def title(self) -> str:
        return _("Teams")

    def view(self) -> Html:
        route = self.session.route
        routes = {"names": route(), "rules": route(at="rules"), "draw": route(at="draw")}
        return teams_page(self.party, self._picked, self._trouble, routes)

    def key(self, key: str) -> bool:
        if key == "Escape":
            self._picked = ""
        return key == "Escape"

    def dialog_closed(self) -> None:
        self._trouble = ""

    def _seat(self, teams: Teams) -> None:
        self._picked = self._trouble = ""
        self.session.keep(self.party.with_guests(self.session.now, teams=teams))

    def do_person(self, person: str) -> None:
        other, party = self._picked, self.party
        self._picked = "" if person == other else person
        if other and person != other and {person, other} <= {*everyone(party.teams)}:
            self._seat(teaming.swap(party.teams, person, other))
            names = {"one": party.name(other), "other": party.name(person)}
            self.app.host.announce(_("Swapped: {one} and {other}", **names))

    def do_move(self, team: str) -> None:
        if self._picked:
            self._seat(teaming.move(self.party.teams, [self._picked], int(team)))

    def _deal(self, count: int) -> None:
        party, now, seed = self.party, self.session.now, self.app.host.fresh_seed()
        if 2 <= count <= MOST_TEAMS:
            known = party.teams + self._dropped
            self._dropped = tuple(team._replace(members=()) for team in known[count:])
            self._picked = self._trouble = ""
            party = with_teams(party, teaming.deal(known, count, seed), now)
            self.session.keep(by_lot(party, seed, now) if party.is_contest else party)

    def do_shuffle(self, _value: str) -> None:
        self._deal(len(self.party.teams))
        self.app.host.announce(_("The teams have been shuffled."))

    def do_more(self, _value: str) -> None:
        self._deal(len(self.party.teams) + 1)

    def do_fewer(self, _value: str) -> None:
        self._deal(len(self.party.teams) - 1)

    def do_series(self, kind: str) -> None:
        if kind != KNOCKOUT and len(self.party.teams) > MOST_AT_A_BOARD:
            self._trouble = _("A board seats four teams at most. With more, play a knockout.")
        elif kind in EVENING_FORMATS and not self.party.is_contest:
            self._trouble = ""
            self.session.keep(self.party.with_draw(self.session.now, format=kind))

    def do_contest(self, _value: str) -> None:
        party, session = self.party, self.session
        if party.is_contest:
            session.keep(as_evening(party, session.now))
        else:
            session.keep(
                by_lot(as_contest(party, session.now), self.app.host.fresh_seed(), session.now)
            )
            self.app.go(session.route(at="draw"))

    def do_start(self, _value: str) -> None:
        try:
            start(self.session)
        except YutError as error:
            self._trouble = error.worded()
            return
        # A knockout opens on its bracket, since everyone wants to see whom they have drawn.
        first = {} if self.party.draw.format == KNOCKOUT else {"game": "game-1"}
        self.app.go(self.session.route(**first), replace=True)
