"""The rules in a few lines, in the words of the game on the table."""

from yut.core.i18n import N_, _, join_sentences
from yut.core.sticks import Result
from yut.shared.board.views.roster import Roster
from yut.ui.house_rules import mark_line
from yut.ui.rule_sets import differences

# By board, since that decides what the pieces are.
_SPENDING = {
    "square": N_("Spend each result on one horse."),
    "spots": N_("Spend each result on one counter."),
    "round": N_("Spend each result on one bead."),
}
_WINNING = {
    "square": N_("The first side with every horse home wins."),
    "spots": N_("The first side with every counter home wins."),
    "round": N_("The first side with every bead home wins."),
}
_FINISHES = {
    "pass": N_("The way home leads past {start}."),
    "touch": N_("Reaching {start} is enough to go home."),
    "exact": N_("The way home ends exactly one step past {start}."),
}


def how_to_play(roster: Roster) -> list[str]:
    rules = roster.rules
    yut, mo = map(roster.result_name, (Result.YUT, Result.MO))
    throwing = (
        _("Roll four dice and count the odd faces: none counts five. Four and five roll again.")
        if rules.dice
        else _("Throw the sticks. {yut} and {mo} throw again.", yut=yut, mo=mo)
    )
    shortcuts = (
        _("Stop on a corner for a shortcut.")
        if rules.shortcuts == "forced"
        else _("Stop where a shortcut begins, and you may take it or keep going.")
    )
    meeting = [
        _("Land on your own to stack, or on a rival to catch."),
        _("A stack moves as one.") if rules.riders is None else "",
        _("A catch earns another throw.") if rules.catch_throws else "",
    ]
    start = _("the blue dot at North") if rules.board == "round" else _("the start corner")
    return [
        join_sentences(throwing, _(_SPENDING[rules.board])),
        shortcuts,
        join_sentences(*meeting),
        join_sentences(_(_FINISHES[rules.finish], start=start), _(_WINNING[rules.board])),
        *filter(None, [mark_line(rules)]),
        *differences(rules),
    ]
