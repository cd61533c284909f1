"""The route at which a game is taken up again."""

from yut.app.links import write_route
from yut.race.rules import FAMILY
from yut.shared.table.model.saved_game import SavedGame


def game_route(game: str) -> str:
    return "#/play" if game == FAMILY.name else f"#/{game}"


def route_of(saved_game: SavedGame) -> str:
    return (
        write_route("tables", table=saved_game.table)
        if saved_game.table
        else game_route(saved_game.rules)
    )
