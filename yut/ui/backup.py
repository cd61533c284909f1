"""The backup screen."""

from yut.core.i18n import _
from yut.ui.html import Html, el
from yut.ui.widgets import button, card, icon, link, page, reading_page


def backup_page(records_kept: int, outcome: str) -> Html:
    return page(
        _("Back up or restore"),
        card(
            _("Keep a copy"),
            el(
                "p",
                _(
                    "Your games and results are stored only in this browser, which may clear them."
                    " One file holds them all."
                ),
            ),
            button(icon("download"), _("Save a backup"), do="export", classes="primary"),
        ),
        card(
            _("Bring one in"),
            el(
                "p",
                _(
                    "A backup is merged with what is here: no result is lost,"
                    " and a game under way is kept."
                ),
            ),
            button(icon("upload"), _("Open a backup"), do="import"),
            el("p", el("b", outcome), role="status", id="outcome"),
        ),
        el(
            "p.note",
            _(
                "Results are kept for good, and the latest {n} board games move by move.",
                n=records_kept,
            ),
        ),
        link(icon("shield"), _("Privacy"), href=reading_page("privacy")),
    )
