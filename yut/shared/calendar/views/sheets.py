"""The questions that a day's screens ask."""

from yut.core.i18n import _
from yut.shared.calendar.model.finishes import F, Finish
from yut.shared.calendar.views.words import entry_name
from yut.ui.html import Html, el
from yut.ui.widgets import button, icon, link, sheet


def removed_sheet(challenge: Finish[F]) -> Html:
    return sheet(
        _("Challenge from {name}", name=entry_name(challenge)),
        el("p", _("You removed this challenge from the ranking.")),
        el(
            "div.row",
            button(_("Leave it out"), do="close"),
            button(_("Put it back"), do="put-back", classes="primary"),
        ),
        stays=True,
    )


def replay_sheet(result_route: str) -> Html:
    return sheet(
        _("Leave this replay?"),
        el("p", _("Your finished runs are kept either way.")),
        el(
            "div.stack",
            link(_("Keep it for later"), href=result_route),
            button(icon("trash-2"), _("Give up the replay"), do="give-up"),
        ),
    )
