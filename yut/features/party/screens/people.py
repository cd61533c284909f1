"""The teams of a party that is under way: who comes, who goes, and where each team is."""

from collections.abc import Sequence

from yut.core.i18n import _, join_list, pgettext
from yut.core.names import Listed, clean_name
from yut.features.party.model import people
from yut.features.party.model import teams as teaming
from yut.features.party.model.entrants import admit, returned
from yut.features.party.model.party import Change, ChangeKind, Guests, Party
from yut.features.party.model.teams import everyone
from yut.features.party.screens.match_editor import MatchEditor
from yut.features.party.screens.menu import PartyMenu
from yut.features.party.screens.name_list import Arrivals
from yut.features.party.screens.session import PartySession, UnderWayScreen
from yut.features.party.screens.team_checks import change_teams
from yut.features.party.screens.team_editor import TeamEditor
from yut.features.party.views.desk import desk_page, whereabouts
from yut.features.party.views.parts import labelled_field, party_page, undo_button
from yut.features.party.views.teams import away_list, person_sheet, picked_actions, team_list
from yut.features.party.views.words import person_name, plain_team_name, team_name
from yut.ui.html import Html, el
from yut.ui.widgets import card, link

# More teams than this are told of as a count.
_MOST_NOTICES = 4


class People(UnderWayScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._arrivals = Arrivals(self.app, self._admit)
        self._parts = self._arrivals, TeamEditor(session), MatchEditor(session), PartyMenu(session)
        self._tapped: list[str] = []
        self._sought = self._typed = ""
        # Who is being renamed, and the name that comes back while the field is empty.
        self._renaming = "", ""

    def parts(self) -> tuple[object, ...]:
        return self._parts

    def title(self) -> str:
        return pgettext("at the desk", "Teams") if self.party.is_contest else _("People")

    def _picked(self, party: Party) -> list[str]:
        here = set(everyone(party.teams))
        return [person for person in self._tapped if person in here]

    def _found(self, party: Party) -> list[int]:
        sought = clean_name(self._sought).casefold()
        return [
            n
            for n, team in enumerate(party.teams)
            if any(
                sought in name.casefold()
                for name in (plain_team_name(party, n), *map(party.name, team.members))
            )
        ]

    def view(self) -> Html:
        party, back = self.party, self.session.route()
        picked, where = self._picked(party), whereabouts(party) if party.is_contest else {}
        hint = _("Tap people to rename, swap or remove them, or to say that they have left.")
        if picked:
            hint = _("Choose below, or tap a team's + to move them there.")
        shown = {team: where.get(team, "") for team in self._found(party)}
        teams = team_list(party, picked, hint if everyone(party.teams) else "", shown)
        actions = bool(picked) and picked_actions(party, picked)
        door = self._arrivals.box(), away_list(party)
        if not party.is_contest:
            note = el("p.note", _("Changes count from the next game."))
            done = link(_("Back to the score"), href=back, classes="primary big")
            body = card(None, door, note, classes="narrow"), teams
            return party_page(self.title(), body, actions or done, undo_button(party), back=back)
        find = card(None, labelled_field("find", self._sought, _("Find a team or a person")))
        late = el("p.note", _("For a late team, type its name and a colon, then any people."))
        nobody = not shown and el("p.footnote", _("No team or person has that name."))
        top = el("div.desk-pair", find, card(None, door, late))
        return desk_page(party, back, "people", (top, teams, nobody), actions)

    def key(self, key: str) -> bool:
        if key == "Escape":
            self._tapped = []
        return key == "Escape" or super().key(key)

    def do_find(self, text: str) -> None:
        self._sought = text

    def do_person(self, person: str) -> None:
        others = [each for each in self._tapped if each != person]
        self._tapped = others if person in self._tapped else [*others, person]

    def _change(self, guests: Guests, kind: ChangeKind) -> None:
        party = self.party.with_parts(self.session.now, guests=guests)
        change_teams(self.session, party, Change(kind))
        self._tapped = []

    def do_move(self, team: str) -> None:
        party = self.party
        teams = teaming.move(party.teams, self._picked(party), int(team))
        self._change(party.guests._replace(teams=teams), "move")

    def do_swap(self, _value: str) -> None:
        party = self.party
        if len(picked := self._picked(party)) == 2:
            self._change(party.guests._replace(teams=teaming.swap(party.teams, *picked)), "move")
            one, other = map(party.name, picked)
            self.app.host.announce(_("Swapped: {one} and {other}", one=one, other=other))

    def do_leave(self, _value: str) -> None:
        self._change(people.gone_home(self.party.guests, self._picked(self.party)), "leave")

    def do_remove(self, _value: str) -> None:
        self._change(people.removed(self.party.guests, self._picked(self.party)), "remove")

    def do_rename(self, _value: str) -> None:
        for person in self._picked(self.party)[:1]:
            self._typed, self._tapped = self.party.name(person), []
            self._renaming = person, self._typed
            self.app.dialog = lambda: person_sheet(self._typed)
            self.app.focus("#person-name")

    def do_person_name(self, text: str) -> None:
        (person, before), self._typed = self._renaming, text
        guests = people.named(self.party.guests, [(person, clean_name(text) or before)])
        party = self.party.with_parts(self.session.now, guests=guests)
        self.session.change(party, Change("person-name", person=person))

    def do_return(self, person: str) -> None:
        if person in self.party.guests.away:
            self._welcome(returned(self.party, person, self.session.now))

    def _admit(self, listed: Sequence[Listed]) -> None:
        party = self.party
        names = [plain_team_name(party, team) for team in range(len(party.teams))]
        self._welcome(admit(party, listed, names, self.session.now))

    def _welcome(self, party: Party) -> None:
        """Says where the arrivals have been put."""
        before = self.party
        here = set(everyone(before.teams))
        change_teams(self.session, party, Change("arrive"))
        told = []
        for number, team in enumerate(party.teams):
            joined = join_list(person_name(party, p) for p in team.members if p not in here)
            if number >= len(before.teams):
                told.append(_("{team} is in the draw.", team=team_name(party, number)))
            elif joined:
                told.append(_("{names} → {team}", names=joined, team=team_name(party, number)))
        if len(told) > _MOST_NOTICES:
            told = [_("They have joined {n} teams.", n=len(told))]
        for text in told:
            self.app.notify(text, brief=True)
