"""Everything saved, as one file, and merging such a file back in. A permanent format.

Years of saves take seconds, so each job is a generator that pauses after every save.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from yut.core.errors import BadRecord, quote
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.core.spelling import decode
from yut.play.settings import TOLD
from yut.play.store import DAMAGE, SET_ASIDE, SaveKind, Store, Thing, Trouble, expect

VERSION = 1
MOST_BYTES = 20_000_000

_KIND = "yut backup"
_RETYPED = str.maketrans("“”„", '"""')
_KEY = re.compile(r"[\w.:+-]{1,80}", re.ASCII)
_SET_ASIDE = re.compile(rf"{SET_ASIDE}:(.*):\d+")
_PACKED_AT_ONCE = 32 * 1024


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
    """Writes backups of one store. Only the saves that changed since the last one cost time."""

    def __init__(self, store: Store, save_kinds: Iterable[SaveKind[Any]]) -> None:
        self._store, self._save_kinds = (
            store,
            {save_kind.name: save_kind for save_kind in save_kinds},
        )
        # By name: the stored text, the part of the backup that it goes in, and its line there.
        self._lines: dict[str, tuple[str, str, str]] = {}

    def writing(self) -> Generator[None, None, str]:
        """What cannot be read here goes along as text, so that a backup loses nothing."""
        parts: dict[str, list[str]] = {"saves": [], "unread": []}
        for name, text in self._store.everything().items():
            if name.startswith(f"{TOLD.name}:"):
                continue
            if name not in self._lines or self._lines[name][0] != text:
                self._lines[name] = text, *self._line(name, text)
                yield
            _text, part, line = self._lines[name]
            parts[part].append(line)
        saves, unread = (",".join(lines) for lines in parts.values())
        head = f'"kind": "{_KIND}", "version": {VERSION}'
        return f'{{{head}, "saves": {{{saves}\n}}, "unread": {{{unread}\n}}}}\n'

    def _line(self, name: str, text: str) -> tuple[str, str]:
        kind, _, key = name.partition(":")
        save_kind = self._save_kinds.get(kind)
        value = save_kind and self._store.get(save_kind, key)
        part, data = (
            ("saves", save_kind.wrap(value))
            if save_kind and value is not None
            else ("unread", text)
        )
        return part, f"\n{json.dumps(name)}: {json.dumps(data, separators=(',', ':'))}"


def write_backup(store: Store, save_kinds: Iterable[SaveKind[Any]]) -> str:
    return finish(Writer(store, save_kinds).writing())


def too_big() -> BadRecord:
    return BadRecord("too-big", N_("The file is over 20 MB, far more than any backup of ours."))


def read_backup(data: bytes, save_kinds: Sequence[SaveKind[Any]]) -> Backup:
    return finish(reading_backup(data, save_kinds))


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
    backup.unread.append(Unread(_storable(name), json.dumps(save, separators=(",", ":")), trouble))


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


def merge_backup(store: Store, backup: Backup, save_kinds: Iterable[SaveKind[Any]]) -> bool:
    return finish(merging_backup(store, backup, save_kinds))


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


def stored(store: Store, save_kinds: Iterable[SaveKind[Any]]) -> Iterator[Entry]:
    for save_kind in save_kinds:
        for key in store.keys(save_kind):
            if (value := store.get(save_kind, key)) is not None:
                yield Entry(save_kind, key, value)


def things_in(entries: Iterable[Entry]) -> set[Thing]:
    return finish(finding_things(entries))


def finding_things(entries: Iterable[Entry]) -> Generator[None, None, set[Thing]]:
    things: set[Thing] = set()
    for save_kind, key, value in entries:
        things.update(save_kind.holds(key, value))
        yield
    return things


def packing(backup: str, longest: int) -> Generator[None, None, str | None]:
    """A backup as a code for a link, or None as soon as it is plain that it would be longer."""
    packer, packed = zlib.compressobj(9), b""
    for start in range(0, len(backup), _PACKED_AT_ONCE):
        packed += packer.compress(backup[start : start + _PACKED_AT_ONCE].encode())
        if len(packed) > longest:
            return None
        yield
    code = urlsafe_b64encode(packed + packer.flush()).decode().rstrip("=")
    return code if len(code) <= longest else None


def unpack(code: str) -> bytes:
    """At most one byte more than a backup may have. What follows the code's end is not read."""
    unpacker = zlib.decompressobj()
    # One letter over a group of four holds no whole byte, and base64 refuses it.
    code = code[:-1] if len(code) % 4 == 1 else code
    try:
        data = unpacker.decompress(urlsafe_b64decode(code + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise _cut_link() from None
    if not unpacker.eof and len(data) <= MOST_BYTES:
        raise _cut_link()
    return data


def _cut_link() -> BadRecord:
    return BadRecord(
        "cut-link",
        N_(
            "The link was cut off on its way, so your progress did not come with it."
            " It is still where you left it: copy a backup there as text, and paste it here."
        ),
    )
