"""What playing by link saves."""

from yut.features.by_link.model.storage import LOCAL_GAMES

SAVE_KINDS = (LOCAL_GAMES,)
