"""Wording in the player's language, through gettext."""

import gettext
from collections.abc import Mapping
from pathlib import Path

from yut.core.bidi import isolate
from yut.core.particles import Noun

LOCALE = Path(__file__).parent.parent / "locale"

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"


def languages() -> list[str]:
    """English, and every language that has a catalogue, compiled or not."""
    found = {path.stem for path in LOCALE.iterdir() if path.suffix in (".po", ".mo")}
    return ["en", *sorted(found)]


def language() -> str:
    return _language


def use_language(code: str, folder: Path = LOCALE) -> None:
    """Word everything in this language, or in English if `folder` has no `<code>.mo`."""
    global _catalogue, _language
    compiled = folder / f"{code}.mo"
    if compiled.is_file():
        with compiled.open("rb") as file:
            _catalogue, _language = gettext.GNUTranslations(file), code
    else:
        _catalogue, _language = gettext.NullTranslations(), "en"


def fill(template: str, values: Mapping[str, object]) -> str:
    return template.format_map({name: _fillable(value) for name, value in values.items()})


def _fillable(value: object) -> object:
    if isinstance(value, float):
        return value
    return Noun(isolate(value) if isinstance(value, str) else value)


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its `{values}`. The result is plain text."""
    return fill(_catalogue.gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """As `_`, for a message about `{n}` things."""
    return fill(_catalogue.ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """As `_`, for an English word that is two words in another language."""
    return fill(_catalogue.pgettext(context, message), values)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message for the catalogue, to be translated later."""
    return message
