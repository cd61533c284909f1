import json
import re
from datetime import UTC, datetime, timedelta
from importlib import import_module
from itertools import count
from pkgutil import walk_packages

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yut
from tests import devices
from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage, all_routes, open_app
from tests.playing import sit
from tools import ROOT
from yut.core.slices import finish
from yut.features.backup.model import MOST_BYTES, packing
from yut.features.backup.saves import SAVE_KINDS
from yut.play import campaign
from yut.play.archive import OUTCOMES
from yut.play.settings import SETTINGS, TOLD
from yut.play.store import SaveKind
from yut.shared.table.model.saved_game import SAVED_GAMES

_NOT_HERE = ("yut.browser", "yut.__main__")
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
FOLDER = ROOT / "tests/samples"
# Written by version 1.0.0. It must open whole in every later version.
SAMPLE = (FOLDER / "backup-1.json").read_text(encoding="utf-8")
SAVES = json.loads(SAMPLE)["saves"]
# A real backup of each later kind of save and version stands beside it.
TEXTS = {path.name: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.json"))}
BACKUPS = {name: text for name, text in TEXTS.items() if '"yut backup"' in text}
EVERY_SAVE = {
    name: save for text in BACKUPS.values() for name, save in json.loads(text)["saves"].items()
}


def pack(backup):
    return finish(packing(backup, 10**5))


def restore(data, storage=None):
    app, host = open_app("#/backup", storage)
    host.file = data.encode() if isinstance(data, str) else data
    app.press("import")
    return app, host


def backup_of(saves, unread=()):
    return json.dumps({"kind": "yut backup", "version": 1, "saves": saves, "unread": dict(unread)})


def exported(storage):
    app, host = open_app("#/backup", storage)
    app.press("save-file")
    return json.loads(host.downloads["yut-backup-2026-12-25.json"])


def values(saves):
    found = devices.values(devices.device(saves))
    # An earlier version's record moves into its outcome. No other save may go.
    assert found.keys() >= {name for name in saves if not name.startswith("record:")}
    return found


def restored_values(*backups):
    storage = FakeStorage()
    for backup in backups:
        restore(backup, storage)
    return values(exported(storage)["saves"])


def test_the_samples_have_every_kind_of_save():
    assert {name.partition(":")[0] for name in EVERY_SAVE} == {
        save_kind.name for save_kind in SAVE_KINDS
    }


@pytest.mark.parametrize("backup", BACKUPS.values(), ids=BACKUPS)
def test_every_sample_opens_whole(backup):
    assert restored_values(backup) == values(json.loads(backup)["saves"])


def test_version_1_keeps_its_names_and_games_under_way():
    app, _host = restore(SAMPLE)
    app.open("#/yoot")
    assert app.screen.roster.name(0) == "<b>할머니</b>"
    assert app.screen.saved_game.under_way


@pytest.mark.parametrize("other", BACKUPS.values(), ids=BACKUPS)
def test_backups_merge_alike_in_either_order_and_only_once(other):
    one_way = restored_values(SAMPLE, other)
    assert (
        one_way == restored_values(other, SAMPLE) == restored_values(SAMPLE, other, SAMPLE, other)
    )


def test_a_restore_counts_games_days_and_entries():
    _app, host = restore(SAMPLE)
    assert "Restored. New here: 3 games, 1 day, 1 entry." in host.text()
    assert "was here already" in restore(SAMPLE, host.storage)[1].text()


def test_a_restore_into_full_storage_says_that_it_is_not_saved_until_it_is():
    _app, host = restore(SAMPLE, FakeStorage(room=300))
    assert "Restored" not in host.text()
    assert "a reload would lose it" in host.text()
    host.storage.room = None
    host.wait()
    assert "Restored" in host.text()
    assert values(exported(host.storage)["saves"]) == values(SAVES)


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE,
        f"Here it is:\n```json\n{SAMPLE}```\nSent from my phone",
        re.sub(r'(?<!\\)"(.*?)(?<!\\)"', r"“\1”", SAMPLE).replace("  ", "\xa0 "),
        f"Look: https://example.org/yut/#/backup?saves={pack(SAMPLE)}.",
    ],
    ids=["clean", "fenced", "curly", "link"],
)
def test_a_backup_can_be_pasted(text):
    app, host = open_app("#/backup")
    app.press("paste", text)
    assert values(exported(host.storage)["saves"]) == values(SAVES)


@pytest.mark.parametrize("after", ["", "A", "Hi", "Bye", "Love"])
def test_a_pasted_link_may_be_wrapped_and_have_words_after_it(after):
    link = f"https://example.org/yut/#/backup?then=%23%2F&saves={pack(SAMPLE)}"
    app, host = open_app("#/backup")
    app.press("paste", "\n".join([*re.findall(".{1,72}", link), after]))
    assert values(exported(host.storage)["saves"]) == values(SAVES)


def test_a_paste_that_is_cut_off_stays_in_its_field():
    app, host = open_app("#/backup")
    app.press("paste", SAMPLE[:200])
    assert "cut off" in host.text()
    assert "yut backup" in host.text()


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("utf-16-be"),
        SAMPLE.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "reindented"],
)
def test_an_editors_changes_do_not_matter(data):
    assert restored_values(data) == values(SAVES)


def test_an_import_merges_and_does_not_replace():
    app, host = sit("0,h,h,h/w,w,w,w do")
    app.act("do:0-h")
    app.open("#/play?rules=yoot&seed=mine&seats=you,you")
    app.act("throw")
    app.store.put(campaign.BESTS, "1", campaign.BestWin(3, 80))
    mine = app.store.items(OUTCOMES)
    app, host = restore(SAMPLE, host.storage)
    assert mine.items() < app.store.items(OUTCOMES).items()
    assert any('"mine"' in game.record for game in app.store.get(SAVED_GAMES, "yoot").games)
    assert campaign.bests(app.store)[1] == (3, 80)
    assert "was here already" in restore(SAMPLE, host.storage)[1].text()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE.replace("version", "버전").encode("cp949"), "Save it as UTF-8"),
        ("", "nothing in it"),
        ("[" * 100_000, "not a Yut Nori backup"),
        ('{"kind": "shopping"}', "not a Yut Nori backup"),
        (SAMPLE[:-40], "cut off"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer version"),
        (backup_of({"table:1": {"v": 99}}), "newer version"),
        (backup_of({"sitting:chess": SAVES["sitting:yoot"]}), "“sitting:chess” is damaged"),
        (b" " * (MOST_BYTES + 1), "over 20 MB"),
    ],
    ids=range(9),
)
def test_a_wrong_file_is_refused_with_the_cause(data, cause):
    _, host = restore(data)
    assert cause in host.text()
    assert host.storage.items == {}


def test_what_cannot_be_read_still_goes_into_a_backup():
    storage = FakeStorage({"yutnori:table:1": "{oops", "yutnori:table:2": '{"v":9}', "theirs": "x"})
    assert exported(storage)["unread"] == {"table:1": "{oops", "table:2": '{"v":9}'}
    assert exported(storage)["unread"]["set-aside:table:1:1"] == "{oops"


@pytest.mark.parametrize(
    ("name", "save", "said"),
    [
        ("table:2", {"v": 1, "data": "x"}, "1 damaged save was left out: “table:2”."),
        ("sitting:chess", SAVES["sitting:yoot"], "left out: “sitting:chess”."),
        ("chair:1", None, "1 damaged save was left out"),
        ("table:2", {"v": 99, "data": 1}, "1 save needs a newer version"),
        ("chair:1", {"v": 1, "data": 1}, "1 save needs a newer version"),
    ],
)
def test_a_save_that_cannot_be_read_is_set_aside_and_the_rest_restored(name, save, said):
    backup = backup_of({name: save, **SAVES})
    _app, host = restore(backup)
    assert "Restored. New here: 3 games" in host.text()
    assert said in host.text()
    assert "is set aside" in host.text()
    again = exported(host.storage)
    assert values(again["saves"]) == values(SAVES)
    assert [json.loads(text) for text in again["unread"].values()] == [save]
    before = dict(host.storage.items)
    for same in (backup, json.dumps(again)):
        assert "All that could be read" in restore(same, host.storage)[1].text()
        assert host.storage.items == before


def test_a_damaged_entry_leaves_the_devices_own_save_alone():
    storage = restore(SAMPLE)[1].storage
    restore(backup_of({**SAVES, "table:1": "\ud800", "\ud800 <b>": 1}), storage)
    assert values(exported(storage)["saves"]) == values(SAVES)


def test_what_an_older_version_could_not_read_is_restored_by_one_that_can():
    unread = {
        "table:1": json.dumps(SAVES["table:1"]),
        "set-aside:sitting:yoot:1": json.dumps(SAVES["sitting:yoot"]),
        "set-aside:table:2:1": "{oops",
    }
    again = exported(restore(backup_of({}, unread))[1].storage)
    assert values(again["saves"]) == values({n: SAVES[n] for n in ("table:1", "sitting:yoot")})
    assert again["unread"] == {"set-aside:table:2:1": "{oops"}


def test_with_no_room_for_a_damaged_save_the_rest_is_kept_and_the_page_says_so():
    _app, host = restore(backup_of({"table:2": "x" * 50_000, **SAVES}), FakeStorage(room=40_000))
    assert "no room to set aside" in host.text()
    assert values(exported(host.storage)["saves"]) == values(SAVES)


def test_a_restore_that_fails_at_any_write_is_made_whole_by_another():
    app, host = open_app("#/play?rules=yoot&seed=mine&seats=you,you")
    app.act("throw")
    whole = exported(restore(SAMPLE, FakeStorage(host.storage.items))[1].storage)
    for left in after_each_failure(host.storage.items, lambda storage: restore(SAMPLE, storage)):
        assert exported(restore(SAMPLE, left)[1].storage) == whole


def slow(route="#/", storage=None):
    """On a device so slow that a slice has time for two saves."""
    app, host = open_app(route, storage)
    ticks = count()
    host.now = lambda: host.time + timedelta(milliseconds=10 * next(ticks))
    return app, host


def test_a_long_restore_goes_on_between_frames():
    app, host = slow("#/backup")
    app.press("paste", SAMPLE)
    assert "Reading the backup" in host.text()
    assert host.storage.items == {}
    host.wait(0)
    assert "Restored. New here: 3 games, 1 day, 1 entry." in host.text()
    assert values(exported(host.storage)["saves"]) == values(SAVES)


def test_a_merge_is_finished_if_the_player_leaves_in_the_middle():
    app, host = slow("#/backup")
    steps = []
    host.later = lambda ms, then: steps.append(then)
    app.press("paste", SAMPLE)
    while not host.storage.items:
        steps.pop(0)()
    assert len(host.storage.items) < len(SAVES)
    app.open("#/")
    assert "Restored" in host.text()
    assert values(exported(host.storage)["saves"]) == values(SAVES)


def test_a_backup_is_gathered_first_and_then_leaves_within_the_tap_up_to_date():
    app, host = slow(storage=restore(SAMPLE)[1].storage)
    app.open("#/backup")
    assert "copy-file" not in host.page
    host.wait(0)
    app.press("set", "theme:light")
    app.press("copy-file")
    assert json.loads(host.copied[0]) == exported(host.storage)


def spoil(data, path, junk):
    """The data with one value, somewhere in it, replaced."""
    if not path or not data or not isinstance(data, dict | list):
        return junk
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key, spoiled = keys[path[0] % len(keys)], data.copy()
    spoiled[key] = spoil(data[key], path[1:], junk)
    return spoiled


JUNK = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "\ud800", [], [[]], {}, {"who": 1}]
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(sorted(EVERY_SAVE)), st.lists(st.integers(0, 20), max_size=3), JUNK)
def test_a_spoiled_save_crashes_no_screen_and_costs_no_other(name, path, junk):
    saves = {**SAVES, name: spoil(EVERY_SAVE[name], [1, *path], junk)}
    storage = FakeStorage({f"yutnori:{key}": json.dumps(value) for key, value in saves.items()})
    app, host = open_app("#/", storage)
    for route in all_routes():
        app.open(f"#/{route}")
        assert "<h1" in host.page
    game = name.partition(":")[2]
    found = devices.values(storage.items)
    for key, value in values(SAVES).items():
        if key.startswith(("outcome", "table")) and key.partition(":")[2] != game:
            assert found[key] == value

    _, host = restore(json.dumps({**json.loads(SAMPLE), "saves": saves}))
    assert bool(host.storage.items) == ("Restored" in host.text())


def test_an_old_backup_neither_revives_a_finished_game_nor_erases_a_mark():
    app, host = sit("19,h,h,h/w,w,w,w do,do")
    app.press("set", "auto_move")
    app.act("do:19-0")
    backup = json.dumps(exported(host.storage))
    app.press("undo")
    assert "marks: undo" in restore(backup, host.storage)[0].store.get(SAVED_GAMES, "family").record
    app.act("do:19-0")
    app.act("do:0-h")
    app.store.remove(SAVED_GAMES, "family")
    assert restore(backup, host.storage)[0].store.get(SAVED_GAMES, "family") is None


def test_a_backups_settings_fill_in_what_was_not_chosen_here():
    app, host = open_app()
    app.press("set", "theme:dark")
    settings = restore(SAMPLE, host.storage)[0].preferences.settings
    assert (settings.theme, settings.speed) == ("dark", "fast")


CHOICES = st.lists(
    st.sampled_from(
        ["theme:dark", "theme:light", "theme:auto", "speed:fast", "sound", "auto_move"]
    ),
    max_size=4,
)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(CHOICES, CHOICES, st.integers(-2, 2))
def test_the_later_choice_of_a_setting_wins_on_both_devices(here, there, later):
    def device(choices, seconds):
        app, _host = open_app(now=NOON + timedelta(seconds=seconds))
        for choice in choices:
            app.press("set", choice)
        return app.preferences.settings

    one, two = device(here, 0), device(there, later)
    merged = SETTINGS.merge(one, two)
    assert merged == SETTINGS.merge(two, one) == SETTINGS.merge(merged, one)
    if later > 0:
        assert all(getattr(merged, name) == getattr(two, name) for name, _when in two.chosen)


def test_a_whole_storage_of_version_1_opens_on_every_screen():
    items = json.loads(TEXTS["local-storage-1.json"])
    app, host = open_app("#/", FakeStorage(items))
    assert (host.theme, app.preferences.settings.auto_move) == ("dark", False)
    assert "Tables won: 1" in host.text()
    for rules in ("play", "augments", "yoot", "nyout"):
        app.open(f"#/{rules}")
        assert (app.screen.game.seed, len(app.screen.game.history) >= 12) == ("half", True)
    app.open("#/daily/ranking?span=all")
    assert "Dad" in host.text()
    backup = exported(host.storage)
    assert backup["unread"] == {}
    assert {f"yutnori:{name}" for name in backup["saves"]} >= set(items)


def test_every_kind_of_save_is_in_backups():
    names = (each.name for each in walk_packages(yut.__path__, "yut."))
    modules = [import_module(name) for name in names if not name.startswith(_NOT_HERE)]
    values = (value for module in modules for value in vars(module).values())
    kinds = {value.name for value in values if isinstance(value, SaveKind)}
    assert kinds - {kind.name for kind in SAVE_KINDS} == {TOLD.name}
