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

# How a language writes the marks that code puts between messages, where English differs.
_FULL_WIDTH = {": ": "：", ":": "：", ". ": "。", ".": "。", "!": "！", " (": "（", ")": "）"}
_MARKS = {
    "es": {"{}!": "¡{}!", "“": "«", "”": "»"},
    "ja": {**_FULL_WIDTH, ", ": "、", "“": "「", "”": "」"},
    "zh": {**_FULL_WIDTH, ", ": "，"},
}
_LIST_COMMAS = {"ja": "、", "zh": "、"}
# These are drawn with a gap after them, and take no space.
_WIDE_ENDS = tuple("。！？：）」")
_DECIMAL_COMMA = ("es",)
_TO_DECIMAL_COMMA = str.maketrans(".,", ",\N{NO-BREAK SPACE}")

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


def fill(template: str, values: Mapping[str, object], code: str = "en") -> str:
    return template.format_map({name: _fillable(value, code) for name, value in values.items()})


class _CommaNumber(Noun):
    def __format__(self, spec: str) -> str:
        return super().__format__(spec).translate(_TO_DECIMAL_COMMA)


def _fillable(value: object, code: str) -> object:
    if code in _DECIMAL_COMMA and isinstance(value, int | float):
        return _CommaNumber(value)
    if isinstance(value, float):
        return value
    return Noun(isolate(value) if isinstance(value, str) else value)


def format_number(value: float, spec: str) -> str:
    """As `format`, with the language's decimal and thousands marks. Not for styles or codes."""
    return format(_fillable(value, _language), spec)


def punctuate(pattern: str, *texts: object) -> str:
    """Texts in a pattern of marks alone, such as `"{}: {}."`, as the language writes those."""
    for english, own in _MARKS.get(_language, {}).items():
        pattern = pattern.replace(english, own)
    return pattern.format(*texts)


def join_list(items: Iterable[str]) -> str:
    return _LIST_COMMAS.get(_language, ", ").join(items)


def space_after(text: str) -> str:
    """What stands between a sentence and the next."""
    return "" if text.endswith(_WIDE_ENDS) else " "


def join_sentences(*sentences: str) -> str:
    """Empty ones are left out."""
    joined = ""
    for sentence in filter(None, sentences):
        joined += (joined and space_after(joined)) + sentence
    return joined


def _(message: str, /, **values: object) -> str:
    """Translate a message and fill in its `{values}`. The result is plain text."""
    return fill(_catalogue.gettext(message), values, _language)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """As `_`, for a message about `{n}` things."""
    return fill(_catalogue.ngettext(one, many, n), {"n": n, **values}, _language)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """As `_`, for an English word that is two words in another language."""
    return fill(_catalogue.pgettext(context, message), values, _language)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message for the catalogue, to be translated later."""
    return message
