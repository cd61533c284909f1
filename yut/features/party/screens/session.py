"""The party that a screen is about. It is always read from the store, so tabs cannot disagree."""

from dataclasses import replace
from typing import Any

from yut.app.host import fresh_id
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _, pgettext
from yut.features.party.model.drawing import as_contest
from yut.features.party.model.entrants import as_list
from yut.features.party.model.games import drop_overruled_games
from yut.features.party.model.party import KNOCKOUT, Change, Draw, Party
from yut.features.party.model.results import settle
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES, all_parties
from yut.features.party.model.teams import HERE
from yut.features.party.model.undo import game_lost_by_undo, record, undo
from yut.features.party.views.words import change_name
from yut.play.lists.reader import write_list
from yut.ui.widgets import confirm_sheet

_EVENING_S = 12 * 3600


def has_ended(app: App, party: Party) -> bool:
    """Whether it is over, and long enough ago that `#/party` should begin the next."""
    long_ago = app.host.now().timestamp() - party.changed > _EVENING_S
    return long_ago and party.begun and schedule(party).over


class PartySession:
    def __init__(self, app: App, party: Party) -> None:
        self.app = app
        self._known = party
        # A change that is waiting for its tap to be painted.
        self._unsaved: Party | None = None

    @property
    def party(self) -> Party:
        """A new party is stored only once something about it has been changed."""
        if self._unsaved:
            return self._unsaved
        self._known = self.app.store.get(PARTIES, self._known.id) or self._known
        return self._known

    @property
    def now(self) -> int:
        return int(self.app.host.now().timestamp())

    def keep(self, party: Party) -> None:
        self.app.store.put(PARTIES, party.id, party)

    def set(self, **parts: Any) -> None:
        self.keep(self.party.with_parts(self.now, **parts))

    def set_house(self, **changes: Any) -> None:
        house = self.party.house._replace(**changes)
        self.change(self.party.with_parts(self.now, house=house), Change("rules"))

    def change(self, party: Party, change: Change) -> None:
        """Keep it, with all that follows from it, as one step for Undo."""
        self._keep_results(record(self.party, party, change, self.now))

    def change_after_paint(self, before: Party, party: Party, change: Change) -> None:
        """For a new result at the desk: a big contest takes longer to save than to draw."""
        self._unsaved = changed = record(before, party, change, self.now)

        def save() -> None:
            self._unsaved = None
            stored = self.party
            self.keep(changed if stored is before else PARTIES.merge(stored, changed))

        self.app.after_paint(save)

    def undo(self) -> None:
        self._keep_results(undo(self.party, self.now))

    def settle(self) -> None:
        """A merge may have left a mat free, or a walkover owed."""
        party = self.party
        if (settled := settle(party, self.now)) is not party:
            self.keep(settled)

    def _keep_results(self, party: Party) -> None:
        """A game goes first: left without its result, it would file that result again."""
        with self.app.store.in_order():
            drop_overruled_games(self.app.store, party)
            self.keep(party)

    def route(self, **query: str) -> str:
        """A party needs naming only if `#/party` would open another."""
        party, earlier = self.party, all_parties(self.app.store)[1:]
        named = any(each.id == party.id for each in earlier) or has_ended(self.app, party)
        return write_route("party", id=party.id if named else None, **query)


class PartyScreen(Screen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session.app, {})
        self.session = session

    @property
    def party(self) -> Party:
        return self.session.party


class SetupScreen(PartyScreen):
    def refresh(self) -> None:
        if self.party.begun:
            self.app.go(self.session.route(), replace=True)


class UnderWayScreen(PartyScreen):
    """A screen of a party that has begun. Each has the same Undo."""

    def refresh(self) -> None:
        if not self.party.begun:
            self.app.go(self.session.route(at="draw"), replace=True)

    def key(self, key: str) -> bool:
        if key == "u":
            self.do_undo()
        return key == "u"

    def do_undo(self, agreed: str = "") -> None:
        """There is no Redo, so a played game goes only once its result's id has been `agreed`."""
        party, self.app.dialog = self.party, None
        if not party.steps:
            return
        what, game = change_name(party, party.steps[-1].change), game_lost_by_undo(party)
        if game and not agreed:
            question, yes = _("Undo: {what}", what=what), pgettext("at a party", "Undo")
            detail = _("This game was played on the screen. Once undone, it cannot be put back.")
            self.app.dialog = lambda: confirm_sheet(question, detail, yes, "undo", game)
        elif game == agreed:
            self.session.undo()
            self.refresh()
            self.app.notify(_("Undone: {what}", what=what), brief=True)


def new_party(app: App, last: Party | None) -> Party:
    """It starts from the last one's names, teams, format, rules and cards, and is no contest."""
    fresh = Party(fresh_id(app.host), app.host.now().date())
    if last is None:
        return fresh
    teams = tuple(team._replace(status=HERE) for team in last.teams)
    draw = Draw(KNOCKOUT if last.is_contest else last.draw.format)
    return replace(
        fresh,
        name_list=write_list(as_list(last)) if last.teams else last.name_list,
        guests=last.guests._replace(teams=teams, draw=draw, away=(), removed=()),
        house=last.house,
        cards=last.cards,
        stamps={"guests": last.changed},
    )


def new_contest(app: App, last: Party | None) -> Party:
    """After another contest, it has that one's format, mats and name too."""
    party = new_party(app, last)
    if last is None or not last.is_contest:
        return as_contest(party, 0)
    party = replace(party, heading=last.heading, mats=last.mats._replace(calls=()))
    return party.with_guests(0, draw=last.draw._replace(order=(), by_lot=False, begun=0))
