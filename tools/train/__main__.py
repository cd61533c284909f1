"""Train Sage's networks by self-play, and write them to yut/ai/weights/.

See docs/code/training.md.
"""

import argparse

from tools.train.recipes import RECIPES, file_of, train
from yut.ai.sage.weights import path_of


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.train", description=__doc__)
    parser.add_argument("networks", nargs="*", help=f"of {', '.join(RECIPES)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--turns", type=int, help="of self-play, in place of the recipe's")
    parser.add_argument("--onward", action="store_true", help="start from the committed weights")
    given = parser.parse_args()
    if unknown := [name for name in given.networks if name not in RECIPES]:
        parser.error(f"there is no network called {unknown[0]}; choose from {', '.join(RECIPES)}")
    for name in given.networks or RECIPES:
        recipe = RECIPES[name]._replace(turns=given.turns or RECIPES[name].turns)
        file = file_of(name)
        weights = train(name, recipe, given.seed, file.read_bytes() if given.onward else None)
        file.write_bytes(weights)
        print(f"{path_of(name)}: {len(weights):,} bytes")


if __name__ == "__main__":
    main()
