"""The whole app at once, short of a browser. The page loads it a feature at a time."""

from importlib import import_module

from yut.app.features import FEATURES, TABLE, make_app
from yut.app.shell import Route
from yut.app.shelves import SHELVES

__all__ = ["ROUTES", "SHELVES", "make_app"]

ROUTES: dict[str, Route] = {
    path: route
    for module in (*FEATURES.values(), TABLE)
    for path, route in import_module(module).ROUTES.items()
}
