"""The page on which a party chooses how it plays."""

from yut.core.i18n import _
from yut.features.party.model.party import TIMERS, Party
from yut.features.party.views.parts import party_page, trouble_line, typing_box, undo_button
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, choices, link, switch


def _cards(party: Party, typed: str, trouble: str) -> Html:
    house = party.house
    return card(
        _("Tasks and forfeits"),
        switch(
            _("Forfeits"), "forfeits", house.forfeits, note=_("Whoever comes last draws a card.")
        ),
        switch(
            _("Task squares"),
            "task-squares",
            bool(house.task_squares),
            note=_("Whoever stops on one draws a card. Move them on the board below."),
        ),
        typing_box("cards", typed, _("The cards, one a line"), rows=6),
        trouble_line(trouble),
        party.cards is not None and button(_("Bring back the usual cards"), do="usual-cards"),
    )


def _timer(party: Party) -> Html:
    house = party.house
    limits = {str(n): _("{n} seconds", n=n) if n else _("No timer") for n in TIMERS}
    note = _("Otherwise it only chimes.")
    return card(
        _("Turn timer"),
        choices(_("Time for a turn"), "timer", limits, str(house.timer)),
        bool(house.timer)
        and switch(_("Play a turn that runs out"), "timer-plays", house.timer_plays, note=note),
    )


def rules_page(party: Party, editor: Child, typed: str, trouble: str, back: str) -> Html:
    later = party.begun and el("p.note", _("Changes count from the next game."))
    body = el("div.party-column", later, _cards(party, typed, trouble), _timer(party), editor)
    done = link(_("Done"), href=back, classes="primary big")
    return party_page(_("Our rules"), body, done, party.begun and undo_button(party), back=back)
