"""What the seven tables save. Their games are the shared table's."""

from yut.play.campaign import BESTS

SAVE_KINDS = (BESTS,)
