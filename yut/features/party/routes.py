"""`#/party` is the party under way, or its set-up. `at`, `game` and `id` lead further in."""

from collections.abc import Callable

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.i18n import _
from yut.features.party.model.drawing import as_contest
from yut.features.party.model.family import with_family
from yut.features.party.model.games import (
    PARTY_GAMES,
    file_all_games,
    game_key,
    match_game,
    seatings,
)
from yut.features.party.model.matches import Match
from yut.features.party.model.party import Party
from yut.features.party.model.results import set_aside, taken_back
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES, all_parties
from yut.features.party.screens.awards import Awards
from yut.features.party.screens.desk import MatsTab, ShareTab, StandingsTab
from yut.features.party.screens.draw import ContestDraw
from yut.features.party.screens.first_throw import FirstThrow
from yut.features.party.screens.hall import Hall, SharedStandings
from yut.features.party.screens.match import PartyGame, take_to_screen
from yut.features.party.screens.match_editor import why_not_on_screen
from yut.features.party.screens.name_list import Names
from yut.features.party.screens.paper import PartyPrinting
from yut.features.party.screens.people import People
from yut.features.party.screens.rules import OurRules
from yut.features.party.screens.score import Scoreboard
from yut.features.party.screens.session import PartySession, has_ended, new_contest, new_party
from yut.features.party.screens.teams import TeamDraw
from yut.shared.family.model import family_of
from yut.shared.table.model.saved_game import checking_saved_game
from yut.shared.table.screens.screen import Table

_DESK_TABS: dict[str, Callable[[PartySession], Screen]] = {
    "standings": StandingsTab,
    "share": ShareTab,
}


def _find(app: App, query: Query) -> Party:
    if "id" in query:
        if named := app.store.get(PARTIES, query["id"]):
            return named
        app.notify(_("That party is not saved on this device."))
    latest = next(iter(all_parties(app.store)), None)
    going = latest if latest and ("at" in query or not has_ended(app, latest)) else None
    if "contest" not in query or (going and going.is_contest):
        return going or with_family(new_party(app, latest), family_of(app.store))
    if going and not going.begun:
        contest = as_contest(going, int(app.host.now().timestamp()))
        app.store.put(PARTIES, contest.id, contest)
        return contest
    # An evening that has begun is left as it is, among the earlier parties.
    return new_contest(app, latest)


def _results(session: PartySession) -> Screen:
    return MatsTab(session) if session.party.is_contest else Scoreboard(session)


def _match(session: PartySession, match: Match) -> Reading:
    party, store, games = session.party, session.app.store, {}
    if match.ready and (why_not := why_not_on_screen(party, match)):
        session.app.notify(why_not)
        return _results(session)
    for teams in seatings(match):
        # A damaged game is set aside here, and the match begins again.
        key = game_key(party, match, teams)
        if opened := (yield from store.opening(PARTY_GAMES, key, checking_saved_game)):
            games[opened[0]] = opened[1]
    saved = match_game(store, party, match)
    if saved is None:
        return FirstThrow(session, match) if match.ready else _results(session)
    # The table can undo a win, so it opens a won game only while nothing follows from it.
    won = match.score and saved.saved_game.over
    if not (match.ready or (won and not set_aside(party, taken_back(party, match, 0), match.key))):
        return _results(session)
    take_to_screen(session, match)
    return Table(PartyGame(session, match, saved, games.get(saved.saved_game)))


def _setup(session: PartySession, at: str) -> Screen:
    if not session.party.teams or at not in ("teams", "draw"):
        return Names(session)
    return ContestDraw(session) if at == "draw" and session.party.is_contest else TeamDraw(session)


def _party(app: App, query: Query) -> Screen:
    at = query.get("at", "")
    if at == "hall":
        return Hall(PartySession(app, _find(app, query)))
    file_all_games(app.store, app.host.now())
    session = PartySession(app, _find(app, query))
    party = session.party
    if at == "rules" and party.teams:
        return OurRules(session)
    if not party.begun:
        return _setup(session, at)
    if at == "print":
        return PartyPrinting(session)
    if at == "people":
        return People(session)
    if at == "awards" and schedule(party).over:
        return Awards(session)
    if at in _DESK_TABS and party.is_contest:
        return _DESK_TABS[at](session)
    match = schedule(party).find(query.get("game", ""))
    return open_sliced(app, _match(session, match)) if match else _results(session)


ROUTES: dict[str, Route] = {"party": _party, "party/standings": SharedStandings}
