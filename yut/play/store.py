"""Versioned saves over a key-value storage. Nothing that fails to load is thrown away."""

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, Literal, Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")

PREFIX = "yutnori:"
SET_ASIDE = "set-aside"

Trouble = Literal["damaged", "newer"]
Kind = Literal["game", "day", "entry"]
# What a player would count, and a name that is the same on every device.
Thing = tuple[Kind, object]

# What reading JSON of the wrong shape can raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


class Storage(Protocol):
    """Any method raises OSError when storage is denied or full."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


@dataclass(frozen=True)
class SaveKind(Generic[T]):
    """One kind of saved thing. Each is kept under its own key, so damage costs only that one."""

    name: str
    # From stored JSON to a frozen value, raising on damage; and back.
    read: Callable[[Any], T]
    write: Callable[[T], Any]
    # Two devices' values as one. It must give the same in either order, and lose nothing.
    merge: Callable[[T, T], T] = lambda mine, theirs: mine
    version: int = 1
    # Whether a value belongs under a key.
    fits: Callable[[str, T], bool] = lambda key, value: True
    # A test too slow for every read, such as a replay. It is run on opening and on restoring.
    check: Callable[[T], object] = lambda value: None
    # The games, days and entries in a save.
    holds: Callable[[str, T], Iterable[Thing]] = lambda key, value: ()
    # Takes in a backup's save in place of `merge`, where it may need another key.
    absorb: Callable[["Store", str, T], None] | None = None
    # After a restore: drops what saves of other kinds have overtaken.
    settle: Callable[["Store"], None] = lambda store: None

    def wrap(self, value: T) -> dict[str, Any]:
        return {"v": self.version, "data": self.write(value)}

    def unwrap(self, stored: Any) -> T | None:
        """The value, or None if a newer version wrote it. Raises one of DAMAGE."""
        if expect(stored["v"], int) > self.version:
            return None
        if stored["v"] < 1:
            raise ValueError(stored["v"])
        return self.read(stored["data"])


def expect(value: Any, kind: type[T]) -> T:
    """A stored value that must be of exactly this type."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, found {type(value).__name__}")
    if isinstance(value, str):
        value.encode()  # JSON can spell half a surrogate pair, which no page can show.
    return value


@dataclass(eq=False)
class _Write:
    save_kind: SaveKind[Any]
    key: str
    # None for a save that is to be removed.
    text: str | None
    # What it is meant to replace. If storage holds something else by then, another tab wrote it.
    over: str | None
    # The writes that must reach storage first.
    after: list["_Write"]
    awaited: bool = False
    # None while it waits. Then, the writes that took its place, if any.
    replaced_by: list["_Write"] | None = None


def _still_waiting(writes: Iterable[_Write]) -> Iterator[_Write]:
    for write in writes:
        yield from [write] if write.replaced_by is None else _still_waiting(write.replaced_by)


class Store:
    """What cannot be stored is kept in memory, so play goes on, until `flush` can write it."""

    def __init__(self, storage: Storage, report: Callable[[Trouble], None] = lambda _: None):
        self._storage = storage
        self._report = report
        # Every write that waits, oldest first, and the last of them under each name.
        self._waiting: list[_Write] = []
        self._unsaved: dict[str, _Write] = {}
        # Inside `in_order`, what the next write must wait for.
        self._ahead: list[_Write] | None = None
        self._untouchable: set[str] = set()
        self._seen: dict[str, tuple[str, Any]] = {}

    @property
    def saving(self) -> bool:
        return not self._unsaved

    def get(self, save_kind: SaveKind[T], key: str) -> T | None:
        """The very object last read or put, unless another tab has changed it since."""
        name = _name(save_kind.name, key)
        if self._ahead is not None and name in self._unsaved:
            self._ahead.append(self._unsaved[name])
        text = self._text(name)
        if text is None:
            return None
        value: T | None
        seen, value = self._seen.get(name, (None, None))
        if seen == text:
            return value
        try:
            value = save_kind.unwrap(json.loads(text))
            if value is not None and not save_kind.fits(key, value):
                raise ValueError(key)
        except DAMAGE:
            self._set_aside(name, text)
            return None
        if value is None:
            self._untouchable.add(name)
            self._report("newer")
        self._seen[name] = text, value
        return value

    def open(self, save_kind: SaveKind[T], key: str) -> T | None:
        """As `get`, with the kind's `check`."""
        value, name = self.get(save_kind, key), _name(save_kind.name, key)
        try:
            if value is not None:
                save_kind.check(value)
        except DAMAGE:
            self._set_aside(name, self._seen[name][0])
            return None
        return value

    def opening(
        self, save_kind: SaveKind[T], key: str, checking: Callable[[T], Generator[None, None, R]]
    ) -> Generator[None, None, tuple[T, R] | None]:
        """As `open`, with a check that pauses. It gives the value and what the check returned.

        If another tab saves meanwhile, it starts again on that save.
        """
        name = _name(save_kind.name, key)
        while (value := self.get(save_kind, key)) is not None:
            text = self._seen[name][0]
            try:
                found = yield from checking(value)
            except DAMAGE:
                if self._text(name) == text:
                    self._set_aside(name, text)
                    break
            else:
                if self._text(name) == text:
                    return value, found
        return None

    def put(self, save_kind: SaveKind[T], key: str, value: T) -> None:
        self.get(save_kind, key)  # Finds out whether what is there must be kept.
        name = _name(save_kind.name, key)
        text = json.dumps(save_kind.wrap(value), ensure_ascii=False, separators=(",", ":"))
        self._seen[name] = text, value
        self._keep(save_kind, key, text)

    def merge(self, save_kind: SaveKind[T], key: str, theirs: T) -> None:
        """Join a value from another device or tab to what is here."""
        mine = self.get(save_kind, key)
        if save_kind.absorb:
            with self.in_order():
                save_kind.absorb(self, key, theirs)
        elif mine is None:
            self.put(save_kind, key, theirs)
        elif save_kind.write(kept := save_kind.merge(mine, theirs)) != save_kind.write(mine):
            self.put(save_kind, key, kept)

    @contextmanager
    def in_order(self) -> Iterator[None]:
        """Writes made inside reach storage in the order made, none before those ahead of it.

        So write a copy before what replaces its original, and a failure at any point loses nothing.
        A save that is read inside while it is still only in memory counts as ahead too.
        """
        outermost = self._ahead is None
        if outermost:
            self._ahead = []
        try:
            yield
        finally:
            if outermost:
                self._ahead = None

    def flush(self) -> None:
        """Write what could not be written before, if there is room now."""
        waiting, self._waiting, self._unsaved = self._waiting, [], {}
        for write in waiting:
            self._attempt(write)

    def _keep(self, save_kind: SaveKind[Any], key: str, text: str | None) -> None:
        name = _name(save_kind.name, key)
        last = self._unsaved.get(name)
        after = [write for write in _still_waiting(self._ahead or ()) if write is not last]
        if last is None:
            write = _Write(save_kind, key, text, self._stored(name), after)
            if text == write.over:
                return
        elif last.awaited:
            # Skipping `last` could leave two writes each waiting for the other.
            write = _Write(save_kind, key, text, last.text, [last, *after])
        else:
            write = _Write(save_kind, key, text, last.over, [*last.after, *after])
            last.replaced_by = [write]
            self._waiting.remove(last)
            del self._unsaved[name]
        self._attempt(write)
        if self._ahead is not None:
            self._ahead = [write]

    def _attempt(self, write: _Write) -> None:
        name = _name(write.save_kind.name, write.key)
        write.after = list(dict.fromkeys(_still_waiting(write.after)))
        if not write.after:
            stored = self._stored(name)
            if stored not in (write.over, None):
                write.replaced_by = self._merge_late(write)
            elif name in self._untouchable:
                write.replaced_by = [] if write.text is None else None
            elif write.text == stored or self._write(name, write.text):
                write.replaced_by = []
        if write.replaced_by is None:
            for ahead in write.after:
                ahead.awaited = True
            self._waiting.append(write)
            self._unsaved[name] = write

    def _merge_late(self, write: _Write) -> list[_Write]:
        """Another tab has written here meanwhile, so keep both. Gives the writes left waiting."""
        outer, self._ahead = self._ahead, []
        try:
            if write.text is not None:
                self.merge(
                    write.save_kind, write.key, write.save_kind.unwrap(json.loads(write.text))
                )
            left = list(_still_waiting(self._ahead))
        finally:
            self._ahead = outer
        for other in left:
            other.awaited = True
        return left

    def update(self, save_kind: SaveKind[T], key: str, change: Callable[[T | None], T]) -> T:
        """Change what is stored now, so that another tab's work is built on, not overwritten."""
        value = change(self.get(save_kind, key))
        self.put(save_kind, key, value)
        return value

    def remove(self, save_kind: SaveKind[Any], key: str) -> None:
        self.get(save_kind, key)
        self._keep(save_kind, key, None)

    def keys(self, save_kind: SaveKind[Any]) -> list[str]:
        start = _name(save_kind.name, "")
        return sorted(name.removeprefix(start) for name in self._names() if name.startswith(start))

    def items(self, save_kind: SaveKind[T]) -> dict[str, T]:
        found = ((key, self.get(save_kind, key)) for key in self.keys(save_kind))
        return {key: value for key, value in found if value is not None}

    def texts(self) -> Iterator[tuple[str, str]]:
        """Every stored text by `kind:key`, readable or not. Each is fetched as it is reached."""
        for name in sorted(self._names()):
            if (text := self._text(name)) is not None:
                yield name.removeprefix(PREFIX), text

    def _names(self) -> set[str]:
        try:
            stored = self._storage.keys()
        except OSError:
            stored = []
        removed = {name for name, unsaved in self._unsaved.items() if unsaved.text is None}
        return {name for name in (*stored, *self._unsaved) if name.startswith(PREFIX)} - removed

    def _text(self, name: str) -> str | None:
        return self._unsaved[name].text if name in self._unsaved else self._stored(name)

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.get(name)
        except OSError:
            return None

    def _write(self, name: str, text: str | None) -> bool:
        try:
            if text is None:
                self._storage.remove(name)
            else:
                self._storage.set(name, text)
        except OSError:
            return False
        return True

    def set_aside(self, name: str, text: str) -> bool:
        """Keep a copy of the unreadable `kind:key`. Returns whether there was room."""
        spots = (_name(SET_ASIDE, f"{name}:{n}") for n in count(1))
        return self._write(next(spot for spot in spots if self._text(spot) in (None, text)), text)

    def _set_aside(self, name: str, text: str) -> None:
        if self.set_aside(name.removeprefix(PREFIX), text):
            self._write(name, None)
        else:
            # No room for a copy, so it stays where it is.
            self._untouchable.add(name)
            self._seen[name] = text, None
        self._report("damaged")


def _name(save_kind: str, key: str) -> str:
    return f"{PREFIX}{save_kind}:{key}"
