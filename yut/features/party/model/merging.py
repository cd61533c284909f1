"""Two copies of a party as one, from two devices or two tabs."""

from dataclasses import replace
from typing import Any

from yut.features.party.model.entries import joined
from yut.features.party.model.party import Guests, Party
from yut.features.party.model.people import known, named
from yut.features.party.model.teams import MOST_PEOPLE, everyone, move


def _with_arrivals(guests: Guests, copy: Party) -> Guests:
    """With the teams and people that have come on the other device, and are unheard of here."""
    same_draw = copy.draw._replace(order=()) == guests.draw._replace(order=())
    if not copy.begun or not (same_draw or len(copy.teams) == len(guests.teams)):
        return guests
    if late := copy.teams[len(guests.teams) :]:
        teams = (*guests.teams, *(team._replace(members=()) for team in late))
        guests = guests._replace(teams=teams, draw=copy.draw)
    teams, new = guests.teams, known(copy.guests) - known(guests)
    for number, team in enumerate(copy.teams):
        room = MOST_PEOPLE - len(everyone(teams))
        if arrivals := [person for person in team.members if person in new][:room]:
            teams = move(teams, arrivals, number)
    away = (*guests.away, *(person for person in copy.guests.away if person in new))
    return named(guests._replace(teams=teams, away=away), ((p, copy.name(p)) for p in new))


def _rank(party: Party, part: str) -> tuple[int, int, str]:
    # The text settles equal stamps.
    text = repr(getattr(party, part))
    return party.stamps.get(part, -1), len(text), text


def merge(mine: Party, theirs: Party) -> Party:
    """Every entry of both. Each other part is taken from the copy that changed it later."""

    def later(part: str) -> Any:
        return getattr(max(mine, theirs, key=lambda party: _rank(party, part)), part)

    other, lead = sorted(
        (mine, theirs),
        key=lambda party: (party.begun, _rank(party, "guests"), _rank(party, "mats")),
    )
    same_start = lead.begun and lead.draw.begun == other.draw.begun
    merged = Party(
        mine.id,
        max(mine.day, theirs.day),
        guests=_with_arrivals(lead.guests, other),
        mats=later("mats") if same_start else lead.mats,
        entries={
            key: joined(mine.entries.get(key, ()), theirs.entries.get(key, ()))
            for key in {*mine.entries, *theirs.entries}
        },
        stamps={
            part: max(mine.stamps.get(part, 0), theirs.stamps.get(part, 0))
            for part in {*mine.stamps, *theirs.stamps}
        },
        **{part: later(part) for part in ("name_list", "house", "cards", "heading", "tasks_done")},
    )
    # Undo would take away what the other copy brought, so its steps last only if that is nothing.
    whole = (copy.steps for copy in (mine, theirs) if replace(copy, steps=()) == merged)
    return replace(
        merged, steps=max(whole, key=lambda steps: (len(steps), repr(steps)), default=())
    )
