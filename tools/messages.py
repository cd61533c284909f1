"""Gather the text that players see, and keep the catalogues of yut/locale/ in step with it."""

from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools import ROOT

LOCALE = ROOT / "yut/locale"
_SOURCES = {
    "yut/**/*.py": "python",
    "tools/**/*.py": "python",
    "site/**/*.html": "jinja2.ext:babel_extract",
}


def extract() -> Catalog:
    """Every message in the source, with the files that use it."""
    template = Catalog(project="yut", charset="utf-8")
    for pattern, method in _SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            for line, message, comments, context in extract_from_file(
                method,
                path,
                keywords={"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
                comment_tags=["Translators:"],
                options={"silent": "false"},
            ):
                where = [(path.relative_to(ROOT).as_posix(), line)]
                template.add(message, locations=where, auto_comments=comments, context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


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
        missing = sum(1 for message in catalogue if message.id and not any(message.string or ""))
        print(f"{path.relative_to(ROOT)}: {missing} to translate")


def compile_catalogues(folder: Path) -> list[Path]:
    """Write `<code>.mo` in `folder` for each language, and return the files."""
    folder.mkdir(parents=True, exist_ok=True)
    compiled = []
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read(path)
        # Babel would stamp a catalogue that has no date with the time of the build.
        catalogue.creation_date = catalogue.revision_date = datetime.fromtimestamp(0, UTC)
        compiled.append(folder / f"{path.stem}.mo")
        with compiled[-1].open("wb") as file:
            write_mo(file, catalogue)
    return compiled
