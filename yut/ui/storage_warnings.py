"""The strip above a screen, which says that saves are at risk."""

from yut.core.i18n import _
from yut.ui.html import Html, el
from yut.ui.widgets import icon, icon_button


def _leading_to_backup(text: str, offer: str) -> Html:
    return el("a", el("span", text, role="status"), el("b", offer), href="#/backup")


def _strip(text: str, offer: str, urgent: bool = False) -> Html:
    return el(
        "aside.strip",
        _leading_to_backup(text, offer),
        not urgent and icon_button(icon("x"), _("Dismiss"), "dismiss-advice"),
        classes="urgent" if urgent else "",
        id="strip",
        aria_label=_("Your saves"),
    )


def unsaved_strip() -> Html:
    return _strip(_("Not saved: this browser's storage is full or off."), _("Back up"), urgent=True)


def _way_out(app: str) -> tuple[str, str]:
    return _("Saves made here stay in {app}.", app=_(app)), _("Use my browser")


def chat_app_strip(app: str) -> Html:
    return _strip(*_way_out(app))


def way_out_bar(app: str) -> Html:
    """For the foot of Home, where it moves nothing that was drawn before Python was up."""
    way_out = _leading_to_backup(*_way_out(app))
    return el("aside.strip", way_out, id="way-out", aria_label=_("Move to your browser"))


def persistence_strip() -> Html:
    return _strip(_("This browser may clear your results."), _("Keep them"))
