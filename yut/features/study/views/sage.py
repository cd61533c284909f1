"""What is shown while Sage is awaited."""

from yut.core.i18n import _
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, picture, progress


def sage_card(*content: Child) -> Html:
    return card(None, picture(FACES["sage"]), content, classes="sage-card")


def unavailable() -> Html:
    return sage_card(
        el("p", _("Sage and the coach are unavailable: their file could not be loaded.")),
        button(_("Try again"), do="retry", classes="primary"),
    )


def thinking() -> Html:
    return sage_card(progress(_("Sage is thinking…"), None))
