"""Fill in the templates of site/: the game's page, every page's head, and the manifest."""

import base64
import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2

from tools import ROOT
from tools.build.scripts import script
from yut.core import i18n
from yut.ui.home import first_paint

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(ROOT / "site"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(_=i18n._, **values)


def integrity(content: bytes) -> str:
    """The content's hash, as a browser checks it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


@dataclass(frozen=True)
class Head:
    """The tags that every page needs, with one script that runs before its first paint."""

    pictures: Mapping[str, str]
    inline_script: str

    def __call__(self, root: str) -> str:
        return render(
            "head.html",
            root=root,
            # Most chat apps follow only a whole address to the picture.
            public_root=url.rstrip("/") + "/" if (url := os.getenv("YUT_SITE_URL")) else root,
            pictures=self.pictures,
            script=self.inline_script,
            script_hash=integrity(self.inline_script.encode()),
        )


def first_screens(catalogues: Path) -> dict[str, str]:
    """The home screen and the loader, in each language."""
    screens = {}
    try:
        for code in i18n.languages():
            i18n.use_language(code, catalogues)
            screens[code] = render("first-screen.html", home=str(first_paint()))
    finally:
        i18n.use_language("en")
    return screens


def index(pictures: Mapping[str, str], screens: Mapping[str, str], **values: object) -> str:
    head = Head(pictures, script("first-paint.js", build={"languages": list(screens)}))
    return render("index.html", head=head(""), screens=screens, **values)
