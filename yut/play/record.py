"""A record: the readable text that replays a game. A permanent format (docs/formats.md)."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from yut.core.errors import BadRecord, quote
from yut.core.i18n import N_
from yut.core.spelling import decode, tidy

VERSION = 1
MOST_BYTES = 1_000_000
MOST_ACTIONS = 20_000
MARKS = ("hint", "undo")

_FIELDS = ("rules", "seed", "options", "position", "marks")


class Record(NamedTuple):
    rules: str
    seed: str
    options: Mapping[str, str]
    position: str | None
    marks: frozenset[str]
    # Each action's text, with its line. A drawn throw is `throw=<result>`.
    actions: tuple[tuple[int, str], ...] = ()


def write_record(head: Record, turns: Iterable[Iterable[str]]) -> str:
    # A seed is any text, so it is quoted, with whatever could be mistaken for layout escaped.
    fields = {
        "rules": head.rules,
        "seed": json.dumps(head.seed, ensure_ascii=not head.seed.isprintable()),
        "options": " ".join(f"{name}={value}" for name, value in head.options.items()),
        "position": head.position,
        "marks": " ".join(sorted(head.marks)),
    }
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    return "\n".join([f"yut record {VERSION}", *lines, "", *map(" ".join, turns), "end", ""])


def read_record(given: str | bytes) -> Record:
    """Check a record's layout. Whether its actions are legal shows when they are replayed."""
    lines = list(_lines(_text(given)))
    if not lines:
        raise BadRecord("not-a-record", N_("This is not a game record: it is empty."))
    _check_version(lines[0][1])
    if tidy(lines[-1][1]) != "end":
        raise BadRecord("cut-off", N_("The record is cut off: its last line should be “end”."))
    fields: dict[str, tuple[int, str]] = {}
    actions: list[tuple[int, str]] = []
    for number, line in lines[1:-1]:
        name, _, value = line.partition(":")
        if tidy(name) in _FIELDS:
            if tidy(name) in fields or actions:
                raise _unreadable(number, line)
            fields[tidy(name)] = number, value.strip()
            continue
        actions += [(number, word) for word in _words(line)]
        if len(actions) > MOST_ACTIONS:
            raise BadRecord(
                "too-long", N_("The record has more than {most:,} actions."), most=MOST_ACTIONS
            )
    for name in ("rules", "seed"):
        if name not in fields:
            raise BadRecord("missing-line", N_("The record has no “{name}:” line."), name=name)
    return Record(
        fields["rules"][1],
        _seed(*fields["seed"]),
        _options(*fields.get("options", (0, ""))),
        fields["position"][1] if "position" in fields else None,
        _marks(*fields.get("marks", (0, ""))),
        tuple(actions),
    )


def _text(given: object) -> str:
    if not isinstance(given, str | bytes):
        raise BadRecord("not-text", N_("A record is text, not {given}."), given=quote(given))
    if len(given) > MOST_BYTES or (
        isinstance(given, str) and len(given.encode(errors="replace")) > MOST_BYTES
    ):
        raise BadRecord("too-big", N_("The record is over 1 MB, far more than any game needs."))
    return decode(given) if isinstance(given, bytes) else given.lstrip("\ufeff")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(re.split("\r\n|\r|\n", text), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield number, line.strip()


def _words(line: str) -> list[str]:
    return re.sub(" ?([:=-]) ?| (?=x[0-9])", r"\1", tidy(line)).split()


def _check_version(line: str) -> None:
    found = re.fullmatch("yut record ([1-9][0-9]{0,8})", tidy(line))
    if not found:
        raise BadRecord(
            "not-a-record",
            N_("This is not a game record: it begins {line}, not “yut record 1”."),
            line=quote(line),
        )
    if int(found[1]) > VERSION:
        raise BadRecord(
            "newer-version",
            N_("The record is version {version}, from a newer Yut. Update to open it."),
            version=int(found[1]),
        )


def _unreadable(number: int, text: str) -> BadRecord:
    return BadRecord(
        "bad-line",
        N_("Line {line} of the record cannot be read: {text}."),
        line=number,
        text=quote(text),
    )


def _seed(number: int, text: str) -> str:
    if not text.startswith('"'):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        raise _unreadable(number, text) from None


def _options(number: int, text: str) -> dict[str, str]:
    pairs = [word.partition("=") for word in _words(text)]
    options = {name: value for name, _, value in pairs if value}
    if len(options) < len(pairs):
        raise _unreadable(number, text)
    return options


def _marks(number: int, text: str) -> frozenset[str]:
    marks = frozenset(_words(text))
    if not marks.issubset(MARKS):
        raise _unreadable(number, text)
    return marks
