"""Fill in the templates of site/: the game's page, every page's head, and the manifest."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2

from tools import ROOT, messages
from tools.build.output import Output, integrity
from tools.build.scripts import script
from yut.core import i18n
from yut.core.i18n import MAIN_LANGUAGES, _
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
_MAIN_MANIFEST = {
    "code": "en",
    "name": "Yut Nori 윷놀이",
    "short_name": "Yut Nori",
    "description": "가족과 함께 하는 윷놀이. Korea's New Year game of four sticks.",
}


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(_=_, **values)


@dataclass(frozen=True)
class Head:
    """The tags that every page needs, with one script that runs before its first paint."""

    pictures: Mapping[str, str]
    inline_script: str

    def __call__(self, root: str, code: str) -> str:
        return render(
            "head.html",
            root=root,
            # Most chat apps follow only a whole address to the picture.
            public_root=url.rstrip("/") + "/" if (url := os.getenv("YUT_SITE_URL")) else root,
            pictures=self.pictures,
            preview=self.pictures["preview" if code in MAIN_LANGUAGES else "plain_preview"],
            manifest=_manifest(code),
            script=self.inline_script,
            script_hash=integrity(self.inline_script.encode()),
        )


def _manifest(code: str) -> str:
    return "manifest.webmanifest" if code in MAIN_LANGUAGES else f"manifest-{code}.webmanifest"


def first_screens(catalogues: Path) -> dict[str, str]:
    """The home screen, what a link shows meanwhile, and the loader, in each language."""
    screens = {}
    for code in i18n.languages():
        with messages.speaking(code, catalogues):
            screens[code] = render("first-screen.html", home=str(first_paint()), **_wait())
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


def write(
    output: Output,
    pictures: Mapping[str, str],
    screens: Mapping[str, str],
    catalogues: Path,
    **values: object,
) -> None:
    """The game's page and manifest, which hold the main languages, and each other one's files."""
    scripts = {}
    for code, screen in screens.items():
        if code not in MAIN_LANGUAGES:
            with messages.speaking(code, catalogues):
                scripts[code] = _write_language(output, pictures, code, screen)
    build = {"languages": list(screens), "firstScreens": scripts}
    head = Head(pictures, script("first-paint.js", build=build))("", "en")
    held = {code: screens[code] for code in MAIN_LANGUAGES}
    output.write("index.html", render("index.html", head=head, screens=held, **values))
    manifest = render("manifest.webmanifest", pictures=pictures, **_MAIN_MANIFEST)
    output.write(_manifest("en"), manifest)


def _write_language(output: Output, pictures: Mapping[str, str], code: str, screen: str) -> str:
    """Write a language's manifest and link preview, and return its first screen's address."""
    name = _("Yut Nori")
    title = f"{name} 윷놀이"
    description = _(
        "Korea's New Year game of four sticks. Play with your family or the computer: "
        "it is free, and there is nothing to install."
    )
    about = {"code": code, "description": description}
    manifest = render(
        "manifest.webmanifest", pictures=pictures, name=title, short_name=name, **about
    )
    head = Head(pictures, script("forward.js"))("../", code)
    output.write(f"{code}/index.html", render("forward.html", head=head, title=title, **about))
    build = {"screen": screen, "title": title, "manifest": output.write(_manifest(code), manifest)}
    return output.asset(f"first-screen-{code}.js", script("first-screen.js", build=build))
