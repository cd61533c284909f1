"""Every format, for 2 to 64 teams, through a day of random results, slips and withdrawals."""

import json
import random
from collections import Counter
from datetime import datetime
from itertools import combinations, pairwise

import pytest

from tests.features.party.parties import party_of, with_result
from yut.core.errors import YutError
from yut.core.names import Listed
from yut.features.party.model import results, standings_code
from yut.features.party.model.drawing import by_lot, most_groups
from yut.features.party.model.entrants import admit, with_late_team, with_team_status
from yut.features.party.model.entries import NO_SHOW
from yut.features.party.model.groups import groups_of, qualifiers
from yut.features.party.model.knockout import first_round, rounds
from yut.features.party.model.mats import calls, minutes_needed, on_screen, up_next
from yut.features.party.model.party import SERIES, Change
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES
from yut.features.party.model.teams import HERE, LATE, STATUSES, with_status
from yut.features.party.model.undo import record, undo

EVERY_SIZE = range(2, 65)
# A round robin of 64 has 2,016 games. Of a long day, only so many steps are taken one by one.
MOST_STEPS = 30


def state(party):
    """All that Undo must bring back."""
    found = [(match.key, match.teams, match.score) for match in schedule(party).matches]
    return found, party.guests._replace(removed=()), party.mats


def drawn(kind, teams, chance):
    if kind in SERIES:
        return party_of(teams, kind)
    groups = chance.randint(max(teams // 6, 1), most_groups(teams))
    through = chance.randint(1, 2) if groups > 1 else 2
    third = chance.random() < 0.5
    party = party_of(teams, kind, chance.randint(1, 12), groups=groups, through=through)
    party = by_lot(party.with_draw(1, third_place=third), str(teams), 1)
    return results.settle(party.with_mats(1, calls=()), 1)


def shuffled(match, chance):
    return chance.sample(match.known, len(match.known))


def something_happens(party, chance):
    found, what = schedule(party), chance.random()
    team = chance.randrange(len(party.teams))
    if what < 0.12 and found.played:
        match = chance.choice(found.played)
        return results.with_result(party, match, shuffled(match, chance), 0)
    if what < 0.17 and found.played:
        return results.taken_back(party, chance.choice(found.played), 0)
    if what < 0.29 and (team in found.still_playing or party.teams[team].status != HERE):
        return with_team_status(party, team, chance.choice(STATUSES), 0)
    if what < 0.32 and party.is_contest:
        return party.with_mats(0, total=chance.randint(1, 12))
    if what < 0.36:
        try:
            return admit(
                party, [Listed(f"late {len(party.teams)}", ("a0",))], [""] * len(party.teams), 0
            )
        except YutError:
            return party
    if what < 0.39 and party.is_contest and (waiting := [*up_next(party, calls(party))]):
        return on_screen(party, chance.choice(waiting), 0)
    if not found.ready:
        return party
    called = [found.find(call.match) for call in calls(party)]
    match = chance.choice(called or found.ready)
    return results.with_result(party, match, shuffled(match, chance), 0, NO_SHOW * (what > 0.95))


def check_mats(party):
    called, found = party.mats.calls, schedule(party)
    playing = [team for call in called for team in call.teams]
    used = [call.mat for call in called if call.mat]
    assert len({*playing}) == len(playing) and len({*used}) == len(used)
    assert all(party.teams[team].status == HERE for team in playing)
    assert {call[1:] for call in called} <= {match[:2] for match in found.ready}
    if party.is_contest and len(used) < party.mats.total:
        assert all(
            {*match.teams} & {*playing, *with_status(party.teams, LATE)} for match in found.ready
        )


def to_the_end(party, chance):
    """A round at a time."""
    while coming := schedule(party).ready:
        entries = dict(party.entries)
        for match in coming:
            score = results.by_hand(party, shuffled(match, chance))
            entry = results.new_entry(party.changed, score)
            entries[match.key] = (*entries.get(match.key, ()), entry._replace(id=f"end-{entry.id}"))
        party = results.settle(party.with_parts(0, entries=entries), 0)
    return party


def check_places(party):
    found = schedule(party)
    places = list(found.places.values())
    assert found.over and sorted(found.places) == list(range(len(party.teams)))
    assert places.count(1) == 1 and places == [1 + places.index(place) for place in sorted(places)]
    if found.bracket:
        final = found.bracket[-1]
        assert list(found.places)[:2] == [final.winner, final.loser]


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [
        *((kind, [2, 3, 4] * 8) for kind in SERIES),
        *((kind, EVERY_SIZE) for kind in ("knockout", "groups", "round-robin")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_everyone_is_placed_nobody_is_on_two_mats_and_undo_restores(kind, sizes):
    chance = random.Random(kind)
    for teams in sizes:
        party, before = drawn(kind, teams, chance), []
        steps = max(MOST_STEPS // (1 + len(schedule(party).matches) // 150), 6)
        for step in range(steps):
            if step == steps // 2 and teams % 2:
                # So that slips also come late in a long day.
                party, before = to_the_end(party, chance), []
            was = state(party)
            changed = record(party, something_happens(party, chance), Change("team"), 0)
            if changed.steps is not party.steps:
                before.append(was)
            party = changed
            while before[-1:] and party.steps and chance.random() < 0.2:
                party = undo(party, 0)
                assert state(party) == before.pop()
            check_mats(party)
        if teams < 20:
            assert PARTIES.read(json.loads(json.dumps(PARTIES.write(party)))) == party
        party = to_the_end(party, chance)
        check_places(party)
        if party.is_contest and teams % 5 == 2:
            shared, _made = standings_code.decode(
                standings_code.encode(party, datetime(2026, 12, 25, 12))
            )
            assert schedule(party).places == schedule(shared).places


@pytest.mark.parametrize("teams", EVERY_SIZE)
def test_byes_are_spread_over_the_bracket_and_nobody_has_two(teams):
    first, *later = rounds(schedule(party_of(teams, "knockout", 1)).bracket)
    assert not any(match.bye for ties in later for match in ties)
    for parts in (n for n in (2, 4, 8) if n <= len(first)):
        size = len(first) // parts
        byes = [sum(m.bye for m in first[n : n + size]) for n in range(0, len(first), size)]
        assert max(byes) - min(byes) <= 1


@pytest.mark.parametrize("teams", [2, 3, 8, 13, 64])
def test_in_a_round_robin_all_meet_once_and_nobody_twice_in_a_round(teams):
    found = schedule(party_of(teams, "round-robin", 1)).matches
    assert sorted(tuple(sorted(m.teams)) for m in found) == [*combinations(range(teams), 2)]
    assert max(Counter((m.round, team) for m in found for team in m.teams).values()) == 1


def test_groups_are_even_and_two_from_one_meet_again_only_in_the_final():
    for groups in range(2, 33):
        sizes = [*map(len, groups_of(party_of(64, "groups", 1, groups=groups)))]
        assert max(sizes) - min(sizes) <= 1
        pairs = first_round(qualifiers(groups, 2))
        for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
            assert sorted(each.group for pair in half for each in pair) == [*range(groups)]


def after(party, *wins):
    for winner, loser in wins:
        match = next(m for m in schedule(party).ready if {*m.teams} == {winner, loser})
        party = with_result(party, winner, loser, key=match.key)
    return party


def test_level_teams_are_parted_by_their_own_game():
    party = after(party_of(4, "round-robin", 1), (1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3))
    assert schedule(party).places == {1: 1, 0: 2, 2: 3, 3: 4}


CIRCLE = (0, 1), (1, 2), (2, 0), (0, 3), (1, 3), (2, 3)


def test_level_leaders_of_a_round_robin_play_a_knockout():
    party = after(party_of(4, "round-robin", 1), *CIRCLE)
    assert not schedule(party).over
    assert schedule(after(party, (2, 1), (2, 0))).places == {2: 1, 0: 2, 1: 3, 3: 4}


def test_a_group_that_is_still_level_goes_by_walkovers_given_and_then_by_lot():
    party = after(party_of(4, "groups", 1), *CIRCLE)
    assert [row.by_lot for row in schedule(party).tables[0].rows] == [True, True, True, False]
    lucky = schedule(party).tables[0].rows[0].team
    lost = next(match for match in schedule(party).played if match.loser == lucky)
    party = results.with_result(party, lost, lost.score.ranked, 0, NO_SHOW)
    assert schedule(party).tables[0].rows[2] == (lucky, 3, 2, 1, False)


def test_without_a_match_for_it_third_place_is_shared():
    party = after(party_of(4, "knockout", 1, third_place=False), (0, 3), (1, 2), (1, 0))
    assert schedule(party).places == {1: 1, 0: 2, 2: 3, 3: 3}


def test_a_correction_keeps_every_result_that_it_does_not_touch():
    party = to_the_end(party_of(16, "knockout", 4), random.Random(1))
    champion = next(iter(schedule(party).places))
    first = next(match for match in schedule(party).played if match.winner == champion)
    corrected = results.with_result(party, first, first.score.ranked[::-1], 0)
    lost = results.set_aside(party, corrected, first.key)
    assert all(champion in match.teams or match.key == "third" for match in lost)
    assert len(schedule(corrected).played) == 16 - 4
    again = results.with_result(
        corrected, schedule(corrected).find(first.key), first.score.ranked, 0
    )
    assert schedule(again).scored == schedule(party).scored


def test_a_team_that_goes_home_after_a_walkover_keeps_it():
    party = after(party_of(4, "knockout", 2), (0, 3), (1, 2))
    for team in (0, 1):
        party = results.settle(with_team_status(party, team, "withdrawn", 0), 0)
    assert schedule(party).find("final").winner == 1


def test_a_team_that_comes_back_plays_what_it_had_given_up():
    party = results.settle(with_team_status(party_of(5, "round-robin", 2), 4, "withdrawn", 0), 0)
    assert len(schedule(party).played) == 4
    assert schedule(with_team_status(party, 4, HERE, 0)).played == []


@pytest.mark.parametrize(("teams", "opponent"), [(6, 1), (8, 7)])
def test_a_late_team_takes_a_bye_or_plays_its_way_in(teams, opponent):
    party = party_of(teams, "knockout", 1)
    party = party.with_mats(0, calls=())
    joined = with_late_team(party, "Late", 0)
    assert [m.teams for m in schedule(joined).ready if teams in m.teams] == [(opponent, teams)]


def test_a_late_team_is_refused_once_every_team_has_begun():
    with pytest.raises(YutError, match="no place left for “Late”"):
        with_late_team(party_of(8, "knockout", 4), "Late", 0)


def day_in_waves(party):
    """Who plays in each wave, if all games take as long as one another."""
    waves = []
    while called := party.mats.calls:
        waves.append({team for call in called for team in call.teams})
        for call in called:
            party = results.settle(with_result(party, *sorted(call.teams), key=call.match), 0)
    return waves


@pytest.mark.parametrize(
    ("teams", "mats", "crowded"), [(8, 1, 0), (12, 2, 0), (20, 4, 0), (13, 3, 0.1)]
)
def test_teams_rest_evenly(teams, mats, crowded):
    """With nearly half the teams playing, a few go straight on rather than leave a mat idle."""
    waves, games = day_in_waves(party_of(teams, "round-robin", mats)), Counter()
    for wave in waves:
        games.update(wave)
        # Of an odd number, one sits each round out.
        assert max(games.values()) - min(games[team] for team in range(teams)) <= 2 + teams % 2
    straight_on = sum(len(one & other) for one, other in pairwise(waves))
    assert straight_on <= crowded * games.total()


@pytest.mark.parametrize("kind", ["knockout", "groups", "round-robin"])
@pytest.mark.parametrize(("teams", "mats"), [(5, 1), (12, 6), (20, 3), (21, 16)])
def test_the_estimate_is_near_a_day_of_equal_games(kind, teams, mats):
    party = party_of(teams, kind, mats, groups=teams // 4)
    assert minutes_needed(party) == pytest.approx(20 * len(day_in_waves(party)), rel=0.25)


def test_a_merge_keeps_a_late_team_and_drops_an_undo_that_would_lose_it():
    party = party_of(6, "groups", 1, groups=2)
    there = admit(party, [Listed("Late", ("Al",))], [""] * 6, 10)
    here = record(party, party.with_team(0, 20, name="First"), Change("team-name", 0), 20)
    merged = PARTIES.merge(here, there)
    assert merged == PARTIES.merge(there, here) == PARTIES.merge(merged, there)
    assert (merged.teams[0].name, merged.teams[6][:2]) == ("First", (("Al",), "Late"))
    assert merged.steps == () and PARTIES.merge(party, here).steps == here.steps != ()


@pytest.mark.parametrize("kind", ["round-robin", "groups", "knockout"])
def test_two_devices_different_late_teams_stay_two(kind):
    party = party_of(6, kind, 1, groups=2)

    def with_late(name, now):
        late = admit(party, [Listed(name, (f"{name}-1",))], [""] * 6, now)
        match = next(match for match in schedule(late).ready if 6 in match.teams)
        return results.with_result(late, match, sorted(match.known, reverse=True), now)

    here, there = with_late("East", 20), with_late("West", 10)
    merged = PARTIES.merge(here, there)
    assert merged == PARTIES.merge(there, here) == PARTIES.merge(merged, there)
    assert merged == PARTIES.merge(merged, here)
    assert PARTIES.read(json.loads(json.dumps(PARTIES.write(merged)))) == merged
    renamed = PARTIES.merge(merged, there.with_team(6, 30, name="Far West"))
    for each, west in ((merged, "West"), (renamed, "Far West")):
        late = {team.name: team.members for team in each.teams[6:]}
        assert late == {"East": ("East-1",), west: ("West-1",)}
        won = [(each.teams[score.ranked[0]].members, score.lineups[0]) for score in each.scores]
        assert sorted(won) == [(("East-1",),) * 2, (("West-1",),) * 2]
    assert len(schedule(merged).played) == (2 if kind == "round-robin" else 1)
    assert len(PARTIES.merge(here, with_late("east", 10)).teams) == 7


def test_an_older_copy_does_not_undo_an_undo():
    party = party_of(4, "knockout", 2)
    won = record(party, with_result(party, 0, 3), Change("won", 0), 0)
    came = record(won, admit(won, [Listed("", ("Al",))], [], 0), Change("arrive"), 0)
    assert state(PARTIES.merge(undo(undo(came, 0), 0), came)) == state(party)


def lived(party, chance, steps):
    """Each state of a party in which much is undone."""
    for _ in range(steps):
        if party.steps and chance.random() < 0.35:
            party = undo(party, 0)
        else:
            party = record(party, something_happens(party, chance), Change("team"), 0)
        yield party


@pytest.mark.parametrize("kind", ["3", "knockout", "groups", "round-robin"])
def test_no_earlier_copy_changes_a_party_and_parted_copies_merge_alike(kind):
    chance = random.Random(kind)
    for _ in range(12):
        *earlier, party = lived(drawn(kind, 3 if kind in SERIES else 6, chance), chance, 25)
        assert all(PARTIES.merge(party, copy) == party for copy in earlier)
        *_between, there = lived(chance.choice(earlier), chance, 10)
        merged = PARTIES.merge(party, there)
        assert merged == PARTIES.merge(there, party)
        assert PARTIES.read(json.loads(json.dumps(PARTIES.write(merged)))) == merged


@pytest.mark.parametrize(("kind", "teams"), [("knockout", 27), ("groups", 32), ("round-robin", 14)])
def test_the_match_said_to_be_next_is_the_next_to_be_called(kind, teams):
    party, chance = party_of(teams, kind, 3, groups=teams // 4), random.Random(kind)
    while called := party.mats.calls:
        promised, ending = next(up_next(party, called), None), chance.choice(called)
        ready = {match.key for match in schedule(party).ready}
        party = results.settle(with_result(party, *ending.teams, key=ending.match), 0)
        now = {call.match for call in party.mats.calls}
        # A group that has just ended may bring an earlier match of the bracket, of rested teams.
        assert not promised or promised.key in now or (kind == "groups" and now - ready)


def test_a_late_team_that_a_merge_has_no_room_for_gives_its_result_to_nobody():
    party = party_of(63, "knockout", 1)
    here = admit(party, [Listed("East", ("Eve",))], [""] * 63, 20)
    there = with_result(
        admit(party, [Listed("West", ("Wes",))], [""] * 63, 10), 63, 0, key="of64-1"
    )
    assert schedule(there).find("of64-1").winner == 63
    merged = PARTIES.merge(here, there)
    assert merged.teams[63][:2] == (("Eve",), "East") and merged.guests.away == ("Wes",)
    assert not schedule(merged).played and merged == PARTIES.merge(merged, there)
    assert PARTIES.read(json.loads(json.dumps(PARTIES.write(merged)))) == merged
