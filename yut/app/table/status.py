"""What Home says of the board games. It imports no screen and replays only an unfiled game."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.play.table import campaign
from yut.play.table.sitting import SITTINGS, TABLES, Sitting, file_unfiled
from yut.ui.home import Status, game_route


def route_of(sitting: Sitting) -> str:
    return (
        write_route("tables", table=sitting.table) if sitting.table else game_route(sitting.rules)
    )


def status(app: App, rules: str = "family") -> Status:
    saved = app.store.get(SITTINGS, rules)
    if saved and not saved.under_way:
        return Status(route=write_route("new", rules=rules))
    return Status(under_way=saved is not None)


def tables_status(app: App) -> Status:
    file_unfiled(app.store)
    won, saved = campaign.bests(app.store), app.store.get(SITTINGS, TABLES)
    stars = sum(best.stars for best in won.values())
    line = _("Tables won: {won} · Stars: {stars}", won=len(won), stars=stars) if won else ""
    return Status(line, True, route_of(saved)) if saved and saved.under_way else Status(line)
