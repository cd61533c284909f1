"""Everything saved, as one file, and merging such a file back in. A permanent format."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from yut.core.errors import BadRecord, quote
from yut.core.i18n import N_
from yut.core.spelling import decode
from yut.play.store import DAMAGE, Shelf, Store, expect

VERSION = 1
MOST_BYTES = 20_000_000

_KIND = "yut backup"
_KEY = re.compile(r"[\w.:+-]{1,80}", re.ASCII)


class Entry(NamedTuple):
    shelf: Shelf[Any]
    key: str
    value: Any


def write_backup(store: Store, shelves: Iterable[Shelf[Any]]) -> str:
    """What cannot be read here goes along as text, so that a backup loses nothing."""
    saves = {
        f"{shelf.name}:{key}": shelf.wrap(value)
        for shelf in shelves
        for key, value in store.items(shelf).items()
    }
    unread = {name: text for name, text in store.everything().items() if name not in saves}
    backup = {"kind": _KIND, "version": VERSION, "saves": saves, "unread": unread}
    return json.dumps(backup, indent=1) + "\n"


def too_big() -> BadRecord:
    return BadRecord("too-big", N_("The file is over 20 MB, far more than any backup of ours."))


def read_backup(data: bytes, shelves: Sequence[Shelf[Any]]) -> list[Entry]:
    """Every save in a backup. If any cannot be read, the whole file is refused."""
    if len(data) > MOST_BYTES:
        raise too_big()
    text = decode(data)
    try:
        backup = json.loads(text)
    except DAMAGE:
        if f'"{_KIND}"' in text:
            raise BadRecord("cut-off", N_("The backup is cut off or damaged.")) from None
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != _KIND:
        raise BadRecord("not-a-backup", N_("That file is not a Yut Nori backup."))
    try:
        newer, saves = expect(backup["version"], int) > VERSION, backup["saves"]
        saves = {} if newer else expect(saves, dict)
    except DAMAGE:
        raise BadRecord("cut-off", N_("The backup is cut off or damaged.")) from None
    if newer:
        raise _newer()
    by_name = {shelf.name: shelf for shelf in shelves}
    return [_entry(name, stored, by_name) for name, stored in saves.items()]


def _newer() -> BadRecord:
    return BadRecord(
        "newer-version", N_("The backup is from a newer version. Reload to update, and try again.")
    )


def _entry(name: str, stored: Any, shelves: dict[str, Shelf[Any]]) -> Entry:
    kind, _, key = name.partition(":")
    damaged = BadRecord(
        "damaged-save", N_("The backup's entry {name} is damaged."), name=quote(name)
    )
    if kind not in shelves:
        raise BadRecord(
            "unknown-save",
            N_("The backup's entry {name} is of a kind that this version does not know."),
            name=quote(name),
        )
    try:
        value = shelves[kind].unwrap(stored)
    except DAMAGE:
        raise damaged from None
    if value is None:
        raise _newer()
    if not _KEY.fullmatch(key) or not shelves[kind].fits(key, value):
        raise damaged
    return Entry(shelves[kind], key, value)


def merge_backup(store: Store, entries: Sequence[Entry]) -> int:
    """Add to what is stored, as each shelf's `merge` says, and count the saves that changed."""
    changed = 0
    for shelf, key, theirs in entries:
        mine = store.get(shelf, key)
        kept = theirs if mine is None else shelf.merge(mine, theirs)
        if mine is None or shelf.write(kept) != shelf.write(mine):
            store.put(shelf, key, kept)
            changed += 1
    return changed
