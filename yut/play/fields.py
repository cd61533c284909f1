"""Saves that there are thousands of store their fields as a list, in a fixed order."""

from typing import Any

from yut.play.store import expect


def trimmed(fields: list[object]) -> list[object]:
    """Without the empty ones at the end."""
    while fields and not fields[-1]:
        fields = fields[:-1]
    return fields


def padded(data: Any, empty: tuple[object, ...]) -> list[Any]:
    """What `trimmed` left, with each missing field as it is in `empty`."""
    return [*expect(data, list), *empty[len(data) :]]
