"""What a bot is shown. docs/package/bots.md is its manual."""

from yut.core.errors import IllegalAction
from yut.core.i18n import N_
from yut.play.versions import later_augments, pool
from yut.race.actions import Fall, Offer, Throw
from yut.race.notation import read_action
from yut.race.odds import fall_odds
from yut.race.position import write_position
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import apply, legal


class View:
    """A board game as it stands, with no seed. It never changes."""

    __slots__ = ("_legal", "_state")

    def __init__(self, state: State) -> None:
        if state.draft is not None and not state.offer:
            # Only the seed knows which three a draft to come will offer.
            state, _ = apply(state, Offer(tuple(pool(state.draft, later_augments()))))
        self._state = state
        self._legal = {str(action): action for action in legal(state)}

    @property
    def state(self) -> State:
        return self._state

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def position(self) -> str:
        return write_position(self._state)

    @property
    def full_position(self) -> str:
        return write_position(self._state, ways=True)

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def winner(self) -> int | None:
        return self._state.winner

    def actions(self) -> list[str]:
        """Every legal action, as text."""
        return list(self._legal)

    def odds(self) -> dict[str, float]:
        """The chance of each way that a throw can fall, such as `throw:gae`."""
        return {str(Fall(fall)): float(chance) for fall, chance in fall_odds(self.rules).items()}

    def after(self, action: str) -> "View":
        """The view after one of `actions()`, or after one of `odds()` in place of `throw`."""
        known = self._legal.get(action) if isinstance(action, str) else None
        chosen = known or read_action(action, self._state)
        if isinstance(chosen, Throw):
            raise IllegalAction(
                "no-seed", N_("A view cannot throw. Say how the sticks fall, as in “throw:gae”.")
            )
        return View(apply(self._state, chosen)[0])

    def __repr__(self) -> str:
        return f"<View {self.rules.name} {self.position}>"
