"""Devices' storage, and restoring one from another."""

import json

from tests.fake_host import FakeStorage
from tools.backups import merge_backup, read_backup, write_backup
from yut.core.slices import finish
from yut.features.backup.saves import SAVE_KINDS
from yut.play.archive import OUTCOMES, taking_in_records
from yut.play.store import Store


def device(saves):
    """The storage of a device that holds saves such as a backup lists."""
    return {f"yutnori:{name}": json.dumps(save) for name, save in saves.items()}


def restore(storage, other):
    backup = write_backup(Store(FakeStorage(other)), SAVE_KINDS)
    merge_backup(Store(storage), read_backup(backup.encode(), SAVE_KINDS), SAVE_KINDS)


def restored(mine, *others):
    storage = FakeStorage(mine)
    for other in others:
        restore(storage, other)
    return storage.items


def values(items):
    """Every save by name, with the records of earlier versions moved into their outcomes."""
    store = Store(FakeStorage(items))
    finish(taking_in_records(store))
    return {f"{s.name}:{key}": value for s in SAVE_KINDS for key, value in store.items(s).items()}


def records(store):
    """The record of each finished game that has its moves, by key."""
    finish(taking_in_records(store))
    kept = store.items(OUTCOMES).items()
    return {key: finish(each.moves.replaying()).record() for key, each in kept if each.moves}
