"""Markup that escapes by default: only an `Html` passes through as it is."""

from collections.abc import Iterable
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID = frozenset(("br", "hr", "img", "input", "link", "meta"))


class Html(str):
    """Text that is already markup. Never make one from what a user typed."""

    __slots__ = ()


Child: TypeAlias = "str | int | bool | Iterable[Child] | None"


def join(*children: Child) -> Html:
    """Children in a row. None and False are left out, so `flag and el(...)` works."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(child.translate(_ESCAPES))
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(join(*child))
    return Html("".join(parts))


def el(selector: str, /, *children: Child, **attributes: object) -> Html:
    """An element: `el("p.note.small", "text", data_side=0)`.

    An attribute that is None is left out. A bool is written "true" or "false" for `aria_`
    attributes, and is present or absent for the rest.
    """
    tag, *classes = selector.split(".")
    if more := attributes.pop("classes", None):
        classes.append(str(more))
    opening = f'<{tag} class="{" ".join(classes).translate(_ESCAPES)}"' if classes else f"<{tag}"
    for key, value in attributes.items():
        if value is None:
            continue
        name = key.rstrip("_").replace("_", "-")
        if not isinstance(value, bool):
            opening += f' {name}="{str(value).translate(_ESCAPES)}"'
        elif name.startswith("aria-"):
            opening += f' {name}="{"true" if value else "false"}"'
        elif value:
            opening += f" {name}"
    return Html(f"{opening}>" if tag in _VOID else f"{opening}>{join(*children)}</{tag}>")


def flags(**names: object) -> str:
    """The names whose values are true, for `classes=`."""
    return " ".join(name.replace("_", "-") for name, on in names.items() if on)
