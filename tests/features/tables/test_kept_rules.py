"""House rules kept under a name: replacing them, merging them, and writes that fail."""

from itertools import permutations

import pytest

from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage, open_app
from tools.backups import write_backup
from yut.features.backup.saves import SAVE_KINDS
from yut.play.named_rules import NAMED_RULES


def keep(name, pond, storage=None):
    app, host = open_app("#/new", storage)
    for press in (("house-fold",), ("house-option", f"pond:{pond}"), ("house-name", name)):
        app.press(*press)
    app.press("house-keep")
    return app, host


def kept(app):
    return sorted((each.name, each.rules.pond) for each in app.store.items(NAMED_RULES).values())


def restored(storage, *others):
    app, host = open_app("#/backup", storage)
    for other in others:
        app.press("paste", write_backup(other.store, SAVE_KINDS))
        host.wait()
    return app


@pytest.mark.parametrize("name", ["Kims", "kims "])
def test_a_used_name_asks_before_its_rules_are_replaced(name):
    app, host = keep(name, 8, keep("Kims", 9)[1].storage)
    assert "Replace “Kims”?" in host.text() and kept(app) == [("Kims", 9)]
    app.press("house-keep", "yes")
    assert kept(app) == [(name.strip(), 8)] and not host.dialog
    app.press("house-keep")
    assert not host.dialog


@pytest.mark.parametrize("name", ["Kims", "W" * 24, "Kims (2)"])
def test_a_merge_numbers_rules_of_one_name_and_loses_none(name):
    devices = [keep(name, pond)[0] for pond in (7, 8, 9)]
    assert kept(restored(None, *devices[:2])) == kept(restored(None, *devices[1::-1]))
    merged = [restored(None, *order) for order in permutations(devices)]
    for app in (*merged, restored(None, *merged, *devices)):
        names, ponds = zip(*kept(app), strict=True)
        assert (len({*names}), sorted(ponds)) == (3, [7, 8, 9])
        assert kept(app) == kept(restored(FakeStorage(app.host.storage.items), *devices))


def test_two_of_one_name_from_an_earlier_merge_are_told_apart():
    items = keep("Kims", 8)[1].storage.items | keep("Kims", 9)[1].storage.items
    app, _host = open_app("#/new", FakeStorage(items))
    assert [name for name, _pond in kept(app)] == ["Kims", "Kims (2)"]


def test_replacing_rules_leaves_the_old_or_the_new_whichever_write_fails():
    def replace(storage):
        keep("Kims", 8, storage)[0].press("house-keep", "yes")

    for storage in after_each_failure(keep("Kims", 9)[1].storage.items, replace):
        assert kept(open_app("#/new", storage)[0])


def test_with_storage_full_the_old_rules_stay_until_the_new_can_be_stored():
    storage = keep("Kims", 9)[1].storage
    storage.room = 0
    app, host = keep("Kims", 8, storage)
    app.press("house-keep", "yes")
    assert "Kept as" not in host.text() and kept(open_app("#/", storage)[0]) == [("Kims", 9)]
    storage.room = None
    host.wait()
    assert kept(open_app("#/", storage)[0]) == [("Kims", 8)]


@pytest.mark.parametrize(("mine", "theirs"), [(8, 9), (9, 8)])
def test_a_merge_never_loses_this_devices_rules_whichever_write_fails(mine, theirs):
    other, items = keep("Kims", theirs)[0], keep("Kims", mine)[1].storage.items
    for storage in after_each_failure(items, lambda storage: restored(storage, other)):
        names, ponds = zip(*kept(open_app("#/new", storage)[0]), strict=True)
        assert mine in ponds and len({*names}) == len({*ponds}) == len(names)
