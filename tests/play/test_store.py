import json
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.failing_writes import FailingStorage, after_each_failure
from tests.fake_host import FakeStorage
from yut.play.store import SaveKind, Store, expect

SCORES = SaveKind("score", lambda data: expect(data, int), int)
KEY = "yutnori:score:a"


def opened(storage):
    troubles = []
    return Store(storage, troubles.append), troubles


def test_a_value_comes_back_in_a_later_visit():
    storage = FakeStorage()
    Store(storage).put(SCORES, "a", 7)
    assert storage.items == {KEY: '{"v":1,"data":7}'}
    assert Store(storage).items(SCORES) == {"a": 7}


def test_an_update_builds_on_another_tab():
    storage = FakeStorage()
    one, two = Store(storage), Store(storage)
    one.put(SCORES, "a", 1)
    two.update(SCORES, "a", lambda score: score + 10)
    assert one.update(SCORES, "a", lambda score: score + 100) == 111


@pytest.mark.parametrize("storage", [FakeStorage(denied=True), FakeStorage(room=5)])
def test_what_cannot_be_stored_is_kept_in_memory_until_it_can(storage):
    store = Store(storage)
    store.put(SCORES, "a", 1)
    store.put(SCORES, "b", 2)
    store.flush()
    assert (store.items(SCORES), store.saving) == ({"a": 1, "b": 2}, False)
    storage.room, storage.denied = None, False
    store.flush()
    assert (Store(storage).items(SCORES), store.saving) == ({"a": 1, "b": 2}, True)


def test_a_late_write_is_merged_with_what_another_tab_has_written_since():
    best = SaveKind("score", int, int, max)
    storage = FakeStorage(room=5)
    store = Store(storage)
    store.put(best, "a", 1)
    store.put(best, "b", 9)
    storage.room = None
    Store(storage).put(best, "a", 5)
    Store(storage).put(best, "b", 5)
    store.flush()
    assert Store(storage).items(best) == {"a": 5, "b": 9}


def test_a_removal_that_is_refused_is_made_later():
    storage = FakeStorage({KEY: '{"v":1,"data":7}'})
    store = Store(storage)
    storage.remove = Mock(side_effect=OSError)
    store.remove(SCORES, "a")
    assert (store.items(SCORES), store.saving) == ({}, False)
    del storage.remove
    store.flush()
    assert storage.items == {}


def test_a_save_that_fails_its_slow_check_is_set_aside_only_on_opening():
    checked = SaveKind("score", int, int, check=lambda score: 1 / score)
    storage = FakeStorage({KEY: '{"v":1,"data":0}'})
    store, troubles = opened(storage)
    assert (store.get(checked, "a"), store.open(checked, "a")) == (0, None)
    assert (list(storage.items), troubles) == (["yutnori:set-aside:score:a:1"], ["damaged"])


def test_saving_resumes_when_there_is_room_again():
    storage = FakeStorage(room=5)
    store = Store(storage)
    store.put(SCORES, "a", 1)
    storage.room = None
    store.put(SCORES, "a", 2)
    assert store.saving
    assert Store(storage).get(SCORES, "a") == 2


def test_a_newer_save_is_never_touched():
    newer = '{"v":2,"data":"whatever"}'
    storage = FakeStorage({KEY: newer})
    store, troubles = opened(storage)
    store.put(SCORES, "a", 5)
    assert store.get(SCORES, "a") == 5
    store.remove(SCORES, "a")
    assert storage.items == {KEY: newer}
    assert troubles == ["newer"]


def test_each_damaged_save_is_set_aside_and_the_rest_load():
    storage = FakeStorage({KEY: "{oops", "yutnori:score:b": '{"v":1,"data":3}', "other": "x"})
    store, troubles = opened(storage)
    assert store.items(SCORES) == {"b": 3}
    storage.items[KEY] = "again"
    assert store.get(SCORES, "a") is None
    assert storage.items["yutnori:set-aside:score:a:1"] == "{oops"
    assert storage.items["yutnori:set-aside:score:a:2"] == "again"
    assert storage.items["other"] == "x"
    assert troubles == ["damaged", "damaged"]


def test_a_damaged_save_with_no_room_to_move_stays_put():
    storage = FakeStorage({KEY: "{oops"}, room=40)
    Store(storage).put(SCORES, "a", 1)
    assert storage.items == {KEY: "{oops"}


@settings(derandomize=True, max_examples=100)
@given(
    st.text()
    | st.dictionaries(st.sampled_from(["v", "data"]), st.integers(-1, 3) | st.none()).map(
        json.dumps
    )
)
def test_reading_anything_loses_nothing(text):
    storage = FakeStorage({KEY: text})
    Store(storage).get(SCORES, "a")
    assert text in storage.items.values()


def move(store, source, target):
    with store.in_order():
        store.put(SCORES, target, store.get(SCORES, source))
        store.remove(SCORES, source)


def test_writes_in_order_lose_nothing_wherever_they_fail():
    def there_and_back(storage):
        store = Store(storage)
        move(store, "a", "b")
        move(store, "b", "a")
        move(store, "a", "c")
        store.put(SCORES, "a", 0)
        store.flush()
        assert store.items(SCORES) == {"a": 0, "c": 7}

    for storage in after_each_failure({KEY: '{"v":1,"data":7}'}, there_and_back):
        assert 7 in Store(storage).items(SCORES).values()


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.sampled_from("abc"), max_size=8), st.sets(st.integers(0, 12)))
def test_writes_in_order_all_arrive_once_there_is_room(targets, failing):
    storage = FailingStorage({KEY: '{"v":1,"data":7}'}, failing.__contains__)
    store, at = Store(storage), "a"
    for target in targets:
        if target != at:
            move(store, at, target)
        at = target
        assert 7 in Store(FakeStorage(storage.items)).items(SCORES).values()
    failing.clear()
    store.flush()
    assert (Store(storage).items(SCORES), store.saving) == ({at: 7}, True)


@pytest.mark.parametrize(
    "touch", [lambda store: store.put(SCORES, "b", 7), lambda store: store.get(SCORES, "b")]
)
def test_a_copy_that_is_only_in_memory_holds_back_what_follows(touch):
    storage = FakeStorage({KEY: '{"v":1,"data":7}'}, room=40)
    store = Store(storage)
    store.put(SCORES, "b", 7)
    with store.in_order():
        touch(store)
        store.remove(SCORES, "a")
    assert list(storage.items) == [KEY]


def test_a_write_outside_the_order_does_not_wait():
    storage = FailingStorage({KEY: '{"v":1,"data":7}'}, lambda n: n == 0)
    store = Store(storage)
    move(store, "a", "b")
    store.put(SCORES, "c", 1)
    assert Store(storage).items(SCORES) == {"a": 7, "c": 1}


def test_what_follows_a_late_write_waits_for_its_merge_with_another_tab():
    best = SaveKind("best", int, int, max)
    storage = FailingStorage({KEY: '{"v":1,"data":7}'}, lambda n: n in (0, 2))
    store = Store(storage)
    with store.in_order():
        store.put(best, "b", 7)
        store.remove(SCORES, "a")
    Store(storage).put(best, "b", 5)
    store.flush()
    assert KEY in storage.items
    store.flush()
    assert storage.items == {"yutnori:best:b": '{"v":1,"data":7}'}
