"""The page of the sticks alone, and its mat."""

from collections.abc import Sequence

from yut.core.i18n import N_, _
from yut.core.sticks import Result
from yut.ui.html import Child, Html, el
from yut.ui.sticks import result_name
from yut.ui.throwing import SeenThrow, mat, throw_button
from yut.ui.widgets import choices, settings_button, switch, top_bar

TABS = {"throw": N_("Throw"), "odds": N_("Odds"), "tally": N_("Tally")}


def sticks_page(tab: str, back_do: bool, body: Child, actions: Child) -> Html:
    tabs = choices(_("Just the sticks"), "tab", {key: _(name) for key, name in TABS.items()}, tab)
    return el(
        "main.party.just-sticks",
        top_bar(_("Just the sticks"), settings_button()),
        el("div.sticks-tabs", tabs, switch(_("Back-do"), "back-do", back_do)),
        el("div.party-body", body, data_tab=tab),
        el("div.party-actions", actions),
    )


def throwing_part(shown: SeenThrow, earlier: Sequence[Result]) -> tuple[Child, Child]:
    before = el(
        "ol.thrown-before",
        (el("li", result_name(result)) for result in reversed(earlier)),
        aria_label=_("Earlier throws"),
    )
    again = shown.result is not None and shown.result.throws_again
    label = _("Throw again!") if again else _("Throw")
    return (mat(shown), before), throw_button(label, shown)
