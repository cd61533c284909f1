"""A record: the readable text that replays a game. A permanent format (docs/package/formats.md)."""

import json
import re
from collections.abc import Generator, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from yut.core.errors import BadRecord, quote
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.core.spelling import UNSEEN, decode, tidy
from yut.play.versions import FIRST_OPTIONS

VERSION = 4
MOST_BYTES = 1_000_000
MOST_ACTIONS = 20_000
MARKS = ("hint", "undo")

# Only text beyond ASCII is slow to tidy, and a whole game may be written on one line.
_LONGEST_LINE = 20_000
# An action a line, and room for what is written around them.
_MOST_LINES = MOST_ACTIONS + 1000
# Lines that are read between pauses.
_SLICE = 250
_FIELDS = ("rules", "seed", "chance", "options", "augments", "position", "marks")
# Mail quotes with “>”, and chats fence code with backticks.
_WRAPPING = re.compile(r"^[>\s]*(?:```\w*$|```)?")
# A chat may put the sender and the time before it.
_FIRST_LINE = re.compile(r"(?:^|\W)yut record ([1-9][0-9]{0,8})$")
_QUOTES = '"“”„‟«»＂'


class _Line(NamedTuple):
    number: int
    text: str
    plain: str


class Record(NamedTuple):
    rules: str
    seed: str
    options: Mapping[str, str]
    position: str | None
    marks: frozenset[str] = frozenset()
    # Each action's text, with its line. A drawn throw is `throw=<result>`.
    actions: tuple[tuple[int, str], ...] = ()
    # The source of chance, unless it is the seed alone.
    chance: str = ""
    # Those in its drafts besides the first eighteen.
    augments: tuple[str, ...] = ()

    @property
    def version(self) -> int:
        """The lowest that can say it, so that older readers open all that they can."""
        if self.options.keys() & {"corners", "mark", "handicap"}:
            return 4
        if "<" in (self.position or "") or "turn" in self.options:
            return 3
        return 2 if self.chance or self.augments or self.options.keys() - FIRST_OPTIONS else 1


def write_record(head: Record, turns: Iterable[Iterable[str]]) -> str:
    # A seed is any text, so it is quoted, with whatever could be mistaken for layout escaped.
    fields = {
        "rules": head.rules,
        "seed": json.dumps(head.seed, ensure_ascii=not head.seed.isprintable()),
        "chance": head.chance,
        "options": " ".join(f"{name}={value}" for name, value in head.options.items()),
        "augments": " ".join(head.augments),
        "position": head.position,
        "marks": " ".join(sorted(head.marks)),
    }
    lines = [f"{name}: {value}" for name, value in fields.items() if value]
    return "\n".join([f"yut record {head.version}", *lines, "", *map(" ".join, turns), "end", ""])


def read_record(given: str | bytes) -> Record:
    """Check a record's layout. Whether its actions are legal shows when they are replayed."""
    return finish(reading_record(given))


def reading_record(given: str | bytes) -> Generator[None, None, Record]:
    """As `read_record`, pausing often so that a page stays alive."""
    fields: dict[str, tuple[int, str]] = {}
    actions: list[tuple[int, str]] = []
    lines: list[_Line] = []
    for each in islice(_lines(_text(given)), _MOST_LINES):
        lines.append(each)
        if len(lines) % _SLICE == 0:
            yield
    start, end = _bounds(lines)
    for count, (number, line, plain) in enumerate(lines[start + 1 : end], 1):
        if count % _SLICE == 0:
            yield
        name = plain.partition(":")[0].strip()
        if name in _FIELDS:
            if name in fields or actions:
                raise _unreadable(number, line)
            fields[name] = number, re.split("[:：]", line, maxsplit=1)[-1].strip()
            continue
        actions += [(number, word) for word in _words(plain)]
        if len(actions) > MOST_ACTIONS:
            raise too_long()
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
        fields.get("chance", (0, ""))[1],
        tuple(_words(fields.get("augments", (0, ""))[1])),
    )


def notes(given: str | bytes) -> list[tuple[int, int, str]]:
    """What people wrote in and around a record: each line's number, its part, and its text.

    The part is -1 before the record, 0 within it and 1 after it.
    """
    text = _text(given)
    lines = list(islice(_lines(text), _MOST_LINES))
    first, last = (lines[index].number for index in _bounds(lines))
    parts = ((n, (n > last) - (n < first), line) for n, line in _unwrapped(text))
    return [(n, part, line) for n, part, line in parts if part or line.startswith("#")]


def too_big() -> BadRecord:
    return BadRecord("too-big", N_("The record is over 1 MB, far more than any game needs."))


def too_long() -> BadRecord:
    return BadRecord(
        "too-long", N_("The record has more than {most:,} actions."), most=MOST_ACTIONS
    )


def _text(given: object) -> str:
    if not isinstance(given, str | bytes):
        raise BadRecord("not-text", N_("A record is text, not {given}."), given=quote(given))
    if len(given) > MOST_BYTES or (
        isinstance(given, str) and len(given.encode(errors="replace")) > MOST_BYTES
    ):
        raise too_big()
    return decode(given) if isinstance(given, bytes) else given


def _unwrapped(text: str) -> Iterator[tuple[int, str]]:
    """A record writes whatever cannot be seen as an escape, so any found here came on the way."""
    for number, raw in enumerate(re.split("\r\n|\r|\n", UNSEEN.sub("", text)), 1):
        line = _WRAPPING.sub("", raw.replace("\xa0", " ")).strip().removesuffix("```").strip()
        if line:
            yield number, line


def _lines(text: str) -> Iterator[_Line]:
    for number, line in _unwrapped(text):
        if line.startswith("#"):
            continue
        if len(line) > _LONGEST_LINE and not line.isascii():
            raise BadRecord(
                "long-line",
                N_("Line {line} of the record is too long: over {most:,} characters."),
                line=number,
                most=_LONGEST_LINE,
            )
        yield _Line(number, line, tidy(line))


def _bounds(lines: list[_Line]) -> tuple[int, int]:
    """Which are a record's first line and its last, whatever was written around them."""
    if not lines:
        raise BadRecord("not-a-record", N_("This is not a game record: it is empty."))
    starts = [
        (index, int(found[1]))
        for index, line in enumerate(lines)
        if (found := _FIRST_LINE.search(line.plain))
    ]
    if not starts:
        raise BadRecord(
            "not-a-record",
            N_("This is not a game record: it begins {line}, not “yut record 1”."),
            line=quote(lines[0].text),
        )
    if len(starts) > 1:
        raise BadRecord("many-records", N_("There is more than one record here. Give only one."))
    start, version = starts[0]
    if version > VERSION:
        raise BadRecord(
            "newer-version",
            N_("The record is version {version}, from a newer Yut. Update to open it."),
            version=version,
        )
    end = next((end for end in range(start, len(lines)) if lines[end].plain == "end"), None)
    if end is None and len(lines) == _MOST_LINES:
        raise too_long()
    if end is None:
        raise BadRecord("cut-off", N_("The record is cut off: its last line should be “end”."))
    # A signature may follow, but more of the game must not be dropped in silence.
    for number, text, plain in lines[end + 1 :]:
        if re.match("throw[=:]|end$", plain):
            raise _unreadable(number, text)
    return start, end


def _words(line: str) -> list[str]:
    return re.sub(" ?([:=-]) ?| (?=x[0-9])", r"\1", tidy(line)).split()


def _unreadable(number: int, text: str) -> BadRecord:
    return BadRecord(
        "bad-line",
        N_("Line {line} of the record cannot be read: {text}."),
        line=number,
        text=quote(text),
    )


def _seed(number: int, text: str) -> str:
    if not text.startswith(tuple(_QUOTES)):
        return text
    # Editors curl quotes: the outer pair, and any that the seed has, which follow a backslash.
    straight = re.sub(rf"^[{_QUOTES}]|[{_QUOTES}]$", '"', text)
    straight = re.sub(r"\\(.)", lambda m: '\\"' if m[1] in _QUOTES else m[0], straight)
    try:
        return str(json.loads(straight))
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
