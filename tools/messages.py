"""Gather the text that players see, and keep the catalogues of yut/locale/ in step with it."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools import ROOT
from yut.core import i18n

LOCALE = ROOT / "yut/locale"
# How many of each function's leading arguments name the message.
_KEYWORDS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
_NOTE = "# Translators:"
_FILES_NAMED = 3


def _in_python(path: Path) -> Iterator[Message]:
    """By the syntax tree, since Babel's own reader misses calls in f-strings on Python 3.11."""
    source = path.read_text(encoding="utf-8")
    line_above = ["", "", *source.split("\n")]
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", "")
        named = call.args[: _KEYWORDS.get(name, 0)]
        if not named or not all(isinstance(text, ast.Constant) for text in named):
            continue
        first, last = ast.literal_eval(named[0]), ast.literal_eval(named[-1])
        note = line_above[call.lineno].partition(_NOTE)[2].strip()
        yield Message(
            (first, last) if name == "ngettext" else last,
            context=first if name == "pgettext" else None,
            auto_comments=[note] if note else [],
        )


def _in_markup(path: Path) -> Iterator[Message]:
    found = extract_from_file("jinja2.ext:babel_extract", path, options={"silent": "false"})
    return (Message(text, context=context) for _line, text, _notes, context in found)


def extract() -> Catalog:
    """Every message in the source, with the files that use it."""
    template = Catalog(project="yut", charset="utf-8")
    for pattern in ("yut/**/*.py", "tools/**/*.py", "site/**/*.html"):
        for path in sorted(ROOT.glob(pattern)):
            for message in _in_python(path) if path.suffix == ".py" else _in_markup(path):
                message.locations = [(path.relative_to(ROOT).as_posix(), 0)]
                template[message.id] = message
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def forms(text: object) -> list[str]:
    """A message's id or translation, as its singular and any plurals."""
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


@cache
def _read_once(path: Path, _content: bytes) -> Catalog:
    return read(path)


def _messages(code: str) -> dict[tuple[object, ...], Message]:
    path = LOCALE / f"{code}.po"
    catalogue = _read_once(path, path.read_bytes())
    return {(each.context, *forms(each.id)): each for each in catalogue if each.id}


def translations(code: str) -> list[tuple[Message, Message | None]]:
    """Each of today's messages, and its translation if it has one.

    The tests keep the Korean catalogue in step with the source, so it serves as the list.
    """
    done = {key: message for key, message in _messages(code).items() if is_translated(message)}
    return [(message, done.get(key)) for key, message in _messages("ko").items()]


def gaps() -> Iterator[str]:
    """A line for each catalogue that lacks messages, with the files that use them."""
    for path in sorted(LOCALE.glob("*.po")):
        missing = [message for message, found in translations(path.stem) if not found]
        if missing:
            files = sorted({file for message in missing for file, _line in message.locations})
            more = " and more" if len(files) > _FILES_NAMED else ""
            yield (
                f"{path.name}: {len(missing)} untranslated, and shown in English, in "
                f"{', '.join(files[:_FILES_NAMED])}{more}. “python3 build.py messages” adds them."
            )


@contextmanager
def speaking(code: str, catalogues: Path) -> Iterator[None]:
    i18n.use_language(code, catalogues)
    try:
        yield
    finally:
        i18n.use_language("en")


def update() -> None:
    """Add new messages to each catalogue and drop unused ones. An empty file starts a language."""
    template = extract()
    print(f"The source has {len(template)} messages.")
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read(path)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        catalogue.fuzzy = False
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        missing = sum(1 for message in catalogue if message.id and not is_translated(message))
        print(f"{path.relative_to(ROOT)}: {missing} to translate")


def compile_catalogues(folder: Path) -> list[Path]:
    """Write `<code>.mo` in `folder` for each language, and return the files."""
    folder.mkdir(parents=True, exist_ok=True)
    compiled = []
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = Catalog(path.stem, fuzzy=False)
        # The header says which plural forms the translations have.
        catalogue.mime_headers = _read_once(path, path.read_bytes()).mime_headers
        # Babel would stamp a catalogue that has no date with the time of the build.
        catalogue.creation_date = catalogue.revision_date = datetime.fromtimestamp(0, UTC)
        # It would also fill an empty plural with the English singular.
        for _message, found in translations(path.stem):
            if found:
                catalogue[found.id] = found
        compiled.append(folder / f"{path.stem}.mo")
        with compiled[-1].open("wb") as file:
            write_mo(file, catalogue)
    return compiled
