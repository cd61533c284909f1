"""Fill in the templates of site/: the game's page, every page's head, and the manifest."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2

from tools import ROOT
from tools.build.output import integrity
from tools.build.scripts import script
from yut.core import i18n
from yut.core.i18n import _
from yut.core.sticks import Result
from yut.features.home.views import first_paint, game_name
from yut.race.rules import RULE_SETS
from yut.ui.sticks import call, sticks

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(ROOT / "site"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(_=_, **values)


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
    """The home screen, what a link shows meanwhile, and the loader, in each language."""
    screens = {}
    try:
        for code in i18n.languages():
            i18n.use_language(code, catalogues)
            screens[code] = render("first-screen.html", home=str(first_paint()), **_wait())
    finally:
        i18n.use_language("en")
    return screens


def _wait() -> dict[str, object]:
    games = (*RULE_SETS, "daily", "today", "apart", "party", "sticks", "tables", "together")
    titles = {name: game_name(name) for name in games}
    called = (Result.MO, Result.DO, Result.GAE, Result.GEOL, Result.YUT, Result.BACK)
    return {
        # By the first word of a route, or by its rule set.
        "titles": {**titles, "call": _("Yut on a call"), "replay": _("A game to watch")},
        "name": "<bdi></bdi>",
        "sticks": str(sticks(id=None)),
        "calls": [str(call(result)).replace(' id="call"', "") for result in called],
    }


def index(pictures: Mapping[str, str], screens: Mapping[str, str], **values: object) -> str:
    head = Head(pictures, script("first-paint.js", build={"languages": list(screens)}))
    return render("index.html", head=head(""), screens=screens, **values)
