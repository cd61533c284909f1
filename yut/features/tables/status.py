"""What Home says of the board games. It imports no screen and replays only an unfiled game."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.play import campaign
from yut.race.rules import RULE_SETS
from yut.shared.table.addresses import route_of
from yut.shared.table.model.saved_game import SAVED_GAMES, TABLES, file_unfiled
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    return {rules: status(app, rules) for rules in RULE_SETS} | {"tables": tables_status(app)}


def status(app: App, rules: str = "family") -> Status:
    saved = app.store.get(SAVED_GAMES, rules)
    if saved and not saved.under_way:
        return Status(route=write_route("new", rules=rules))
    return Status(under_way=saved is not None)


def tables_status(app: App) -> Status:
    file_unfiled(app.store)
    won, saved = campaign.bests(app.store), app.store.get(SAVED_GAMES, TABLES)
    stars = sum(best.stars for best in won.values())
    line = _("Tables won: {won} · Stars: {stars}", won=len(won), stars=stars) if won else ""
    return Status(line, True, route_of(saved)) if saved and saved.under_way else Status(line)
