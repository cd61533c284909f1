"""How differently the relatives play, in the same positions. Saved in relatives_styles.json.

Part of `build.py bench relatives`.
"""

import json
from collections.abc import Callable, Sequence
from itertools import combinations, cycle, permutations
from pathlib import Path
from statistics import fmean
from typing import Any

from yut.ai.judgement import reach
from yut.ai.relatives import RELATIVES, choices_in, decide, weigh
from yut.play.game import Game
from yut.play.match import play_out
from yut.race.actions import Choice, Move, Throw
from yut.race.board import WAIT
from yut.race.events import Caught, Moved
from yut.race.state import Side, State
from yut.race.turn import apply

RESULTS = Path(__file__).with_suffix(".json")
PLAYERS = ("auntie", "uncle", "grandma", "grandpa")
GAMES = 360
TARGET = 0.15


def _catches(state: State, action: Choice) -> bool:
    return any(isinstance(event, Caught) for event in apply(state, action)[1])


def _stacks(state: State, action: Choice) -> bool:
    return any(isinstance(event, Moved) and event.joined for event in apply(state, action)[1])


def _enters(_state: State, action: Choice) -> bool:
    return isinstance(action, Move) and action.start == WAIT


def _flees(state: State, action: Choice) -> bool:
    """Whether it moves a horse that a rival on the board could catch with a do, gae or geol."""
    hunts = (reach(state.rules)[s.at] for rival in state.rivals(state.turn) for s in rival.stacks)
    return isinstance(action, Move) and any(ends.get(action.start, 0) > 1 / 8 for ends in hunts)


HABITS: dict[str, Callable[[State, Choice], bool]] = {
    "catches": _catches,
    "stacks": _stacks,
    "enters": _enters,
    "flees": _flees,
}


def positions(seed: str, games: int) -> list[State]:
    """Every choice of two or more moves, in `family` games between each pair in turn."""
    seatings = zip(range(games), cycle(permutations(PLAYERS, 2)))
    played = (play_out(Game(seed=f"{seed}-{n}"), seats) for n, seats in seatings)
    states = (each.before for game in played for each in game.history)
    return [state for state in states if len(choices_in(state)) > 1]


def _choice(who: str, state: State, whim: int) -> Choice:
    choice = decide(state, RELATIVES[who], whim)
    assert not isinstance(choice, Throw)
    return choice


def _favourites(who: str, state: State) -> set[Choice]:
    worths = weigh(state, choices_in(state), RELATIVES[who])
    best = max(worths.values())
    return {choice for choice, worth in worths.items() if worth > best - 1e-9}


def _hand_spent(who: str, state: State) -> tuple[Side, ...]:
    turn = state.turn
    while state.winner is None and state.turn == turn and choices_in(state):
        state, _ = apply(state, _choice(who, state, 0))
    return state.sides


def differences(states: Sequence[State]) -> dict[str, float]:
    """A tie broken another way is no difference, and nor are the same moves in another order."""
    seen = [
        {who: (_favourites(who, state), _hand_spent(who, state)) for who in PLAYERS}
        for state in states
    ]
    return {
        f"{a} and {b}": round(
            fmean(not each[a][0] & each[b][0] and each[a][1] != each[b][1] for each in seen), 4
        )
        for a, b in combinations(PLAYERS, 2)
    }


def habit(name: str, states: Sequence[State]) -> dict[str, float]:
    """How often each does a thing, when it can and need not."""
    does = HABITS[name]
    free = [s for s in states if len({does(s, choice) for choice in choices_in(s)}) == 2]
    return {
        who: round(fmean(does(s, _choice(who, s, n)) for n, s in enumerate(free)), 4)
        for who in PLAYERS
    }


def run() -> None:
    states = positions("styles", GAMES)
    found: dict[str, Any] = {
        "choices": len(states),
        "differ": differences(states),
        "habits": {name: habit(name, states) for name in HABITS},
    }
    print(text := json.dumps(found, indent=1))
    print(f"Each pair should differ on at least {TARGET:.0%}.")
    RESULTS.write_text(text + "\n", encoding="utf-8")
