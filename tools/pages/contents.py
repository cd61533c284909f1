"""Which pages there are, and how they lead to each other and to the game."""

from typing import NamedTuple

from tools import ROOT
from yut.core.sticks import Result
from yut.race.rules import RULE_SETS
from yut.ui.art.animals import ANIMALS
from yut.ui.art.charms import COINS, POUCH
from yut.ui.art.emblems import EMBLEMS
from yut.ui.art.faces import FACES
from yut.ui.html import Html, el
from yut.ui.widgets import picture

SOURCE = ROOT / "site/pages"


class Page(NamedTuple):
    art: str
    # The screens that it starts, the main one first.
    starts: tuple[str, ...]
    further: tuple[str, ...] = ()

    @property
    def routes(self) -> list[str]:
        """A rule set opens at its set-up, since its own route may hold a game that is over."""
        return [f"new?rules={name}" if name in RULE_SETS else name for name in self.starts]


PAGES = {
    "index": Page(EMBLEMS["lesson"], ("lesson",)),
    "family": Page(EMBLEMS["family"], ("family", "lesson"), ("house-rules", "tips")),
    "house-rules": Page(ANIMALS[Result.GAE], ("family",), ("family", "sources")),
    "daily": Page(EMBLEMS["daily"], ("daily",), ("daily-tips", "family")),
    "today": Page(EMBLEMS["today"], ("today",), ("tips", "family")),
    "tables": Page(EMBLEMS["tables"], ("tables",), ("family", "tips")),
    "augments": Page(EMBLEMS["augments"], ("augments",), ("family", "sources")),
    "yoot": Page(EMBLEMS["yoot"], ("yoot",), ("compare", "history")),
    "nyout": Page(EMBLEMS["nyout"], ("nyout",), ("compare", "history")),
    "tips": Page(EMBLEMS["practice"], ("tables",), ("tables", "family")),
    "daily-tips": Page(COINS, ("daily",), ("daily", "tips")),
    "compare": Page(ANIMALS[Result.MO], ("family",), ("family", "sources")),
    "history": Page(FACES["grandma"], ("family",), ("sources", "family")),
    "sources": Page(FACES["grandpa"], ("family",), ("history", "compare")),
    "privacy": Page(POUCH, ("daily",)),
}


def languages() -> list[str]:
    """Each folder of pages is a language."""
    return sorted(path.name for path in SOURCE.iterdir() if path.is_dir())


def written_in(language: str, name: str) -> str:
    """The language of a page's text: English, where it has no translation."""
    return language if (SOURCE / language / f"{name}.md").is_file() else "en"


def title_and_lede(language: str, name: str) -> tuple[str, str]:
    """A page's title and first paragraph, which are plain text."""
    path = SOURCE / written_in(language, name) / f"{name}.md"
    parts = path.read_text(encoding="utf-8").split("\n\n", 2)
    if len(parts) < 3 or not parts[0].startswith("# "):
        raise ValueError(f"{path} must begin with “# Title”, then one paragraph that sums it up.")
    return parts[0].removeprefix("# "), " ".join(parts[1].split())


def cards(language: str, *names: str) -> Html:
    def card(name: str) -> Html:
        title, lede = title_and_lede(language, name)
        words = el("span", el("b", title), lede)
        return el("li", el("a", picture(PAGES[name].art), words, href=f"{name}.html"))

    return el("ul.page-cards", map(card, names))
