"""What a party's teams, matches and awards are called."""

from collections.abc import Iterable

from yut.core.bidi import isolate
from yut.core.i18n import N_, _, pgettext
from yut.features.party.model.party import KNOCKOUT, Party
from yut.features.party.model.series import DECIDER, FINAL, THIRD, Match
from yut.features.party.views.mascots import MASCOTS

_SERIES = {
    "1": N_("One game"),
    "3": N_("Best of three"),
    "5": N_("Best of five"),
    KNOCKOUT: N_("Knockout"),
}
_ROUNDS = {16: N_("Round of 16"), 8: N_("Quarter-final"), 4: N_("Semi-final")}
_MATCHES = {DECIDER: N_("Deciding game"), FINAL: N_("Final"), THIRD: N_("For third place")}


def team_name(party: Party, team: int) -> str:
    return isolate(party.teams[team].name) or _(MASCOTS[team][0])


def team_names(party: Party, teams: Iterable[int]) -> str:
    return ", ".join(team_name(party, team) for team in teams)


def series_name(series: str) -> str:
    return _(_SERIES[series])


def match_name(match: Match) -> str:
    if match.key in _MATCHES:
        return _(_MATCHES[match.key])
    return _("Game {n}", n=match.round) if match.key.startswith("game") else _(_ROUNDS[match.round])


def versus(party: Party, match: Match) -> str:
    return pgettext("between two teams", " v ").join(team_name(party, t) for t in match.known)
