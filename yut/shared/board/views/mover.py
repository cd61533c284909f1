"""Whose turn it is, at a glance: a side's colour, shape and face, for the mat and the button."""

from functools import lru_cache

from yut.shared.board.views.pieces import PAINTS, outline
from yut.shared.board.views.roster import Roster
from yut.ui.html import Html, el


def painted(roster: Roster, side: int) -> str:
    """The style that gives an element a side's colours."""
    paint = PAINTS[roster.paints[side]]
    return f"--paint:{paint.face};--edge:{paint.edge};--mark:{paint.mark}"


@lru_cache(maxsize=8)
def token(roster: Roster, player: int) -> Html:
    """A player's face with the side's piece, or for want of a face the piece alone."""
    face, piece = roster.face(player), roster.piece(player % roster.rules.sides)
    return el("span.token", face != piece and face, piece)


@lru_cache(maxsize=8)
def brocade(side: int) -> Html:
    """The side's shape, woven all over its mat."""
    shapes = (
        el("path", d=outline(side), transform=f"translate({at} {at}) scale(.4)") for at in (3, 25)
    )
    tile = el(
        "pattern", shapes, id=f"brocade-{side}", width=44, height=44, patternUnits="userSpaceOnUse"
    )
    woven = el("rect", width="100%", height="100%", fill=f"url(#brocade-{side})")
    return el("svg.brocade", tile, woven, aria_hidden=True)
