"""What playing by link saves."""

from yut.features.by_link.model.local_game import LOCAL_GAMES

SAVE_KINDS = (LOCAL_GAMES,)
