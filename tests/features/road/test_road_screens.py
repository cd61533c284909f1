"""The road on the fake host."""

import json
import re
import subprocess
import sys
from datetime import UTC, datetime
from random import Random

import pytest

from tests.fake_host import FakeStorage, open_app
from tools import ROOT
from tools.bench.road_players import Sensible, play_run
from yut.core.slices import finish
from yut.features.road.model.charms import SOUP
from yut.features.road.model.run import Run, Terms
from yut.features.road.model.saving import brought_up_to, replay
from yut.features.road.model.storage import RUNS, SavedRun, latest_first, tidy_up
from yut.features.road.screens.run import screen_for
from yut.features.road.screens.session import RunSession
from yut.play.store import Store


def saved(host):
    return latest_first(Store(host.storage))[0]


def play_until(app, host, done, chance=None):
    chance = chance or Random(1)
    while not done():
        if not host.actions():
            host.wait(5000)
            continue
        app.act(chance.choice(host.actions()))


def to_market(seed="one", storage=None):
    app, host = open_app(f"#/road?seed={seed}", storage)
    play_until(app, host, lambda: "leave" in host.actions())
    return app, host


def ended(seed, phase):
    runs = (play_run(Run(Terms(f"{seed}{n}")), "grandma", Sensible()) for n in range(50))
    run = next(run for run in runs if run.phase == phase)
    return brought_up_to(SavedRun(f"01-{seed}", *run.terms), run, 5)


def storage_with(*runs):
    store = Store(storage := FakeStorage())
    for run in runs:
        store.put(RUNS, run.id, run)
    return storage


def shown(run):
    app, host = open_app()
    app.show(screen_for(RunSession(app, SavedRun("a", *run.terms), run)))
    app.refresh()
    return host


def test_a_whole_run_offers_just_its_legal_actions_and_stays_out_of_the_archive():
    app, host = open_app("#/road?seed=whole")
    assert host.route == "#/road"

    def over():
        if "data-position" not in host.page:
            run = replay(saved(host))
            assert sorted(host.actions()) == sorted(run.actions())
            assert host.attribute("data-road") == (run.phase if run.over else str(run.visit))
        return host.attribute("data-road") in ("won", "lost")

    play_until(app, host, over)
    assert "A new starting kit: The hunter" in host.text()
    assert {key.split(":")[1] for key in host.storage.items} <= {"road", "settings", "told"}


def test_a_reload_changes_nothing_at_the_market_or_in_a_game():
    app, host = to_market()
    assert open_app("#/road", host.storage)[1].page == host.page
    for action in ("leave", "visit:1", "throw"):
        app.act(action)
    for route in ("#/road", "#/road?seed=one"):
        again = open_app(route, host.storage)[1]
        assert again.attribute("data-position") == host.attribute("data-position")
        assert again.attribute("data-road") == "2"


def test_the_table_shows_the_charms_and_gives_no_help():
    app, host = open_app("#/road?seed=one&kit=hunter")
    app.act("visit:1")
    assert 'id="augment-0-nuts"' in host.page
    assert 'data-do="hint"' not in host.page
    assert 'data-do="undo"' not in host.page
    for sheet, words in (("sides", "A catch gives you a Geol"), ("bag", "My sticks")):
        app.press(sheet)
        assert words in host.text()


def test_a_house_says_whose_the_charms_are_and_what_its_treat_does():
    run = Run(Terms("pb", kit="hunter"))
    run.houses = (run.houses[0]._replace(treat="honey-cake"),)
    text = shown(run).text()
    assert "Cousin's charms" in text
    assert "your first throw also gives you a Mo" in text


@pytest.mark.parametrize(
    ("lanterns", "treats", "promised"), [(2, (), True), (1, (), False), (1, (SOUP,), True)]
)
def test_the_last_house_promises_another_try_only_if_there_is_one(lanterns, treats, promised):
    run = Run(Terms("pb", kit="hunter"))
    run.visit, run.bag = run.edition.visits, run.bag._replace(lanterns=lanterns, treats=treats)
    assert ("you may try again" in shown(run).text()) == promised


def test_a_swap_says_what_it_gives():
    run = Run(Terms("swap", kit="hunter"))
    run.bag = run.bag._replace(charms=("night-goblin",))
    run.play("visit:1")
    while not any(action.startswith("night-goblin") for action in run.actions()):
        run.play(run.actions()[0])
    assert "→ Back-do" in shown(run).text()


def test_a_horse_that_a_treat_guards_wears_a_shield():
    run = Run(Terms("shield", kit="hunter"))
    run.bag = run.bag._replace(eaten=("cinnamon-punch",))
    run.play("visit:1")
    while not all(side.stacks for side in run.game.state.sides[:2]):
        run.play(run.actions()[0])
    host = shown(run)
    shielded = re.findall(r'shielded" id="horse-(\d)', host.page)
    assert shielded == ["0"] * len(run.game.state.sides[0].stacks)


def test_with_a_full_bag_a_charm_is_traded_in():
    runs = (play_run(Run(Terms(f"full{n}")), "grandma", Sensible()) for n in range(9))
    whole = next(run for run in runs if any(c.startswith("sell") for c in run.choices))
    at = next(n for n, choice in enumerate(whole.choices) if choice.startswith("sell"))
    run = finish(Run.replaying(whole.terms, whole.choices[:at]))
    app, host = open_app("#/road", storage_with(brought_up_to(SavedRun("a", *run.terms), run, 5)))
    wanted = re.search('data-do="trade" data-value="([^"]*)"', host.page)[1]
    app.press("trade", wanted)
    sold = re.search('data-do="trade-for" data-value="([^:]*):[^"]*">', host.dialog)[1]
    app.press("trade-for", f"{sold}:{wanted}")
    assert {*saved(host).charms} == {*run.bag.charms, wanted} - {sold}


def test_a_second_tab_follows_and_plays_nothing_that_it_has_not_seen():
    app, host = to_market()
    other, seen = open_app("#/road", host.storage)
    app.act("leave")
    other.act("leave")
    assert seen.actions() == host.actions()
    other.act("visit:1")
    other.act("throw")
    app.refresh()
    assert host.attribute("data-position") == seen.attribute("data-position")
    play_until(other, seen, lambda: "leave" in seen.actions())
    app.refresh()
    assert host.actions() == seen.actions()


def gone_on(saved_run, count, *actions):
    """The run as it stood after `count` choices, and then these."""
    run = finish(
        Run.replaying(Terms(saved_run.seed), [*saved_run.choices.split()[:count], *actions])
    )
    return brought_up_to(saved_run, run, 5)


@pytest.mark.parametrize("tidied", [False, True])
def test_a_finished_run_takes_in_its_earlier_copy_and_keeps_one_that_went_another_way(tidied):
    whole = ended("two", "won")
    store = Store(storage_with(whole))
    if tidied:
        tidy_up(store)
    store.merge(RUNS, whole.id, gone_on(whole, 20))
    assert [run.ending for run in latest_first(store)] == ["won"]

    door = next(d for d in ("visit:1", "visit:2") if d != whole.choices.split()[1])
    other = gone_on(whole, 1, door)
    for _again in range(2):
        store.merge(RUNS, whole.id, other)
    first, second = sorted(latest_first(store))
    assert (first.id, first.ending, second.choices) == (whole.id, "won", other.choices)


def test_a_tab_overwrites_nothing_after_a_restore_gives_its_id_to_another_copy():
    app, host = to_market()
    before = saved(host)
    app.act("leave")
    theirs = gone_on(before, before.played, "restock")
    Store(host.storage).merge(RUNS, before.id, theirs)
    app.act("visit:1")
    last_choices = sorted(run.choices.split()[-1] for run in latest_first(Store(host.storage)))
    assert last_choices == ["leave", "restock"]


def test_another_link_keeps_the_run_under_way_until_it_is_given_up():
    _app, host = to_market()
    first = saved(host)
    open_app("#/road?seed=two", host.storage)
    app, start = open_app("#/road/start", host.storage)
    app.press("take-up", first.id)
    assert start.actions() == host.actions()
    app.go("#/road/start")
    app.press("ask-to-give-up", first.id)
    assert not saved(host).ending
    app.press("give-up", first.id)
    assert saved(host).ending == "given-up"
    assert "1 more run" in start.text()


def test_finished_runs_open_kits_and_years_and_fill_the_book():
    won = ended("a", "won")
    app, host = open_app("#/road", storage_with(won, ended("b", "lost")))
    assert "The corner runner" in host.text()
    assert "The carrier" not in host.text()
    app.press("kit", "runner")
    app.press("year", "2")
    assert 'data-do="year" data-value="3"' not in host.page
    app.act("begin")
    assert (saved(host).year, saved(host).kit) == (2, "runner")
    app.go("#/road/book")
    assert host.text().count("Carried to the full moon") == len(won.charms)
    assert "Year 1 won" in open_app("#/", host.storage)[1].text()


def test_the_weekly_road_is_the_same_all_week_and_its_result_spoils_nothing():
    pages = []
    for day in (21, 27, 28):
        app, host = open_app("#/road", now=datetime(2026, 12, day, tzinfo=UTC))
        app.press("weekly")
        pages.append(host.page)
    assert pages[0] == pages[1] != pages[2]
    play_until(app, host, lambda: host.attribute("data-road") in ("won", "lost"))
    app.press("share-run")
    title, moons, _outcome, link = host.shared[0].split("\n")
    assert title == "Road to the moon · Week 53 of 2026"
    assert moons == saved(host).results.replace("w", "🌕").replace("l", "🌑")
    friend = open_app(link[link.index("#") :])[1]
    assert (saved(friend).seed, saved(friend).rival) == ("week-2026-53", saved(host).results)
    assert "came with the link" in friend.text()

    first = saved(host).id
    host.wait(1000)
    app.go("#/road/start")
    app.press("weekly")
    app.act(host.actions()[0])
    second = saved(host).id
    app.go("#/road/start")
    for run in (first, second):
        app.press("share-run", run)
    assert ["not a first try" in text for text in host.shared[1:]] == [False, True]


@pytest.mark.parametrize(
    ("query", "words"),
    [("year=9", "cannot be “9”"), ("kit=x", "Choose from: bow"), ("v=2", "newer Yut")],
)
def test_a_bad_link_names_its_fault_and_saves_nothing(query, words):
    _app, host = open_app(f"#/road?seed=a&{query}")
    assert words in host.text()
    assert not Store(host.storage).keys(RUNS)


@pytest.mark.parametrize("damage", [{"choices": "take:nothing"}, {"year": 0}, {"kit": "x"}])
def test_a_damaged_run_is_set_aside(damage):
    _app, host = to_market()
    key = f"yutnori:road:{saved(host).id}"
    save = json.loads(host.storage.items[key])
    save["data"] |= damage
    host.storage.items[key] = json.dumps(save)
    again = open_app("#/road", host.storage)[1]
    assert "set aside" in again.text()
    assert again.actions() == ["begin"]


def test_a_run_goes_on_with_no_room_to_save():
    _app, host = to_market(storage=FakeStorage(room=0))
    assert host.attribute("data-road") == "2"


def test_home_loads_none_of_the_roads_content():
    script = (
        "import sys; from tests.fake_host import open_app; open_app();"
        "print(*sorted(m for m in sys.modules if m.startswith('yut.features.road.')))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert loaded.replace("yut.features.road.", "").split() == ["model", "model.storage", "status"]
