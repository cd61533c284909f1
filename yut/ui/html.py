"""Markup that escapes by default: only an `Html` passes through as it is."""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias

_VOID = frozenset(("br", "hr", "img", "input", "link", "meta"))


class Html(str):
    """Text that is already markup. Never make one from what a user typed."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"


# A tap escapes the same few hundred words and values as the last one did.
_escaped = lru_cache(maxsize=1024)(escape)


def _gather(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if type(child) is Html:
            parts.append(child)
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, str):
            parts.append(_escaped(child))
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _gather(child, parts)


def join(*children: Child) -> Html:
    """Children in a row. None and False are left out, so `flag and el(...)` works."""
    parts: list[str] = []
    _gather(children, parts)
    return Html("".join(parts))


@lru_cache(maxsize=1024)
def _tags(selector: str, more: object) -> tuple[str, str]:
    """An element's opening up to its other attributes, and its closing."""
    tag, *classes = selector.split(".")
    names = escape(" ".join([*classes, str(more)] if more else classes))
    return f'<{tag} class="{names}"' if names else f"<{tag}", "" if tag in _VOID else f"</{tag}>"


@cache
def _attribute(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def el(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element: `el("p.note.small", "text", data_side=0)`.

    An attribute that is None is left out. A bool is written "true" or "false" for `aria_`
    attributes, and is present or absent for the rest.
    """
    opening, closing = _tags(selector, attributes.pop("classes", None))
    parts = [opening]
    for key, value in attributes.items():
        if value is True or value is False:
            if key.startswith("aria_"):
                parts.append(f' {_attribute(key)}="{"true" if value else "false"}"')
            elif value:
                parts.append(f" {_attribute(key)}")
        elif value is not None:
            parts.append(f' {_attribute(key)}="{_escaped(str(value))}"')
    parts.append(">")
    _gather(children, parts)
    parts.append(closing)
    return Html("".join(parts))


def flags(**names: object) -> str:
    """The names whose values are true, for `classes=`."""
    return " ".join(name.replace("_", "-") for name, on in names.items() if on)
