"""What a party's teams, matches and changes are called."""

from collections.abc import Iterable
from string import ascii_uppercase

from yut.core.bidi import isolate
from yut.core.i18n import N_, _, join_list, pgettext
from yut.features.party.model.matches import FINAL, THIRD, Match
from yut.features.party.model.party import (
    GROUPS,
    KNOCKOUT,
    ROUND_ROBIN,
    SCREEN,
    Change,
    ChangeKind,
    Party,
)
from yut.features.party.model.schedule import schedule
from yut.features.party.model.series import is_decider
from yut.features.party.views.mascots import MASCOTS

_FORMATS = {
    "1": N_("One game"),
    "3": N_("Best of three"),
    "5": N_("Best of five"),
    KNOCKOUT: N_("Knockout"),
    GROUPS: N_("Groups, then a knockout"),
    ROUND_ROBIN: N_("Round robin"),
}
_ROUNDS = {8: N_("Quarter-final"), 4: N_("Semi-final")}
_MATCHES = {FINAL: N_("Final"), THIRD: N_("For third place")}
_CHANGES: dict[ChangeKind, str] = {
    "start": N_("the start"),
    "won": N_("{team} won"),
    "no-show": N_("{team} did not come"),
    "correct": N_("a changed result"),
    "take-back": N_("a result taken back"),
    "longer": N_("a longer series"),
    "mats": N_("the number of mats"),
    "screen": N_("where a match is played"),
    "arrive": N_("an arrival"),
    "leave": N_("going home"),
    "remove": N_("a removal"),
    "move": N_("a move between teams"),
    "person-name": N_("a new name"),
    "team-name": N_("a new name"),
    "team": N_("a change to {team}"),
    "here": N_("{team} is here"),
    "late": N_("{team} is not here yet"),
    "withdrawn": N_("{team} withdrew"),
    "rules": N_("Our rules"),
    "cards": N_("Task cards"),
    "heading": N_("a new name"),
}


def animal_name(team: int) -> str:
    """Past the last animal, they come round again with a number."""
    time, animal = divmod(team, len(MASCOTS))
    return f"{_(MASCOTS[animal][0])} {time + 1}" if time else _(MASCOTS[animal][0])


def plain_team_name(party: Party, team: int) -> str:
    """To compare or to store. `team_name` is for showing."""
    return party.teams[team].name or animal_name(team)


def team_name(party: Party, team: int) -> str:
    return isolate(plain_team_name(party, team))


def team_names(party: Party, teams: Iterable[int]) -> str:
    return join_list(team_name(party, team) for team in teams)


def person_name(party: Party, person: str) -> str:
    return isolate(party.name(person))


def format_name(kind: str) -> str:
    return _(_FORMATS[kind])


def party_title(party: Party) -> str:
    usual = _("Yut contest") if party.is_contest else format_name(party.draw.format)
    return isolate(party.heading.title) or usual


def group_name(party: Party, group: int) -> str:
    if party.draw.format == ROUND_ROBIN:
        return format_name(ROUND_ROBIN)
    lettered = party.draw.groups <= len(ascii_uppercase)
    return _("Group {name}", name=ascii_uppercase[group] if lettered else group + 1)


def match_name(party: Party, match: Match) -> str:
    if match.group is not None:
        one_table = party.draw.format == ROUND_ROBIN
        return _("Round {n}", n=match.round) if one_table else group_name(party, match.group)
    if is_decider(match):
        return _("Deciding game")
    if match.key.startswith("game"):
        return _("Game {n}", n=match.round)
    name = _MATCHES.get(match.key) or _ROUNDS.get(match.round)
    return _(name) if name else _("Round of {n}", n=match.round)


def mat_name(mat: int) -> str:
    return _("On the screen") if mat == SCREEN else _("Mat {n}", n=mat)


def versus(party: Party, match: Match) -> str:
    return pgettext("between two teams", " v ").join(team_name(party, t) for t in match.known)


def games_done(party: Party) -> str:
    found = schedule(party)
    return _("Games played: {n:,} of {games:,}", n=len(found.played), games=found.games)


def change_name(party: Party, change: Change) -> str:
    return _(_CHANGES[change.kind], team=team_name(party, change.team or 0))
