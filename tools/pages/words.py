"""The short phrases that the build puts on a language's pages, from its words.toml.

They are kept out of the gettext catalogue because the game would have to download them.
"""

import tomllib
from typing import Any

from tools.pages.contents import SOURCE
from yut.core.i18n import fill


class Words(dict[str, Any]):
    def __init__(self, code: str) -> None:
        super().__init__(tomllib.loads((SOURCE / code / "words.toml").read_text(encoding="utf-8")))
        self.code = code

    def say(self, section: str, key: str, /, **values: object) -> str:
        return fill(self[section][key], values)
