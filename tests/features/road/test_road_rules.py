"""A run without a screen: its charms, sticks, market and saves."""

import json
from collections import Counter
from itertools import permutations

import pytest

from tools import ROOT
from tools.bench.road_players import Sensible, any_choice, play_run
from yut import Game
from yut.core.errors import IllegalAction, YutError
from yut.core.sticks import Result
from yut.core.sticks import odds as usual_odds
from yut.features.road.model.edition import FIRST
from yut.features.road.model.houses import House
from yut.features.road.model.run import Run, Terms
from yut.features.road.model.saving import replay
from yut.features.road.model.sticks import PLAIN, PLAIN_FOUR, OwnSticks, odds
from yut.features.road.model.storage import RUNS, SavedRun
from yut.features.road.views.art import ART
from yut.play.draws import Draw
from yut.play.versions import later_augments
from yut.race.actions import Fall
from yut.race.augments import AUGMENTS, UNDRAFTED
from yut.race.events import Fired
from yut.race.moves import barred
from yut.race.position import write_position
from yut.race.turn import apply, legal


def after(charms, actions, rule="plain", coins=20):
    """The state and the charms fired after some actions, where a result's name is its throw."""
    run = Run(Terms("test"))
    run.bag, run.results = run.bag._replace(charms=tuple(charms.split()), coins=coins), "www"
    state, fired = run.game_at(House("auntie", FIRST.rules[rule], ())).state, []
    for word in actions.split():
        named = {str(action): action for action in legal(state)}
        assert word in named or "throw" in named, (word, named)
        state, events = apply(state, named.get(word) or Fall(Result[word.upper()]))
        fired += [event.augment for event in events if isinstance(event, Fired)]
    return state, fired


CATCH = "do do:w-1 geol geol:w-3 gae gae:1-3"
STACK = "gae gae:w-2 do do:w-1 gae gae:w-2"
# What is played, and then the position and the throws owed.
FIRINGS = {
    "night-goblin": ("do do:w-1 geol geol:w-3 gae night-goblin:gae", "1,w/3,w back", 0),
    "sieve": ("back", "w,w/w,w back,mo", 1),
    "straw-shoes": ("do do:w-1 geol geol:w-3 back back:1-0", "0,w/3,w -", 2),
    "straw-doll": ("do", "w,w/w,w back,do", 0),
    "baby-sling": ("gae gae:w-2x2", "w,w/2,2 -", 1),
    "tug-rope": (f"{STACK} back back:1-0 do do:2-5", "0,w/5,5 -", 1),
    "five-grains": (STACK, "2,2/1,w -", 2),
    "seesaw": ("gae gae:w-2", "2,w/w,w gae", 0),
    "luck-wrap": (f"{STACK} back back:1-0 do do:2-3", "3,3/0,w gae", 0),
    "fire-can": (CATCH, "3,w/w,w -", 2),
    "nuts": (CATCH, "3,w/w,w geol", 1),
    "falcon": ("geol falcon:geol", "w,w/w,w gae", 0),
    "pitch-pot": ("geol pitch-pot:geol", "w,w/w,w do", 1),
    "heat-seller": ("do do:w-1 do do:w-1 gae gae:1-3", "w,w/3,w -", 3),
    "tiger": (CATCH, "3,w/w,w -", 1),
    "bridge": ("mo do mo:w-5", "5,w/w,w do", 1),
    "kite": ("mo do mo:w-5", "5,w/w,w do,gae", 0),
    "reel": ("yut do yut:w-5", "5,w/w,w do", 0),
    "gong": ("mo do mo:w-5 do:5-20", "20,w/w,w geol", 0),
    "top": ("geol top:geol", "w,w/w,w yut", 0),
    "lucky-pig": ("do do do", "w,w/w,w do,do,do", 0),
    "shaggy-dog": ("gae gae:w-3", "w,w/3,w -", 1),
    "ear-wine": ("gae ear-wine:gae", "w,w/w,w -", 1),
    "nine-greens": ("do do:w-5", "w,w/5,w -", 1),
    "shuttlecock": ("gae", "w,w/w,w do,gae", 0),
    "moon-house": ("yut", "w,w/w,w yut", 2),
    "ox-ring": ("geol", "w,w/w,w yut", 1),
    "mallet": ("mo", "w,w/w,w gae,mo", 1),
    "new-clothes": ("do do", "w,w/w,w do,mo", 0),
    "coin-string": ("do do do", "w,w/w,w do,do,do", 0),
    "grain-pole": ("do do:w-3", "w,w/3,w -", 1),
    "strainer": ("geol", "w,w/w,w geol", 0),
    "magpie": ("do do:w-1 mo gae mo:w-5 gae:5-21", "1,w/21,w -", 2),
    "age-cake": ("do do", "w,w/w,w do,do", 0),
    "moon-viewing": ("mo yut geol mo:w-5 geol:5-22 yut:22-h", "w,h/w,w -", 2),
    "almanac": ("do do:w-1 geol geol:w-3 do", "1,w/3,w yut", 1),
}
GUARDS = {
    "village-guardian": f"{STACK} do",
    "thorn-branch": "gae gae:w-2 yut gae",
    "bird-pole": "mo do mo:w-5 do:w-1 mo gae",
}


@pytest.mark.parametrize("charm", FIRINGS)
def test_a_charm_does_what_it_says_and_shows_that_it_fired(charm):
    actions, position, owed = FIRINGS[charm]
    state, fired = after(charm, actions)
    assert (write_position(state), state.owed, set(fired)) == (position, owed, {charm})


@pytest.mark.parametrize("charm", GUARDS)
def test_a_guarding_charm_bars_the_catch(charm):
    assert [why for _move, why in barred(after(charm, GUARDS[charm])[0])] == [charm]


def test_charms_set_each_other_off():
    state, fired = after("ox-ring moon-house reel drum bridge", "geol do do yut:w-5")
    assert Counter(fired) == Counter(("ox-ring", "moon-house", "reel", "drum", "bridge"))
    assert state.owed == 2


def test_extra_steps_never_overshoot_an_exact_finish():
    state, _fired = after(
        "grain-pole",
        "yut do do:w-3 yut:3-9 do do:w-1 mo do mo:9-16 do:16-19 do do:1-2 gae",
        "exact",
    )
    assert "gae:19-h" in map(str, legal(state))


def test_a_given_back_do_does_not_fly_to_seoul():
    assert [*map(str, legal(after("straw-doll", "do", "seoul")[0]))] == ["do:w-1"]


def test_every_charm_is_tested_and_everything_has_a_picture_of_its_own():
    assert {*FIRINGS, *GUARDS, "drum", "pouch"} == FIRST.charms.keys()
    names = [*FIRST.charms, *FIRST.treats, *FIRST.sticks, *(q.id for q in FIRST.quirks.values())]
    assert len({ART[name] for name in names}) == len(names)


def test_no_charm_reaches_the_augments_game():
    assert len(AUGMENTS) == 18
    assert not UNDRAFTED.keys() & AUGMENTS.keys()
    assert later_augments() == ()
    record = Game("augments", seed="a").record().replace("seed:", "augments: kite\nseed:")
    with pytest.raises(YutError):
        Game.load(record)


def test_plain_sticks_have_the_usual_odds():
    assert odds(PLAIN_FOUR) == usual_odds()


@pytest.mark.parametrize("stick", FIRST.sticks.values(), ids=FIRST.sticks)
def test_a_stick_falls_as_its_chart_says_and_only_for_the_player(stick):
    four, rules = (*PLAIN_FOUR[:3], stick), FIRST.rules["plain"].rules
    source, draws = OwnSticks("odds", four), [Draw("odds", "throw", n) for n in range(6000)]
    for side, chances in enumerate((odds(four), odds(PLAIN_FOUR))):
        seen = Counter(source.fall(rules, side, drawn).result for drawn in draws)
        assert {r: seen[r] / len(draws) for r in chances} == pytest.approx(chances, abs=0.03)
    assert odds(four) != odds(PLAIN_FOUR)


def test_no_four_sticks_throw_for_ever():
    strongest = [FIRST.sticks[name] for name in ("plank", "birch", "log", "twin", "tactful")]
    for four in permutations([*strongest, PLAIN], 4):
        if four[0].follows != "left":
            assert odds(four)[Result.YUT] + odds(four)[Result.MO] < 0.8


def at_market(**bag):
    run, chooser = Run(Terms("market")), any_choice("market")
    while run.phase != "market":
        run.play(chooser(run))
    run.bag = run.bag._replace(**bag)
    return run


def test_a_purchase_costs_its_price_and_undo_takes_it_back_until_a_restock():
    run = at_market(coins=30)
    before, ware = run.bag, run.wares[0]
    run.play(f"buy:{ware}")
    assert (run.bag.coins, run.bag.charms[-1]) == (30 - FIRST.charms[ware].price, ware)
    assert f"buy:{ware}" not in run.actions()
    run.play("undo")
    assert run.bag == before
    run.play(f"sell:{before.charms[0]}")
    run.play("restock")
    assert "undo" not in run.actions()


def test_nothing_is_sold_without_the_coins_or_the_room():
    assert {a.partition(":")[0] for a in at_market(coins=0).actions()} == {"leave", "sell"}
    run = at_market(coins=99, charms=("a", "b", "c", "d", "e"))
    with pytest.raises(IllegalAction):
        run.play(f"buy:{run.wares[0]}")


def finished(seed, won, **bag):
    for n in range(99):
        run = Run(Terms(f"{seed}-{n}", kit="hunter"))
        run.bag, chooser = run.bag._replace(**bag), any_choice(seed)
        run.play("visit:1")
        while run.game.winner is None:
            run.play(chooser(run))
        if (run.game.winner == 0) == won:
            return run
    raise AssertionError


def test_a_game_pays_for_the_win_and_for_the_charms_that_pay():
    run = finished("pay", True, coins=10, charms=("pouch", "strainer"))
    events = [event for played in run.game.history for event in played.events]
    paid = dict(run.earnings())
    assert (paid["win"], paid["pouch"]) == (run.house.coins, 3)
    assert paid.get("strainer", 0) == FIRST.charms["strainer"].pays * events.count(
        Fired(0, "strainer")
    )
    run.play("next")
    assert (run.bag.coins, run.bag.lanterns) == (10 + sum(paid.values()), 3)


@pytest.mark.parametrize(
    ("lanterns", "treats", "left", "phase"),
    [(3, (), 2, "market"), (1, (), 0, "lost"), (1, ("rice-cake-soup",), 1, "market")],
)
def test_a_loss_puts_out_a_lantern(lanterns, treats, left, phase):
    run = finished("loss", False, lanterns=lanterns, treats=treats)
    run.play("next")
    assert (run.bag.lanterns, run.bag.treats, run.phase) == (left, (), phase)


def test_a_treat_lasts_for_one_game():
    run = Run(Terms("treat", kit="hunter"))
    run.bag = run.bag._replace(treats=("taffy", "persimmon"))
    for action in ("use:taffy", "use:persimmon", "visit:1"):
        run.play(action)
    own, hosts = ([held.augment for held in side.augments] for side in run.game.state.sides[:2])
    assert (own, hosts) == (["nuts", "taffy"], list(run.house.charms[1:]))
    chooser = any_choice("treat")
    while run.game:
        run.play(chooser(run))
    assert run.bag.eaten == ()


@pytest.mark.parametrize("n", range(12))
def test_any_run_ends_and_its_choices_replay_it(n):
    terms = Terms(f"any-{n}", 1 + n % 6, list(FIRST.kits)[n // 2])
    run = play_run(Run(terms), "random", any_choice(str(n)) if n % 2 else Sensible())
    again = Run(terms)
    for choice in run.choices:
        again.play(choice)
    assert (again.phase, again.bag, again.results) == (run.phase, run.bag, run.results)


def test_the_runs_saved_with_the_first_edition_come_to_what_they_did():
    saves = json.loads((ROOT / "tests/samples/road-1.json").read_text("utf-8"))["saves"]
    for saved in map(RUNS.unwrap, saves.values()):
        run = replay(saved)
        assert (run.results, run.bag.charms, sorted(run.found)) == (
            saved.results,
            saved.charms,
            list(saved.found),
        )


def test_a_run_that_soup_has_kept_going_for_ever_so_long_is_still_read():
    long = SavedRun("a", "seed", 1, "bow", 1, results="w" * 7 + "l" * 40)
    assert RUNS.unwrap(json.loads(json.dumps(RUNS.wrap(long)))) == long
