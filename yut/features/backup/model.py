"""Everything saved, as one file, and merging such a file back in. A permanent format.

Years of saves take seconds, so each job is a generator that pauses after every save.
"""

import json
import re
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from yut.core.compression import compressing, decompress
from yut.core.errors import BadRecord, quote
from yut.core.i18n import N_
from yut.core.spelling import decode
from yut.play.settings import TOLD
from yut.play.store import DAMAGE, SET_ASIDE, SaveKind, Store, Thing, Trouble, expect

VERSION = 1
MOST_BYTES = 20_000_000

_KIND = "yut backup"
_RETYPED = str.maketrans("“”„", '"""')
_KEY = re.compile(r"[\w.:+-]{1,80}", re.ASCII)
_SET_ASIDE = re.compile(rf"{SET_ASIDE}:(.*):\d+")
_COMPACT = json.JSONEncoder(separators=(",", ":")).encode


class Entry(NamedTuple):
    save_kind: SaveKind[Any]
    key: str
    value: Any


class Unread(NamedTuple):
    """A save that this version cannot use. One of an unknown kind is taken to be newer."""

    name: str
    text: str
    trouble: Trouble


class Backup(NamedTuple):
    entries: list[Entry]
    unread: list[Unread]


class Writer:
    """Gathers a store's saves ahead of time, so that a tap has only to join them."""

    def __init__(self, store: Store, save_kinds: Iterable[SaveKind[Any]]) -> None:
        self._store = store
        self._save_kinds = {save_kind.name: save_kind for save_kind in save_kinds}
        # Each save's line of the backup, by name.
        self._saves: dict[str, str] = {}
        self._unread: dict[str, str] = {}
        # Whether there is a game, day or entry among them, and so something to lose.
        self.things = False

    def gathering(self) -> Generator[None, None, None]:
        """What cannot be read here goes along as text, so that a backup loses nothing."""
        for name, text in self._store.texts():
            kind, _, key = name.partition(":")
            save_kind = self._save_kinds.get(kind)
            if kind != TOLD.name and not (save_kind and self.gather(save_kind, key)):
                self._unread[name] = _line(name, text)
            yield

    def gather(self, save_kind: SaveKind[Any], key: str) -> bool:
        """One save, as it is now. Returns whether it could be read."""
        name, value = f"{save_kind.name}:{key}", self._store.get(save_kind, key)
        if value is not None:
            self._saves[name] = _line(name, save_kind.wrap(value))
            self.things = self.things or any(save_kind.holds(key, value))
        return value is not None

    def text(self) -> str:
        saves, unread = ",".join(self._saves.values()), ",".join(self._unread.values())
        head = f'"kind": "{_KIND}", "version": {VERSION}'
        return f'{{{head}, "saves": {{{saves}\n}}, "unread": {{{unread}\n}}}}\n'


def _line(name: str, data: object) -> str:
    return f"\n{_COMPACT(name)}: {_COMPACT(data)}"


def too_big() -> BadRecord:
    return BadRecord("too-big", N_("The file is over 20 MB, far more than any backup of ours."))


def reading_backup(
    data: bytes, save_kinds: Sequence[SaveKind[Any]]
) -> Generator[None, None, Backup]:
    """A save that cannot be read costs no other. The file is refused only if none can be."""
    if len(data) > MOST_BYTES:
        raise too_big()
    text = decode(data)
    yield
    saves, unread = _parts(_parse(text))
    by_name, backup = {save_kind.name: save_kind for save_kind in save_kinds}, Backup([], [])
    for name, save in saves.items():
        yield
        _add(backup, name, save, by_name)
    # What the other device could not read, this version may.
    for name, text in unread.items():
        yield
        _add_text(backup, name, text, by_name)
    if backup.unread and not backup.entries:
        raise _refusal(backup.unread[0])
    # A save may lean on those of an earlier kind of save, as a record does on its outcome.
    order = {name: n for n, name in enumerate(by_name)}
    backup.entries.sort(key=lambda entry: order[entry.save_kind.name])
    return backup


def _parse(text: str) -> Any:
    """The JSON in a text, which may have a greeting before it and a signature after."""
    if not text.strip():
        raise BadRecord("empty", N_("There is nothing in it. Save the backup again."))
    if f'"{_KIND}"' not in text:
        # We write only ASCII, so these are the work of a notes or chat app.
        text = text.translate(_RETYPED)
    try:
        return json.JSONDecoder().raw_decode(text.replace("\xa0", " "), text.index("{"))[0]
    except DAMAGE:
        if f'"{_KIND}"' in text:
            raise _cut_off() from None
        return None


def _parts(backup: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    if not isinstance(backup, dict) or backup.get("kind") != _KIND:
        raise BadRecord("not-a-backup", N_("That file is not a Yut Nori backup."))
    try:
        if expect(backup["version"], int) <= VERSION:
            unread = backup.get("unread")
            return expect(backup["saves"], dict), unread if isinstance(unread, dict) else {}
    except DAMAGE:
        raise _cut_off() from None
    raise _newer()


def _cut_off() -> BadRecord:
    return BadRecord("cut-off", N_("The backup is cut off or damaged."))


def _newer() -> BadRecord:
    return BadRecord(
        "newer-version", N_("The backup is from a newer version. Reload to update, and try again.")
    )


def _refusal(save: Unread) -> BadRecord:
    damaged = N_("The backup's entry {name} is damaged.")
    if save.trouble == "newer":
        return _newer()
    return BadRecord("damaged-save", damaged, name=quote(save.name))


def _add(backup: Backup, name: str, save: Any, save_kinds: dict[str, SaveKind[Any]]) -> None:
    kind, _, key = name.partition(":")
    trouble: Trouble = "damaged"
    try:
        value = save_kinds[kind].unwrap(save) if kind in save_kinds else None
        if value is None:
            expect(save["v"], int)
            trouble = "newer"
        elif _KEY.fullmatch(key) and save_kinds[kind].fits(key, value):
            save_kinds[kind].check(value)
            backup.entries.append(Entry(save_kinds[kind], key, value))
            return
    except DAMAGE:
        pass
    backup.unread.append(Unread(_storable(name), _COMPACT(save), trouble))


def _add_text(
    backup: Backup, name: str, text: object, save_kinds: dict[str, SaveKind[Any]]
) -> None:
    name = found[1] if (found := _SET_ASIDE.fullmatch(name)) else name
    try:
        save = json.loads(expect(text, str))
    except DAMAGE:
        kept = str(text).encode(errors="replace").decode()
        backup.unread.append(Unread(_storable(name), kept, "damaged"))
    else:
        _add(backup, name, save, save_kinds)


def _storable(name: str) -> str:
    return re.sub(r"[^\w.:+-]", "_", name[:100], flags=re.ASCII)


def merging_backup(
    store: Store, backup: Backup, save_kinds: Iterable[SaveKind[Any]]
) -> Generator[None, None, bool]:
    """Returns whether there was room to set aside all that could not be read."""
    for save_kind, key, theirs in backup.entries:
        store.merge(save_kind, key, theirs)
        yield
    for save_kind in save_kinds:
        with store.in_order():
            save_kind.settle(store)
        yield
    # Last, so that these take no room from a save that can be used.
    for name, text, _trouble in backup.unread:
        if not (store.saving and store.set_aside(name, text)):
            return False
        yield
    return True


def listing(
    store: Store, save_kinds: Iterable[SaveKind[Any]]
) -> Generator[None, None, list[Entry]]:
    entries = []
    for save_kind in save_kinds:
        yield
        for key in store.keys(save_kind):
            if (value := store.get(save_kind, key)) is not None:
                entries.append(Entry(save_kind, key, value))
            yield
    return entries


def finding_things(entries: Iterable[Entry]) -> Generator[None, None, set[Thing]]:
    things: set[Thing] = set()
    for save_kind, key, value in entries:
        things.update(save_kind.holds(key, value))
        yield
    return things


def packing(backup: str, longest: int) -> Generator[None, None, str | None]:
    """A backup as a code for a link, or None if that would be longer."""
    return compressing(backup.encode(), longest)


def unpack(code: str) -> bytes:
    """At most one byte more than a backup may have."""
    with suppress(ValueError):
        if (data := decompress(code, MOST_BYTES + 1)) is not None:
            return data
    raise BadRecord(
        "cut-link",
        N_(
            "The link was cut off on its way, so your progress did not come with it."
            " It is still where you left it: copy a backup there as text, and paste it here."
        ),
    )
