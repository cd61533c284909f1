"""Ranks, points a decision, kinds of decision and luck, in words."""

from yut.core.i18n import N_, _, format_number
from yut.shared.coach.model.rating import Accuracy
from yut.shared.coach.model.themes import Theme

THEME_NAMES = {
    Theme.CATCH: N_("Catch or run"),
    Theme.STACK: N_("Stacking"),
    Theme.CORNER: N_("Corners"),
    Theme.ORDER: N_("The order of a hand"),
    Theme.HOME: N_("Getting home"),
    Theme.AUGMENT: N_("Using augments"),
    Theme.OTHER: N_("Which horse to move"),
}

# The least luck in one game that earns each name. Between equals the winner has about a half.
EVEN_LUCK = 0.2
_LUCK = (
    (0.7, N_("Very lucky")),
    (EVEN_LUCK, N_("Lucky")),
    (-EVEN_LUCK, N_("Even luck")),
    (-0.7, N_("Unlucky")),
)
_NOTABLE_THROW = 0.02
_FEWEST_RANKED = 5


def drill_route(theme: Theme) -> str:
    return f"#/practice/theme?theme={theme}"


def rank_name(rank: int) -> str:
    if rank == 1:
        return _("1 dan")
    # Translators: ranks as in baduk. 18급 is the lowest, and 1단 comes after 1급.
    return _("{n} dan", n=rank) if rank > 0 else _("{n} geup", n=1 - rank)


def rank_text(score: Accuracy) -> str:
    """A few decisions earn no rank."""
    return rank_name(score.rank) if score.decisions >= _FEWEST_RANKED else "\N{EN DASH}"


def likely_ranks_text(score: Accuracy) -> str:
    """How far so many decisions can be trusted. Empty where they earn no rank."""
    lowest, highest = score.likely_ranks
    if score.decisions < _FEWEST_RANKED or lowest == highest:
        return ""
    return _(
        "The true level is probably between {lowest} and {highest}.",
        lowest=rank_name(lowest),
        highest=rank_name(highest),
    )


def per_decision_text(score: Accuracy) -> str:
    return format_number(score.per_decision, ".2f") if score.decisions else "\N{EN DASH}"


def score_note() -> str:
    return _(
        "A point is 1% of the chance to win. The fewer points a decision gives up, the higher the"
        " rank: from 18 geup up to 1 geup, and then from 1 dan to 9 dan, as in baduk."
        " Some games offer more to get wrong, and the rank allows for that."
    )


def luck_name(luck: float, games: int = 1) -> str:
    """For one side's luck, summed over so many games. Chance alone grows as their root."""
    each = luck / games**0.5
    return _(next((name for least, name in _LUCK if each >= least), N_("Very unlucky")))


def throw_luck_name(swing: float) -> str:
    if abs(swing) < _NOTABLE_THROW:
        return _("An ordinary throw")
    return _("A lucky throw") if swing > 0 else _("An unlucky throw")
