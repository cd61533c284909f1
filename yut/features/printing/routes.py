"""`#/print` shows the sheets to play with."""

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.features.registry import parts
from yut.shared.paper.screens import Printing

_PRINTING = parts("printing")


def _print(app: App, _query: Query) -> Screen:
    found = (part.own_rules(app.store) for part in _PRINTING)
    return Printing(app, next(filter(None, found), None))


ROUTES: dict[str, Route] = {"print": _print}
