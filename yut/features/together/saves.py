"""What Together saves. The family is shared with the other features."""

from yut.features.together.model.games import GAMES

SAVE_KINDS = (GAMES,)
