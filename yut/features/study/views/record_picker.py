"""The page that opens a record."""

from yut.core.i18n import _
from yut.ui.html import Html, el
from yut.ui.widgets import button, card, icon, link, page


def record_picker(trouble: str, pasted: str) -> Html:
    field = el(
        "textarea",
        pasted,
        id="record",
        rows=5,
        spellcheck="false",
        autocapitalize="none",
        aria_describedby="trouble" if trouble else None,
    )
    return page(
        _("Review"),
        trouble
        and el("p.trouble", icon("triangle-alert"), el("span", trouble), id="trouble", tabindex=-1),
        card(
            _("Review a game"),
            el("p", _("Your finished games are under Statistics. Any other opens here.")),
            el(
                "div.row",
                link(icon("chart-column"), _("Statistics"), href="#/statistics"),
                button(icon("folder-open"), _("Open a record file"), do="choose-file"),
            ),
            el(
                "form.field",
                el("label.label", _("Or paste a record or a replay link"), for_="record"),
                field,
                el("button.button.primary", _("Review it"), type="submit"),
                data_submit="paste",
            ),
        ),
    )
