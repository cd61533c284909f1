"""`yut.Game`: the board game, with a picture of itself for notebooks."""

from yut.play import game
from yut.shared.board.views.diagram import diagram


class Game(game.Game):
    """A game of `family`, `augments`, `yoot` or `nyout`. Without a seed it makes its own."""

    def _repr_svg_(self) -> str:
        return str(diagram(self.state))
