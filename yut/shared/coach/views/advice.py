"""The coach at the table: a hint, the tutor's question, and the switches."""

from collections.abc import Mapping

from yut.core.i18n import _, format_number, join_sentences, punctuate, space_after
from yut.race.actions import Action, Move, Pick, Swap
from yut.race.rules import Rules
from yut.race.state import State
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import augment_name
from yut.shared.coach.model.grades import Decision
from yut.shared.coach.model.reasons import runner_up
from yut.shared.coach.views.reasons import compared_with, why_best
from yut.shared.coach.views.words import rough_words, untrained_note
from yut.ui.art.faces import FACES
from yut.ui.html import Html, el
from yut.ui.widgets import button, picture, sheet, switch


def _advice(
    roster: Roster, state: State, chances: Mapping[Action, float], best: Action, note: str
) -> Html:
    if isinstance(best, Move):
        name = roster.result_name(best.result)
    else:
        name = augment_name(best.augment) if isinstance(best, Pick | Swap) else _("Pass")
    said = join_sentences(*why_best(state, chances, best))
    return el(
        "span.hint",
        el("b", punctuate("{}: ", name)),
        said,
        note and el("small", space_after(said), note),
    )


def hint_words(roster: Roster, state: State, chances: Mapping[Action, float], best: Action) -> Html:
    """For the banner over the board, where the move itself is marked."""
    note = rough_words(state)
    if not note and (other := runner_up(chances)):
        # Its button shows the same figure, and the board has no numbers to name it by.
        note = _("Compared with the move at {chance}.", chance=format_number(chances[other], ".1%"))
    return _advice(roster, state, chances, best, note)


def solved_words(roster: Roster, state: State, made: Decision) -> Html:
    """Once the best move is played the buttons are gone, so the other move is named."""
    return _advice(
        roster, state, made.chances, made.played, compared_with(roster, state, made.chances)
    )


def tutor_sheet(roster: Roster, state: State, made: Decision) -> Html:
    """It says what the move would cost, and keeps the better one until asked."""
    cost = _(
        "That would give up {points} points of the chance to win.",
        points=format_number(100 * made.loss, ".1f"),
    )
    words = el("p", say(roster, state, made.played)), el("p", el("b", cost))
    return sheet(
        _("Wait a moment"),
        el("div.tutor", picture(FACES["sage"]), el("div", words)),
        button(_("Think again"), do="tutor", value="think", classes="primary", autofocus=True),
        el(
            "div.row",
            button(_("Show me"), do="tutor", value="show"),
            button(_("Play it anyway"), do="tutor", value="play"),
        ),
    )


def coach_sheet(rules: Rules, win_bar: bool, risks: bool, tutor: bool, at_a_table: bool) -> Html:
    return sheet(
        _("Coach"),
        el("p", _("These stay on for this game only, and leave it out of your rank.")),
        untrained_note(rules),
        switch(
            _("Chance to win"),
            "coach-shows",
            win_bar,
            "win_bar",
            _("A bar with Sage's estimate for each side."),
        ),
        switch(
            _("Risk of being caught"),
            "coach-shows",
            risks,
            "risks",
            _("On each station, the odds that a rival's next throw lands there."),
        ),
        not at_a_table
        and switch(_("Tutor"), "coach-shows", tutor, "tutor", _("Stops you before a blunder.")),
        at_a_table
        and el(
            "p.note",
            _("At the seven tables each of these counts as a hint, and caps a win at one star."),
        ),
    )
