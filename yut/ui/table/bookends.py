"""The cards that open and close a game."""

from collections.abc import Iterator, Sequence

from yut.core.i18n import N_, _, ngettext
from yut.core.sticks import Result
from yut.play.draws import Opening
from yut.race.state import State
from yut.ui.board.cast import Cast
from yut.ui.html import Child, Html, el, flags
from yut.ui.table.words import who_won
from yut.ui.widgets import icon

_DIFFERENCES = {
    "augments": (
        N_("Pick an augment on your 1st, 6th and 12th turns."),
        N_("A cushion keeps one caught horse on the first station."),
        N_("Two horses caught earn you a truce: one safe turn."),
    ),
    "yoot": (
        N_("Going home takes the exact throw."),
        N_("Up to three counters ride together: you choose how many."),
    ),
    "nyout": (
        N_("Stop on a quarter point, and choose the ring or the cross."),
        N_("A catch earns no extra throw. You choose how many beads move."),
    ),
}


def differences(rules: str) -> list[str]:
    """How a game differs from the family's."""
    return [_(line) for line in _DIFFERENCES.get(rules, ())]


def _score(cast: Cast, opening: Opening, player: int) -> str:
    scores = (score for throws in opening.rounds for who, score in throws if who == player)
    thrown = cast.rules.opening == "throw"
    return " → ".join(cast.result_name(Result(n)) if thrown else str(n) for n in scores)


def _scores(cast: Cast, opening: Opening) -> Iterator[Html]:
    for player in range(len(cast.seats)):
        named, score = el("span", cast.name(player)), el("b", _score(cast, opening, player))
        yield el(
            "li", cast.face(player), named, score, classes=flags(first=player == opening.first)
        )


def read_opening(cast: Cast, opening: Opening) -> str:
    """The opening throws or rolls, if there were any."""
    if not opening.rounds:
        return ""
    each = (f"{cast.name(p)}: {_score(cast, opening, p)}." for p in range(len(cast.seats)))
    return f"{' '.join(each)} {who_starts(cast, opening)}."


def who_starts(cast: Cast, opening: Opening) -> str:
    if cast.is_you(opening.first):
        return _("You start")
    return _("{name} starts", name=cast.name(opening.first))


def opening_card(cast: Cast, opening: Opening) -> Html:
    """It takes no taps, and goes with the first throw."""
    how = (
        _("The highest throw goes first.")
        if cast.rules.opening == "throw"
        else _("The highest roll of a die goes first.")
    )
    return el(
        "section.over.opening",
        el("h2", who_starts(cast, opening)),
        el("ul.scores", _scores(cast, opening), aria_label=how, title=how),
        el("ul.differences", (el("li", line) for line in differences(cast.rules.name))),
        id="opening",
    )


def stars(earned: int, most: int = 3) -> Html:
    each = (el("span", icon("star"), classes=flags(lit=n < earned)) for n in range(most))
    label = _("{n} of {most} stars", n=earned, most=most)
    return el("span.stars", each, role="img", aria_label=label)


def next_star(earned: int, leads: Sequence[int], helped: bool) -> str:
    if earned == len(leads):
        return _("Every star there is.")
    if helped:
        return _("A hint or an undo caps a win at one star.")
    return _("The next star needed a lead of {n} steps.", n=leads[earned])


def end_card(cast: Cast, state: State, *more: Child) -> Html:
    side = state.turn
    lead = ngettext("By {n} step.", "By {n} steps.", state.lead(side))
    return el(
        "section.over.end.later",
        el("span.winners", (cast.face(player) for player in cast.players_on(side))),
        el("h2", who_won(cast, side), tabindex=-1),
        el("p.lead", lead),
        more,
        id="end",
    )
