"""How many turns a family game takes on each board. `yut/play/length.py` holds the figures."""

from statistics import mean

from tools.bench.results import Table, report
from yut import Game
from yut.play.bots import act
from yut.race.board import BOARDS

GAMES = 400
HORSES = (2, 3, 4, 5)


def turns(corners: int, sides: int, horses: int, games: int = GAMES, seed: str = "length") -> float:
    counts = []
    for n in range(games):
        game = Game(seed=f"{seed}-{n}", corners=corners, sides=sides, horses=horses)
        while game.winner is None:
            act(game, "auntie")
        counts.append(sum(side.turns for side in game.state.sides))
    return mean(counts)


def main() -> None:
    rows = [
        [corners, sides, *(round(turns(corners, sides, horses)) for horses in HORSES)]
        for corners in BOARDS
        for sides in (2, 3, 4)
    ]
    method = (
        f"The turns of all sides together: the mean of {GAMES} family games with Auntie in every"
        " seat. Set-up shows them as minutes."
    )
    columns = ["Corners", "Sides", *(f"{horses} horses" for horses in HORSES)]
    report("boards", Table("The length of a game", method, columns, rows, detail=True))
