"""Which object answers each control: `data-do="take-up"` calls the one `do_take_up` in view."""

from collections.abc import Callable
from functools import cache

Handler = Callable[[str], None]


@cache
def _handlers_of(kind: type) -> list[str]:
    return [name for name in dir(kind) if name.startswith("do_")]


@cache
def _table(kinds: tuple[type, ...]) -> dict[str, int]:
    """For each handler, the index of the class that has it."""
    table: dict[str, int] = {}
    for index, kind in enumerate(kinds):
        for name in _handlers_of(kind):
            if (first := table.setdefault(name, index)) != index:
                raise TypeError(f"Both {kinds[first].__name__} and {kind.__name__} have {name}")
    return table


def find_handler(owners: tuple[object, ...], control: str) -> Handler:
    """It is an error if no owner has it, or if any two have a handler of one name."""
    name, table = "do_" + control.replace("-", "_"), _table(tuple(map(type, owners)))
    if name not in table:
        raise LookupError(f"{type(owners[0]).__name__} has no {name}")
    handler: Handler = getattr(owners[table[name]], name)
    return handler
