"""Awards are true of the games, and the picture holds all that it is given."""

import random
from collections import Counter
from datetime import date
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from tests.features.party.parties import party_of, with_result
from tests.playing import sit
from yut import Game
from yut.core.slices import finish
from yut.features.party.model.awards import party_awards
from yut.features.party.model.entries import GameResult
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import Team
from yut.features.party.views.awards import of_party
from yut.play import replay
from yut.play.seats import Seat
from yut.race.rules import RULE_SETS
from yut.shared.souvenir.model import Award, game_awards
from yut.shared.souvenir.views.picture import picture_of
from yut.shared.souvenir.views.souvenir import of_game

SEATS = (Seat(members=("Al", "Bo")), Seat(members=("Cy", "Di")))
TURNS = (
    "throw:geol geol:w-3",
    "throw:geol geol:w-3 throw:yut throw:do yut:3-7 do:7-8",
    "throw:back",
    "throw:back back:8-7",
    "throw:back",
    "throw:do do:7-8",
    "throw:mo throw:mo throw:mo throw:mo throw:gae mo:w-5 mo:w-5 mo:5-24 mo:24-19 gae:19-h",
)


def scripted():
    game = Game(seed="a", horses=2)
    for action in " ".join(TURNS).split():
        game.play(action)
    return game


def at_random(seed, rules="family", **options):
    game, choice = Game(rules, seed=seed, **options), random.Random(seed).choice
    while game.winner is None:
        game.play(choice(game.actions()))
    return game


def test_the_awards_of_a_game_worked_by_hand():
    game = scripted()
    assert game.winner == 0
    assert game_awards(game, SEATS, (-250, 250)) == [
        Award("catches", 1, 1),
        Award("back-dos", 0, 2),
        Award("chain", 0, 5, member="Bo"),
        Award("comeback", 0, 8),
        Award("luck", 1, 250),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_every_team_has_an_award_and_the_counts_agree_with_the_states(seed):
    game = at_random(seed, sides=4, horses=2, pond=7, foal=3, leap=4)
    awards = game_awards(game, (Seat(),) * 4, ())
    assert {award.team for award in awards} == {0, 1, 2, 3}
    caught, states = Counter(), [*(played.before for played in game.history), game.state]
    for before, after in pairwise(states):
        caught[before.turn] += sum(
            now.waiting - then.waiting
            for then, now in zip(before.rivals(before.turn), after.rivals(before.turn), strict=True)
        )
    most = max(caught.values())
    assert {(award.team, award.n) for award in awards if award[0] == "catches" and award.most} == {
        (side, n) for side, n in caught.items() if n == most
    }


def test_a_party_adds_up_each_teams_games_whichever_side_it_had():
    code, lineups = replay.encode(scripted(), SEATS), tuple(seat.members for seat in SEATS)
    scores = [
        GameResult((2, 0), (1, 2), lineups, code, (4, 3), (300, -300)),
        GameResult((2, 1), (1, 2), lineups, code, (4, 3), (-100, 100)),
        GameResult((3, 1), (1, 2), ((), ())),
    ]
    awards = finish(party_awards(scores, 4))
    assert Award("catches", 0, 1, shared=True) in awards
    assert Award("luck", 2, 200) in awards
    assert awards[-1] == Award("games", 3, 1, most=False)
    scores[1] = scores[1]._replace(luck=())
    assert "luck" not in [award.feat for award in finish(party_awards(scores, 4))]


def lines_of(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter() if each.text]


def test_the_picture_of_the_largest_party_names_everyone():
    party = party_of(16, "knockout")
    teams = tuple(Team(tuple(f"{'긴' * 20}{n:02}-{i}" for i in range(4))) for n in range(16))
    party = party.with_guests(2, teams=teams)
    while coming := schedule(party).ready:
        party = with_result(party, *coming[0].teams)
    awards = finish(party_awards(schedule(party).scored.values(), 16))
    lines = lines_of(picture_of(of_party(party, awards)))
    assert {name for team in teams for name in team.members} <= set(" ".join(lines).split())
    assert Counter(lines)["9th"] == 8


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_rule_sets_game_has_a_picture(rules):
    game, seats = at_random(1, rules), (Seat(), Seat("grandma"))
    souvenir = of_game(game, seats, game_awards(game, seats, ()), date(2027, 2, 7))
    assert souvenir.entries[0].name == ("Me", "Grandma")[game.winner]
    assert {"Me", "Grandma", "2nd"} <= set(lines_of(picture_of(souvenir)))


@pytest.mark.parametrize("online", [True, False])
def test_an_end_card_shares_a_picture_with_the_replay_link(online):
    app, host = sit("0,h/w,w do")
    host.online = online
    app.act("do:0-h")
    app.press("share-game")
    app.press("share-game")
    host.wait()
    [picture] = host.pictures
    assert "Winner" in lines_of(picture)
    assert "Making the picture" not in host.text()
    app.press("copy-file")
    app.open("#" + host.copied[-1].partition("#")[2])
    assert host.title == "Review"
