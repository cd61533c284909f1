"""Choosing among the legal actions by taps and arrow keys."""

from collections.abc import Callable, Hashable, Sequence

from yut.race.actions import Action, Move
from yut.race.board import WAIT
from yut.race.moves import wins
from yut.race.state import Stack, State
from yut.shared.board.model.preview import preview


def _horse(action: Action) -> Hashable:
    return action.start if isinstance(action, Move) else action


class Cursor:
    """It lasts for one decision."""

    def __init__(self, state: State, actions: Sequence[Action]) -> None:
        self.previews = {move: preview(state, move) for move in actions if isinstance(move, Move)}

        def order(move: Move) -> tuple[bool, int, bool]:
            """A win first. Then the leading horse before the others, its way home first."""
            stack = state.mover.stack_at(move.start) or Stack(WAIT, 1)
            return not wins(state, move), stack.steps_left(state.rules), self.previews[move].detour

        self.moves = sorted(self.previews, key=order)
        self.actions = [*self.moves, *(a for a in actions if not isinstance(a, Move))]
        self.action = self.actions[0] if self.actions else None
        self.horse: int | None = None
        self.asking: list[Move] = []
        # What the helper shows, while it hides the other actions.
        self.offer: list[Action] = []

    def narrow(self, offer: Sequence[Action]) -> None:
        self.offer = list(offer)
        self.action = offer[0]

    def widen(self) -> None:
        self.offer = []

    def point_at(self, action: Action) -> None:
        self.action, self.horse, self.asking = action, None, []

    def tap(self, place: int) -> Move | None:
        """The move that a tap makes, if it settles on one. A landing spot comes before a horse."""
        if self.offer:
            return self._tap_offered(place)
        landing = [m for m in self.moves if m.to == place and self.horse in (None, m.start)]
        leaving = [move for move in self.moves if move.start == place]
        if place == WAIT and landing:
            # A back-do leads to the yard, where new horses also come from.
            landing += leaving
        if len(landing or leaving) == 1:
            return (landing or leaving)[0]
        self.asking = landing
        if leaving and not landing:
            self.action, self.horse = leaving[0], None if self.horse == place else place
        return None

    def _tap_offered(self, place: int) -> Move | None:
        """A child is asked no question: a horse that both pictures move waits for one of them."""
        moves = [move for move in self.offer if isinstance(move, Move)]
        leaving = [move for move in moves if move.start == place]
        landing = (move for move in moves if move.to == place)
        return next(landing, leaving[0] if len(leaving) == 1 else None)

    def next_offered(self, step: int) -> None:
        if self.action in self.offer:
            self.action = self.offer[(self.offer.index(self.action) + step) % len(self.offer)]

    def next_horse(self, step: int) -> None:
        """Go on to another horse, keeping the result if it can."""
        if self.action is None:
            return
        horses = list(dict.fromkeys(map(_horse, self.actions)))
        horse = horses[(horses.index(_horse(self.action)) + step) % len(horses)]
        self.point_at(self._with_same_result(lambda action: _horse(action) == horse)[0])

    def next_result(self, step: int) -> None:
        """Go on to this horse's next move, or to the next horse's if it has but one."""
        if self.action is None:
            return
        own = [action for action in self.actions if _horse(action) == _horse(self.action)]
        among = own if len(own) > 1 else self.actions
        self.point_at(among[(among.index(self.action) + step) % len(among)])

    def entry(self) -> Action | None:
        """The move that brings on a new horse, with the chosen result if it can."""
        shown = self.offer or self.actions
        entries = self._with_same_result(lambda action: _horse(action) == WAIT and action in shown)
        return self.action if self.action in entries else next(iter(entries), None)

    def _with_same_result(self, wanted: Callable[[Action], bool]) -> list[Action]:
        result = getattr(self.action, "result", None)
        found = filter(wanted, self.actions)
        return sorted(found, key=lambda action: getattr(action, "result", None) != result)
