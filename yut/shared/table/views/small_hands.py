"""For small hands: choosing a seat's helper and handicap, and what each does for fairness."""

from collections.abc import Iterator

from yut.core.i18n import _, ngettext, space_after
from yut.play.game import Game
from yut.play.seats import Seat
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.table.model.even_game import even_handicap, win_rate
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, choices, icon, sheet, switch


def _helper_note() -> str:
    return _("Two good moves are shown as pictures to choose from. No reading is needed.")


def _summary(helper: bool, handicap: int) -> str:
    home = ngettext("{n} horse already home", "{n} horses already home", handicap)
    return " · ".join(filter(None, (_("Helper") if helper else "", home if handicap else "")))


def small_hands_button(seat: Seat, number: int, rules: Rules) -> Html:
    """For a set-up's seat. The handler gets its `number`."""
    chosen = _summary(seat.helper, min(seat.handicap, rules.horses - 1))
    return el(
        "button.switch.small-hands",
        el("span", _("For small hands"), chosen and el("small", chosen)),
        icon("chevron-right"),
        type="button",
        data_do="small-hands",
        data_value=number,
        id=f"small-hands-{number}",
    )


def _fairness(rules: Rules, helper: bool, handicap: int) -> Child:
    rate, even = win_rate(rules, helper, handicap), even_handicap(rules)
    if rate is None:
        return None
    share = f"{rate:.0%}"
    wins = (
        _("A player who takes either picture wins about {share} against Auntie.", share=share)
        if helper
        else _("A player who takes any move wins about {share} against Auntie.", share=share)
    )
    fair = helper and handicap == even
    return (
        el(
            "div.fairness",
            el("p", fair and el("b", said := _("An even game."), space_after(said)), wins),
            el("p.note", _("From simulated games of two sides, with no house rules.")),
            role="status",
        ),
        even is not None
        and not fair
        and button(icon("scale"), _("Make it even with Auntie"), do="even-game"),
    )


def small_hands_sheet(rules: Rules, seat: Seat) -> Html:
    handicap = min(seat.handicap, rules.horses - 1)
    counts = {str(horses): str(horses) for horses in range(rules.horses)}
    return sheet(
        _("For small hands"),
        switch(_("Helper"), "helper", seat.helper, note=_helper_note()),
        choices(_("Horses already home"), "handicap", counts, str(handicap)),
        _fairness(rules, seat.helper, handicap),
        el("p.note", _("A game with a helper or a handicap is left out of your rank.")),
        button(_("Done"), do="close", classes="primary"),
    )


def helpers_sheet(roster: Roster, costs_stars: bool) -> Html:
    """During a game."""
    people = [player for player, seat in enumerate(roster.seats) if seat.person]

    def label(player: int) -> str:
        alone = len(people) == 1
        return _("Helper") if alone else _("Helper for {name}", name=roster.name(player))

    return sheet(
        _("For small hands"),
        el("p", _helper_note()),
        (switch(label(n), "helper-for", roster.seats[n].helper, n) for n in people),
        el(
            "p.note",
            _("The helper counts as a hint, and caps a win at one star.")
            if costs_stars
            else _("A game with a helper or a handicap is left out of your rank."),
        ),
    )


def help_notes(roster: Roster, game: Game) -> Iterator[Html]:
    """For the end card."""
    for side, horses in enumerate(game.handicap):
        if horses:
            told = ngettext(
                "{name} began with a horse already home.",
                "{name} began with {n} horses already home.",
                horses,
                name=roster.side_name(side),
            )
            yield el("p.note", told)
