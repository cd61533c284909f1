"""Names, teams, series and merges, with no screen."""

import json
from collections import Counter
from datetime import date
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.features.party.parties import party_of, with_result
from yut.core.errors import YutError
from yut.features.party.model.cards import check_cards, draw_card, read_cards
from yut.features.party.model.entrants import gather
from yut.features.party.model.entries import GameResult
from yut.features.party.model.party import Party
from yut.features.party.model.results import with_choice
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES
from yut.features.party.model.teams import Team, arrive, deal, everyone, regather, usual_count
from yut.play.lists.reader import read_list
from yut.play.lists.typed import NameList


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "few-names"),
        ("Mina", "few-names"),
        (" ".join(f"n{i}" for i in range(513)), "many-names"),
        ("a, b" + " " * 50_000, "long-list"),
    ],
)
def test_a_list_that_cannot_make_a_party(text, code):
    with pytest.raises(YutError) as caught:
        gather(Party("1", date.min), read_list(NameList(text)).listed, "seed", 0)
    assert caught.value.code == code


def test_the_usual_number_of_teams():
    assert [usual_count(n) for n in (2, 8, 11, 16, 20, 64, 128, 512)] == [2, 2, 3, 4, 4, 8, 32, 64]


@pytest.mark.parametrize("count", [2, 3, 5, 16])
def test_a_deal_is_even_and_drops_nobody(count):
    names = read_list(NameList(" ".join(f"n{i}" for i in range(64)))).names
    teams = deal(regather((Team(name="Kept"), Team()), names, "a"), count, "b")
    sizes = [len(team.members) for team in teams]
    assert (len(teams), teams[0].name) == (count, "Kept")
    assert sorted(everyone(teams)) == sorted(names)
    assert max(sizes) - min(sizes) <= 1
    assert teams != deal(teams, count, "c")


def test_a_changed_list_moves_nobody_who_is_still_on_it():
    teams = (Team(("Al", "Bo")), Team(("Cy", "Di")))
    assert regather(teams, ["Di", "Bo", "Al", "Ed"], "a") == (teams[0], Team(("Di", "Ed")))


def test_an_arrival_joins_people_who_are_still_playing():
    teams = (Team(who="grandma"), Team(("Al",)), Team(("Bo", "Cy")))
    assert arrive(teams, ["Di"], playing={0, 2})[2].members == ("Bo", "Cy", "Di")


def test_the_next_game_begins_with_whoever_has_not_thrown():
    party = party_of(2, "3")
    score = GameResult((1, 0), (1, 2), (("a1", "b1"), ("a0", "b0")), "code", (4, 3))
    party = party.with_score("game-1", score, 0)
    assert (party.lineup(0), party.lineup(1)) == (("b0", "a0"), ("a1", "b1"))


def played(teams, kind, *orders):
    party = party_of(teams, kind)
    for order in orders:
        assert not schedule(party).over
        party = with_result(party, *order)
    assert schedule(party).over
    return party


def test_a_series_ends_when_the_leader_cannot_be_caught():
    assert schedule(played(2, "1", (1, 0))).places == {1: 1, 0: 2}
    assert schedule(played(2, "3", (0, 1), (0, 1))).places == {0: 1, 1: 2}
    assert schedule(played(2, "5", *[(0, 1), (1, 0)] * 2, (1, 0))).places == {1: 1, 0: 2}


def test_leaders_who_are_level_play_a_deciding_game():
    party = played(4, "3", (0, 1, 2, 3), (1, 0, 2, 3), (2, 3, 0, 1), (2, 1, 0))
    assert schedule(party).matches[-1][:2] == ("decider", (0, 1, 2))
    assert list(schedule(party).places.items()) == [(2, 1), (1, 2), (0, 3), (3, 4)]
    assert schedule(party).came_last == [3]


def test_teams_with_nothing_between_them_share_a_place_and_a_forfeit():
    party = played(3, "3", (0, 1, 2), (0, 2, 1))
    assert schedule(party).places == {0: 1, 1: 2, 2: 2}
    assert schedule(party).came_last == [1, 2]


def test_a_knockout_of_five():
    party = played(5, "knockout", (4, 3), (4, 0), (2, 1), (1, 0), (2, 4))
    assert [match.teams for match in schedule(party).matches if match.bye] == [(0,), (1,), (2,)]
    assert list(schedule(party).scored) == ["of8-2", "of4-1", "of4-2", "third", "final"]
    assert list(schedule(party).places.items()) == [(2, 1), (4, 2), (1, 3), (0, 4), (3, 5)]
    assert schedule(party).came_last == [3]


@pytest.mark.parametrize("teams", range(2, 17))
def test_a_knockout_of_any_size_has_one_team_on_each_step_of_the_podium(teams):
    party = party_of(teams, "knockout")
    while coming := schedule(party).ready:
        party = with_result(party, *reversed(coming[-1].teams), key=coming[-1].key)
    assert len(schedule(party).scored) == teams - 1 + (teams > 3)
    assert list(schedule(party).places.values())[:5] == [1, 2, 3, 4, 5][:teams]
    losses = Counter(match.loser for match in schedule(party).matches)
    assert [team for team in range(teams) if not losses[team]] == [*schedule(party).places][:1]


def test_a_score_does_not_count_for_teams_that_did_not_make_it():
    party = played(3, "knockout", (1, 2), (1, 0))
    changed = with_result(party, 2, 1, key="of4-2")
    assert [match.teams for match in schedule(changed).ready] == [(0, 2)]


def lived(party, steps):
    for now, (what, n) in enumerate(steps, 10):
        coming, done = schedule(party).ready, list(schedule(party).scored)
        if what == "result" and coming:
            match = coming[n % len(coming)]
            party = with_result(party, *match.teams[:: n % 2 or -1], key=match.key)
        elif what == "undo" and done:
            party = party.with_score(done[-1], None, now, party.standing(done[-1]))
        elif what == "choose" and (asking := schedule(party).disputed):
            match = asking[0]
            party = with_choice(party, match, match.results[n % 2], now)
        elif what == "cards":
            party = party.with_parts(now, cards=f"card {n}")
        elif what == "arrive":
            teams = arrive(party.teams, [f"guest {n}"])
            party = party.with_guests(now, teams=teams)
    return party


STEPS = st.lists(
    st.tuples(
        st.sampled_from(["result", "result", "undo", "choose", "cards", "arrive"]),
        st.integers(0, 5),
    ),
    max_size=6,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(STEPS, STEPS, STEPS)
def test_two_copies_merge_alike_in_either_order(shared, here, there):
    start = lived(party_of(6, "knockout"), shared)
    mine, theirs = lived(start, here), lived(start, there)
    merged = PARTIES.merge(mine, theirs)
    assert merged == PARTIES.merge(theirs, mine) == PARTIES.merge(merged, theirs)
    assert PARTIES.merge(start, mine) == mine
    assert PARTIES.read(json.loads(json.dumps(PARTIES.write(merged)))) == merged
    assert not schedule(PARTIES.merge(start, mine)).disputed
    for copy in (mine, theirs):
        assert all({*each} <= {*merged.entries[key]} for key, each in copy.entries.items())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), STEPS), max_size=6))
def test_three_devices_end_with_the_same_results_and_an_answer_holds(visits):
    copies = [party_of(4, "knockout")] * 3
    backups = [*copies]
    for here, there, steps in visits:
        copies[here] = lived(PARTIES.merge(copies[here], copies[there]), steps)
        backups.append(copies[here])
    merged = reduce(PARTIES.merge, backups)
    assert merged.entries == reduce(PARTIES.merge, reversed(copies)).entries
    answered = lived(merged, [("choose", 0)] * 4)
    assert not schedule(answered).disputed
    for backup in backups:
        assert schedule(PARTIES.merge(backup, answered)).matches == schedule(answered).matches


def test_no_card_comes_twice_before_the_pack_runs_out():
    cards = read_cards(None)
    assert sorted(draw_card(cards, "seed", n) for n in range(20)) == sorted(set(cards))
    assert len({draw_card(cards, "seed", 3, passed) for passed in range(20)}) == 20
    assert draw_card(["Sing"], "seed", 3, 1) == "Sing"
    assert read_cards(" Sing \n\n<b>Bow</b>") == ["Sing", "<b>Bow</b>"]
    assert read_cards("\u200b") == cards


@pytest.mark.parametrize("typed", ["x" * 121, "x\n" * 61])
def test_too_many_cards_or_too_long_a_one(typed):
    with pytest.raises(YutError, match="60 cards of up to 120"):
        check_cards(typed)


def test_a_merge_keeps_those_who_arrived_on_either_device():
    party = party_of(2, "3")

    def joined(name, now):
        return party.with_guests(now, teams=arrive(party.teams, [name]))

    here, there = joined("Early", 100), joined("Late", 200)
    merged = PARTIES.merge(here, there)
    assert {"Early", "Late"} <= set(everyone(merged.teams))
    assert merged == PARTIES.merge(there, here) == PARTIES.merge(merged, there)
