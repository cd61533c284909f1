"""Whether the table stands upright or lies flat."""

from yut.play.seats import Seat
from yut.shared.board.model.edges import TABLET, Edge, edges_for
from yut.shared.board.views.scene import Scene
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.views.saved_game import layout_button
from yut.ui.html import Child


def _sides_with_people(seats: tuple[Seat, ...], sides: int) -> int:
    return len({player % sides for player, seat in enumerate(seats) if seat.person})


class Layout:
    def __init__(self, mode: GameMode) -> None:
        self._mode, self._app = mode, mode.app
        self._drawn: tuple[tuple[Edge, ...], bool] = ((), False)

    def _now(self) -> tuple[tuple[Edge, ...], bool]:
        """The edges that the sides could have, and whether they have them."""
        mode, sides = self._mode, self._mode.game.rules.sides
        if not mode.may_lie_flat or _sides_with_people(mode.saved_game.seats, sides) < 2:
            return (), False
        width, height, by_touch = self._app.host.window()
        edges, chosen = edges_for(sides, width, height), self._app.preferences.settings.layout
        # A laptop cannot be laid flat, and a phone is as likely to be passed round.
        usual = mode.opens_flat and by_touch and min(width, height) >= TABLET
        return edges, bool(edges) and (usual if chosen == "auto" else chosen == "flat")

    def outdated(self) -> bool:
        return self._now() != self._drawn

    def add_to(self, scene: Scene) -> None:
        edges, flat = self._drawn = self._now()
        if edges:
            scene.tools = layout_button(flat), scene.tools
            scene.edges = edges if flat else ()

    def menu(self) -> Child:
        edges, flat = self._now()
        return bool(edges) and layout_button(flat, worded=True)

    def do_layout(self, layout: str) -> None:
        self._app.dialog = None
        self._app.preferences.change(layout=layout)
