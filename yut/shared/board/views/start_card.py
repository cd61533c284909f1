"""The card that opens a game: who starts, and how its rules differ."""

from collections.abc import Iterator

from yut.core.i18n import _, join_sentences, punctuate
from yut.core.sticks import Result
from yut.play.draws import Opening
from yut.shared.board.views.roster import Roster
from yut.ui.html import Html, el, flags
from yut.ui.rule_sets import differences


def _score(roster: Roster, opening: Opening, player: int) -> str:
    scores = (score for throws in opening.rounds for who, score in throws if who == player)
    thrown = roster.rules.who_starts == "throw"
    return " → ".join(roster.result_name(Result(n)) if thrown else str(n) for n in scores)


def _scores(roster: Roster, opening: Opening) -> Iterator[Html]:
    for player in range(len(roster.seats)):
        named, score = el("span", roster.name(player)), el("b", _score(roster, opening, player))
        yield el(
            "li", roster.face(player), named, score, classes=flags(first=player == opening.first)
        )


def read_start(roster: Roster, opening: Opening) -> str:
    """The opening throws or rolls, if there were any."""
    if not opening.rounds:
        return ""
    players = range(len(roster.seats))
    each = (punctuate("{}: {}.", roster.name(p), _score(roster, opening, p)) for p in players)
    return join_sentences(*each, punctuate("{}.", who_starts(roster, opening)))


def who_starts(roster: Roster, opening: Opening) -> str:
    if roster.is_you(opening.first):
        return _("You start")
    if roster.seats[opening.first].name:
        # A typed name may be plural.
        return _("First up: {name}", name=roster.name(opening.first))
    return _("{name} starts", name=roster.name(opening.first))


def start_card(roster: Roster, opening: Opening) -> Html:
    """It takes no taps, and goes with the first throw."""
    how = (
        _("The highest throw goes first.")
        if roster.rules.who_starts == "throw"
        else _("The highest roll of a die goes first.")
    )
    return el(
        "section.over.opening",
        el("h2", who_starts(roster, opening)),
        el("ul.scores", _scores(roster, opening), aria_label=how, title=how),
        el("ul.differences", (el("li", line) for line in differences(roster.rules))),
        id="opening",
    )
