"""`#/party` is the party under way, or its set-up. `at`, `game` and `id` lead further in."""

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.party.evening import Evening, new_party
from yut.app.party.gathering import Drawing, Names, People
from yut.app.party.match import FirstThrow, PartyGame
from yut.app.party.rules import OurRules
from yut.app.party.score import Scoreboard
from yut.app.party.souvenir import Awards
from yut.app.party.status import has_ended
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.app.table.screen import Table
from yut.core.i18n import _
from yut.play.party.party import Party
from yut.play.party.series import Match, can_take_back, find_match, is_over
from yut.play.party.shelves import PARTIES, all_parties
from yut.play.party.sittings import PARTY_GAMES, file_games, game_key, saved_game, seatings
from yut.play.table.sitting import checking_sitting


def _find(app: App, query: Query) -> Party:
    if "id" in query:
        if named := app.store.get(PARTIES, query["id"]):
            return named
        app.notify(_("That party is not saved on this device."))
    latest = next(iter(all_parties(app.store)), None)
    if latest and ("at" in query or not has_ended(app, latest)):
        return latest
    return new_party(app, latest)


def _match(evening: Evening, match: Match) -> Reading:
    party, store, games = evening.party, evening.app.store, {}
    for teams in seatings(match):
        # A damaged game is set aside here, and the match begins again.
        key = game_key(party, match, teams)
        if opened := (yield from store.opening(PARTY_GAMES, key, checking_sitting)):
            games[opened[0]] = opened[1]
    saved = saved_game(store, party, match)
    if saved is None:
        return FirstThrow(evening, match) if match.ready else Scoreboard(evening)
    if not (match.ready or (saved.sitting.over and can_take_back(party, match.key))):
        return Scoreboard(evening)
    return Table(PartyGame(evening, match, saved, games.get(saved.sitting)))


def _party(app: App, query: Query) -> Screen:
    file_games(app.store, app.host.now())
    evening = Evening(app, _find(app, query))
    party, at = evening.party, query.get("at")
    if at == "rules" and party.teams:
        return OurRules(evening)
    if not party.guests.begun:
        return Drawing(evening) if at == "teams" and party.teams else Names(evening)
    if at == "people":
        return People(evening)
    if at == "awards" and is_over(party):
        return Awards(evening)
    match = find_match(party, query.get("game", ""))
    return open_sliced(app, _match(evening, match)) if match else Scoreboard(evening)


SHELVES = (PARTIES, PARTY_GAMES)

ROUTES: dict[str, Route] = {"party": _party}
