"""What a party's teams, matches and awards are called."""

from collections.abc import Iterable
from datetime import date

from yut.core.bidi import isolate
from yut.core.i18n import N_, _, ngettext, pgettext
from yut.play.party.awards import Award, Feat
from yut.play.party.party import KNOCKOUT, Party
from yut.play.party.series import DECIDER, FINAL, THIRD, Match
from yut.ui.party.mascots import MASCOTS

_SERIES = {
    "1": N_("One game"),
    "3": N_("Best of three"),
    "5": N_("Best of five"),
    KNOCKOUT: N_("Knockout"),
}
_ROUNDS = {16: N_("Round of 16"), 8: N_("Quarter-final"), 4: N_("Semi-final")}
_MATCHES = {DECIDER: N_("Deciding game"), FINAL: N_("Final"), THIRD: N_("For third place")}

# A title for doing the most of something, and one for just doing it.
_TITLES: dict[Feat, tuple[str, str]] = {
    "catches": (N_("Most catches"), N_("Sharp eyes")),
    "back-dos": (N_("Back-do royalty"), ""),
    "chain": (N_("The longest chain"), ""),
    "comeback": (N_("The comeback"), ""),
    "luck": (N_("The luckiest"), ""),
    "big-throws": (N_("Golden hands"), N_("Good hands")),
    "stack": (N_("The tallest stack"), N_("Better together")),
    "caught": (N_("Never gave up"), ""),
    "home": ("", N_("Safely home")),
    "steps": ("", N_("Step by step")),
    "games": ("", N_("Good sports")),
}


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


def day_name(day: date) -> str:
    return _("{year}-{month:02}-{day:02}", year=day.year, month=day.month, day=day.day)


def award_title(award: Award) -> str:
    title = _(_TITLES[award.feat][not award.most])
    return _("{award} (shared)", award=title) if award.shared else title


def award_reason(award: Award) -> str:
    n = award.n
    reason = {
        "catches": ngettext("caught {n} horse", "caught {n} horses", n),
        "back-dos": ngettext("{n} back-do", "{n} back-dos", n),
        "chain": _("{n} throws in one turn", n=n),
        "comeback": _("won from {n} steps behind", n=n),
        "luck": _("the sticks were kindest to them"),
        "big-throws": ngettext("yut or mo {n} time", "yut or mo {n} times", n),
        "stack": _("{n} horses in one stack", n=n),
        "caught": _("{n} horses caught, and played on", n=n),
        "home": ngettext("brought {n} horse home", "brought {n} horses home", n),
        "steps": ngettext("went {n} step", "went {n} steps", n),
        "games": ngettext("played {n} game", "played {n} games", n),
    }[award.feat]
    return f"{isolate(award.member)} · {reason}" if award.member else reason
