"""One Undo for whatever is done to a party once it has begun. It is saved with the party."""

from dataclasses import replace

from yut.features.party.model.entries import new_entry
from yut.features.party.model.party import Change, Guests, Party, Step, Undone
from yut.features.party.model.people import known
from yut.features.party.model.results import settle

MOST_STEPS = 30
# These come a letter at a time, and are undone as one.
_TYPED = ("team-name", "person-name", "cards", "heading")


def record(before: Party, after: Party, change: Change, now: int) -> Party:
    """The party after a change and all that follows from it, as one step."""
    after = settle(after, now)
    if not after.begun:
        return after
    latest = before.steps[-1].change if before.steps else None
    if change == latest and change.kind in _TYPED:
        return after
    history = before.entries.get
    results = tuple(
        (key, tuple(entry.id for entry in before.standing(key)))
        for key, entries in after.entries.items()
        if entries is not history(key)
    )
    guests = None if after.guests == before.guests else before.guests
    rules = before.house, before.cards
    other_rules = rules != (after.house, after.cards)
    heading = None if after.heading == before.heading else before.heading
    if not (results or guests or other_rules or heading or after.mats != before.mats):
        return after
    step = Step(change, before.mats, guests, results, rules if other_rules else None, heading)
    return replace(after, steps=(*before.steps, step)[-MOST_STEPS:])


def _with_standing(party: Party, key: str, ids: tuple[str, ...], now: int) -> Party:
    """By adding to the match's history, so that no older copy can undo the Undo."""
    wanted = [entry for entry in party.entries.get(key, ()) if entry.id in ids]
    if unwanted := [entry for entry in party.standing(key) if entry not in wanted]:
        party = party.with_score(key, None, now, unwanted)
    # Naming all that has gone gives each result an id that the match has not had before.
    gone = [entry for entry in party.entries.get(key, ()) if entry not in party.standing(key)]
    for entry in wanted:
        if entry in gone:
            party = party.with_entry(key, new_entry(entry.at, entry.score, gone), now)
    return party


def _with_earlier_guests(party: Party, guests: Guests, now: int) -> Party:
    """It notes what goes, since a merge takes whatever it has never heard of for an arrival."""
    never_came = sorted(known(party.guests) - known(guests))
    undone = Undone(
        () if guests.draw.begun else (party.draw.begun,),
        tuple(team.came_as for team in party.teams[len(guests.teams) :] if team.came_as),
    )
    party = party.with_parts(now, guests=guests._replace(removed=(*guests.removed, *never_came)))
    return replace(party, undone=party.undone.union(undone))


def game_lost_by_undo(party: Party) -> str:
    """The id of the result that Undo would take back, if its game was played on the screen."""
    played = (
        entry.id
        for step in party.steps[-1:]
        for key, ids in (step.results if step.change.kind == "won" else ())
        for entry in party.standing(key)
        if entry.score and entry.score.replay and entry.id not in ids
    )
    return next(played, "")


def undo(party: Party, now: int) -> Party:
    *earlier, step = party.steps
    for key, ids in step.results:
        party = _with_standing(party, key, ids, now)
    if step.guests:
        party = _with_earlier_guests(party, step.guests, now)
    if step.heading:
        party = party.with_parts(now, heading=step.heading)
    if step.rules:
        house, cards = step.rules
        party = party.with_parts(now, house=house, cards=cards)
    return replace(party.with_parts(now, mats=step.mats), steps=tuple(earlier))
