"""The short phrases that the build puts on a language's pages, from its words.toml.

They are kept out of the gettext catalogue because the game would have to download them.
"""

import tomllib
from typing import Any

from tools.pages.contents import SOURCE
from yut.core.i18n import fill


def phrases(code: str) -> dict[str, Any]:
    return tomllib.loads((SOURCE / code / "words.toml").read_text(encoding="utf-8"))


def _over(english: Any, translated: Any) -> Any:
    if not isinstance(english, dict):
        return translated
    return {key: _over(value, translated.get(key, value)) for key, value in english.items()}


class Words(dict[str, Any]):
    """A phrase that has no translation is in English."""

    def __init__(self, code: str) -> None:
        super().__init__(_over(phrases("en"), phrases(code)))
        self.code = code

    def say(self, section: str, key: str, /, **values: object) -> str:
        return fill(self[section][key], values)
