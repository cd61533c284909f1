"""A contest's draw and results as a code for a link, with no person's name. A permanent format.

`yut.play.packing` packs [id, time, title, team names, the fields of `Draw`], and a byte for each
pair of teams: 0-1, 0-2, … 1-2, …. A tie in a group goes to the lower draw(id, "lot", team + 1).
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import combinations

from yut.core.i18n import N_
from yut.core.names import clean_name
from yut.features.party.model.entries import NO_SHOW, ResultEntry
from yut.features.party.model.matches import Match
from yut.features.party.model.party import LONGEST_TITLE, Draw, Guests, Heading, Mats, Party
from yut.features.party.model.results import by_hand
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import check_draw, read_draw
from yut.features.party.model.teams import Team
from yut.play.packing import CodeKind, pack
from yut.play.store import DAMAGE, expect

_KIND = CodeKind(
    "standings",
    1,
    N_("This link to the standings was cut short. Ask for it again."),
    N_("This link to the standings is damaged. Ask for it again."),
    N_("These standings are from a newer version of the game."),
)
# Each pair of teams has a byte: its low four bits for a group's match, its high for a knockout's.
_PLAYED, _HIGHER_WON, _WALKOVER = 1, 2, 4


def _shift(match: Match) -> int:
    return 4 * (match.group is None)


def _pairs(party: Party) -> Iterator[tuple[int, ...]]:
    return combinations(range(len(party.teams)), 2)


def encode(party: Party, now: datetime) -> str:
    outcomes = dict.fromkeys(_pairs(party), 0)
    for match in schedule(party).played:
        pair, walkover = tuple(sorted(match.known)), bool(match.score and match.score.walkover)
        outcome = _PLAYED + _HIGHER_WON * (match.winner == pair[1]) + _WALKOVER * walkover
        outcomes[pair] += outcome << _shift(match)
    teams, time = [team.name for team in party.teams], f"{now:%Y-%m-%dT%H:%M}"
    head = [party.id, time, party.heading.title, teams, party.draw]
    return pack(_KIND.newest, head, bytes(outcomes.values()))


def _with_results(party: Party, outcomes: dict[tuple[int, ...], int]) -> Party:
    """A round at a time, since each round says who meets in the next."""
    while True:
        entries = dict(party.entries)
        for match in schedule(party).ready:
            pair = tuple(sorted(match.known))
            if (outcome := outcomes[pair] >> _shift(match)) & _PLAYED:
                order = pair[::-1] if outcome & _HIGHER_WON else pair
                result = by_hand(party, order, NO_SHOW if outcome & _WALKOVER else "")
                entries[match.key] = (ResultEntry(0, match.key, result),)
        if len(entries) == len(party.entries):
            return party
        party = replace(party, entries=entries)


def decode(code: str) -> tuple[Party, datetime]:
    """With the time on the organiser's clock when the code was made."""
    head, outcomes = _KIND.unpack(code)
    try:
        name, time, title, names, drawn = json.loads(head)
        made = datetime.fromisoformat(time)
        teams = tuple(Team(name=clean_name(expect(each, str))) for each in expect(names, list))
        guests = Guests(teams, read_draw(dict(zip(Draw._fields, drawn, strict=True))))
        heading, mats = Heading(clean_name(expect(title, str), LONGEST_TITLE)), Mats(1)
        check_draw(guests, mats)
        party = Party(expect(name, str), made.date(), guests=guests, heading=heading, mats=mats)
        if not party.begun:
            raise ValueError(drawn)
        return _with_results(party, dict(zip(_pairs(party), outcomes, strict=True))), made
    except DAMAGE:
        raise _KIND.damaged() from None
