"""The features. To remove one, delete its folder and its line here."""

import sys
from types import ModuleType
from typing import NamedTuple


class Feature(NamedTuple):
    # The first word of each route in its `routes.py`. "*" takes all that are left.
    routes: tuple[str, ...]
    # Its modules that other features ask for with `parts`.
    parts: tuple[str, ...] = ()


_STUDY = ("review", "replay", "practice", "position", "statistics")

FEATURES = {
    "home": Feature(("", "learn")),
    "backup": Feature(("backup",)),
    "printing": Feature(("print",)),
    "lesson": Feature(("lesson",)),
    "tables": Feature(("*",), ("saves", "status")),
    "together": Feature(("together",), ("saves", "status", "filing")),
    "daily": Feature(("daily",), ("saves", "status")),
    "today": Feature(("today",), ("saves", "status", "filing")),
    "road": Feature(("road",), ("saves", "status")),
    "party": Feature(("party",), ("saves", "status", "filing", "printing")),
    "by_link": Feature(("apart",), ("saves", "status", "filing")),
    "call": Feature(("call",), ("saves", "status", "filing")),
    "study": Feature(_STUDY, ("saves", "status")),
    "sticks": Feature(("sticks",), ("saves",)),
}

ROUTE_MODULES = {
    word: f"yut.features.{name}.routes"
    for name, feature in FEATURES.items()
    for word in feature.routes
}


def feature_of(path: str) -> str:
    """The module whose `ROUTES` have this path, if any has. It is fetched when first opened."""
    word = path.partition("/")[0]
    return ROUTE_MODULES.get(word) or ROUTE_MODULES.get("*") or ROUTE_MODULES[""]


def has_route(word: str) -> bool:
    """Whether a feature in this build has routes that begin so. "*" stands for the board games."""
    return word in ROUTE_MODULES


def parts(part: str) -> list[ModuleType]:
    """That module of each feature which has one. Call it at the top level of a module."""
    names = [f"yut.features.{name}.{part}" for name in FEATURES if part in FEATURES[name].parts]
    for name in names:
        # The build watches `__import__`, and not importlib, to learn what a route must fetch.
        __import__(name)
    return [sys.modules[name] for name in names]
