"""What the computer players are called, and how they play. Daily shows them too."""

from yut.core.i18n import N_, _

_COMPUTERS = {
    "random": N_("Anybody"),
    "cousin": N_("Cousin"),
    "auntie": N_("Auntie"),
    "uncle": N_("Uncle"),
    "grandma": N_("Grandma"),
    "grandpa": N_("Grandpa"),
    "sage": N_("Sage"),
}
_STYLES = {
    "cousin": N_("Moves whichever horse looks fun."),
    "auntie": N_("Gets every horse going, and never looks behind her."),
    "uncle": N_("Sends one horse on alone, and hunts yours with it."),
    "grandma": N_("Keeps her horses out of your reach."),
    "grandpa": N_("Brings his horses out to pile them into one big stack."),
    "sage": N_("Looks ahead, and judges the chance to win."),
}


def computer_name(who: str) -> str:
    return _(_COMPUTERS[who])


def playing_style(who: str) -> str:
    """A sentence on how it plays a board game. The random mover has none."""
    return _(_STYLES[who]) if who in _STYLES else ""
