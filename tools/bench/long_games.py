"""Games that are kept from ending, to measure and test the longest that anything must open."""

from dataclasses import replace

from yut.core.chance import draw
from yut.features.by_link.model.protocol import Key, LinkGame, leg_at
from yut.play.game import Game
from yut.play.reveals import Reveal, chain_to
from yut.play.seats import ELSEWHERE, Seat
from yut.race.actions import Action, Move
from yut.race.options import make_rules
from yut.race.turn import apply, legal


def _dawdle(game: Game) -> None:
    """Play whatever leaves every side furthest from home."""

    def distance(action: Action) -> int:
        sides = apply(game.state, action)[0].sides if isinstance(action, Move) else ()
        return sum(side.steps_left(game.rules) - 50 * side.home for side in sides)

    game.play(str(max(legal(game.state), key=distance)))


def stalled(actions: int) -> Game:
    """Every stick falls off the mat, so nothing ever changes."""
    game = Game(seed="long")
    for _ in range(actions):
        game.play("throw:nak")
    return game


def wandering(actions: int) -> Game:
    """Horses move and are caught, and a throw that would take one home falls off the mat."""
    game, n = Game(seed="long"), 0
    while len(game.history) < actions:
        byte = draw("long", "wander", n := n + 1)[0]
        if game.state.owed:
            game.play(f"throw:{('do', 'gae', 'geol', 'back')[byte % 4]}")
        elif moves := [action for action in game.actions() if not action.endswith("h")]:
            game.play(moves[byte % len(moves)])
        else:
            game.undo()
            game.play("throw:nak")
    game.marks = frozenset()
    return game


def long_link(legs: int, seed: str = "long") -> tuple[LinkGame, list[Key]]:
    """Two people and two computers play so many legs, with a pond to keep them from home."""
    house = {"horses": 5, "finish": "exact", "shortcuts": "optional", "pond": 19}
    rules = make_rules("family", {"players": 4, **house})
    host, guest = keys = [Key.of(draw(seed, "secret", n)[:16].hex()) for n in range(2)]
    link = LinkGame.invitation(rules, (Seat(ELSEWHERE), Seat("grandma")) * 2, host, 1_800_000_000)
    link = link.seating({guest.commitment: ""})
    chains = {0: iter(chain_to(host.secret)[1:]), 2: iter(chain_to(guest.secret)[1:])}
    chance = link.chance.then(Reveal(0, next(chains[0])), rules)
    later = (Reveal(p, next(chains[p])) for p in map(chance.player_of, range(1, legs)))
    chance = replace(chance, legs=(*chance.legs, *later))
    game = link.begin(chance)
    while game.winner is None and leg_at(chance, game.state) < legs:
        _dawdle(game)
    played = link.after(chance, game, keys)
    assert played
    return played, keys
