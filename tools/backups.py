"""A backup's jobs in one go, for tests and benchmarks. The page does them a slice at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from yut.core.slices import finish
from yut.features.backup.model import (
    Backup,
    Entry,
    Writer,
    finding_things,
    listing,
    merging_backup,
    reading_backup,
)
from yut.play.store import SaveKind, Store, Thing


def write_backup(store: Store, save_kinds: Iterable[SaveKind[Any]]) -> str:
    writer = Writer(store, save_kinds)
    finish(writer.gathering())
    return writer.text()


def read_backup(data: bytes, save_kinds: Sequence[SaveKind[Any]]) -> Backup:
    return finish(reading_backup(data, save_kinds))


def merge_backup(store: Store, backup: Backup, save_kinds: Iterable[SaveKind[Any]]) -> bool:
    return finish(merging_backup(store, backup, save_kinds))


def stored(store: Store, save_kinds: Iterable[SaveKind[Any]]) -> list[Entry]:
    return finish(listing(store, save_kinds))


def things_in(entries: Iterable[Entry]) -> set[Thing]:
    return finish(finding_things(entries))
