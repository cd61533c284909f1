"""Parts that several of a day's screens show."""

from yut.core.i18n import _
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button


def figures(*pairs: tuple[str, Child]) -> Html:
    return el("dl.daily-figures", (el("div", el("dt", name), el("dd", n)) for name, n in pairs))


def more_button() -> Html:
    return button(_("Show more"), do="more", id="daily-more")


def column_heads(*heads: Child) -> Html:
    return el("thead", el("tr", (el("th", head, scope="col") for head in heads)))
