"""Wording in the player's language, through gettext."""

import gettext
from collections.abc import Iterable, Mapping
from pathlib import Path

from yut.core.bidi import isolate
from yut.core.particles import Noun

LOCALE = Path(__file__).parent.parent / "locale"
# Each by its own name, so that it can be found from any other.
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "ko": "한국어",
    "ja": "日本語",
    "zh": "简体中文",
}
# These are always complete, and share the game's page. Another falls back to English.
MAIN_LANGUAGES = ("en", "ko")

_catalogue: gettext.NullTranslations = gettext.NullTranslations()
_language = "en"


def languages() -> list[str]:
    return list(LANGUAGES)


def best_language(wanted: Iterable[str]) -> str:
    """The first of these tags, such as `es-419`, whose language the game has. Else English."""
    codes = (tag.partition("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def catalogue_path(code: str) -> str:
    """Where a page's Python keeps a language's catalogue, which is also the name to load it by."""
    return f"yut/locale/{code}.mo"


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
