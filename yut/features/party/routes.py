"""`#/party` is the party under way, or its set-up. `at`, `game` and `id` lead further in."""

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.i18n import _
from yut.features.party.model.games import PARTY_GAMES, file_games, game_key, saved_game, seatings
from yut.features.party.model.party import Party
from yut.features.party.model.series import Match, can_take_back, find_match, is_over
from yut.features.party.model.storage import PARTIES, all_parties
from yut.features.party.screens.awards import Awards
from yut.features.party.screens.gathering import Names, People, TeamDraw
from yut.features.party.screens.match import FirstThrow, PartyGame
from yut.features.party.screens.rules import OurRules
from yut.features.party.screens.score import Scoreboard
from yut.features.party.screens.session import PartySession, has_ended, new_party
from yut.shared.table.model.saved_game import checking_saved_game
from yut.shared.table.screens.screen import Table


def _find(app: App, query: Query) -> Party:
    if "id" in query:
        if named := app.store.get(PARTIES, query["id"]):
            return named
        app.notify(_("That party is not saved on this device."))
    latest = next(iter(all_parties(app.store)), None)
    if latest and ("at" in query or not has_ended(app, latest)):
        return latest
    return new_party(app, latest)


def _match(session: PartySession, match: Match) -> Reading:
    party, store, games = session.party, session.app.store, {}
    for teams in seatings(match):
        # A damaged game is set aside here, and the match begins again.
        key = game_key(party, match, teams)
        if opened := (yield from store.opening(PARTY_GAMES, key, checking_saved_game)):
            games[opened[0]] = opened[1]
    saved = saved_game(store, party, match)
    if saved is None:
        return FirstThrow(session, match) if match.ready else Scoreboard(session)
    if not (match.ready or (saved.saved_game.over and can_take_back(party, match.key))):
        return Scoreboard(session)
    return Table(PartyGame(session, match, saved, games.get(saved.saved_game)))


def _party(app: App, query: Query) -> Screen:
    file_games(app.store, app.host.now())
    session = PartySession(app, _find(app, query))
    party, at = session.party, query.get("at")
    if at == "rules" and party.teams:
        return OurRules(session)
    if not party.guests.begun:
        return TeamDraw(session) if at == "teams" and party.teams else Names(session)
    if at == "people":
        return People(session)
    if at == "awards" and is_over(party):
        return Awards(session)
    match = find_match(party, query.get("game", ""))
    return open_sliced(app, _match(session, match)) if match else Scoreboard(session)


ROUTES: dict[str, Route] = {"party": _party}
