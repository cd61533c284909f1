"""The field that takes any of our links."""

from yut.core.i18n import _
from yut.ui.html import Html, el
from yut.ui.widgets import icon, text_field


def link_field(pasted: str = "", autofocus: bool = False) -> Html:
    return el(
        "form.stack",
        el("label.label", _("Got a link in another app? Paste it here."), for_="pasted"),
        text_field(
            "typed",
            pasted,
            id="pasted",
            autocapitalize="off",
            spellcheck="false",
            autofocus=autofocus,
        ),
        el("button.button", icon("clipboard-paste"), _("Open the link"), type="submit"),
        data_submit="paste",
    )
