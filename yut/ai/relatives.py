"""The five relatives, and a mover that picks at random."""

from yut.ai.judgement import Reach, Temperament, judge, reach
from yut.race.actions import Action, Choice, Pick, Swap, Throw
from yut.race.state import State
from yut.race.turn import apply, legal

# After a change here, run `python -m tools.tables --again` and `python3 build.py bench relatives`.
RELATIVES = {
    "cousin": Temperament(whimsy=0.45),
    "auntie": Temperament(spite=1.3, bustle=0.1, plans=True),
    "uncle": Temperament(spite=4.0, bustle=-0.05, menace=0.15, plans=True),
    "grandma": Temperament(riding=0.3, caution=0.8, menace=0.2, plans=True),
    "grandpa": Temperament(spite=1.5, bustle=0.25, riding=0.9, caution=0.3, menace=0.3, plans=True),
}
TEMPERAMENTS = {"random": Temperament(whimsy=1.0), **RELATIVES}
# No one plays against it. Each day's puzzle is found in its games, so how it plays is permanent.
CATCHER = Temperament(spite=4.0, bustle=0.05, plans=True)

# A whim is a whole number below this.
WHIMS = 1 << 48
_MOODS = 1 << 16
# How many of its best-looking choices a planner follows up.
_FOLLOWED = 4
# The steps that a swap must gain to be worth one of its few uses.
_SWAP_PRICE = 1.5
# What a relative takes from a draft, best first. Any other augment is left to whim.
_FAVOURITES = (
    *("head-start", "twin-entry", "walk-together", "do-echo", "no-backing"),
    *("second-look", "corner-cheer", "double-hunt", "piggyback-dash", "payback-throw"),
    *("finish-cheer", "one-gust", "comeback-wind", "low-threshold", "yut-leap"),
)


def decide(state: State, temperament: Temperament, whim: int) -> Action:
    """A legal action of a game that is not over. All chance in it comes from `whim`."""
    choices = choices_in(state)
    if len(choices) < 2:
        return choices[0] if choices else Throw()
    fancy, mood = divmod(whim, _MOODS)
    if mood >= temperament.whimsy * _MOODS:
        worths = weigh(state, choices, temperament)
        best = max(worths.values())
        choices = [choice for choice, worth in worths.items() if worth == best]
    return choices[fancy % len(choices)]


def choices_in(state: State) -> list[Choice]:
    return [action for action in legal(state) if not isinstance(action, Throw)]


def weigh(state: State, choices: list[Choice], temperament: Temperament) -> dict[Choice, float]:
    """What the likeliest of the choices are worth, in steps."""
    if state.draft is not None:
        return {pick: _liking(pick.augment) for pick in choices if isinstance(pick, Pick)}
    reaches = reach(state.rules)
    outcomes = {choice: _try(state, choice, temperament, reaches) for choice in choices}
    if not temperament.plans:
        return {choice: worth for choice, (worth, _) in outcomes.items()}
    worths = {}
    for choice in sorted(choices, key=lambda choice: -outcomes[choice][0])[:_FOLLOWED]:
        worth, after = outcomes[choice]
        if after.turn == state.turn and (sequels := choices_in(after)):
            best = max(_try(after, sequel, temperament, reaches)[0] for sequel in sequels)
            worth = best - _price(choice)
        worths[choice] = worth
    return worths


def _try(
    state: State, choice: Choice, temperament: Temperament, reaches: Reach
) -> tuple[float, State]:
    after, _ = apply(state, choice)
    return judge(after, state.turn, temperament, reaches) - _price(choice), after


def _price(choice: Choice) -> float:
    return _SWAP_PRICE if isinstance(choice, Swap) else 0.0


def _liking(augment: str) -> int:
    return len(_FAVOURITES) - _FAVOURITES.index(augment) if augment in _FAVOURITES else 0
