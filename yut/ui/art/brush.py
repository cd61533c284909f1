"""The palette, and the few strokes that every illustration is made of."""

INK = "#2b2118"
RED = "#c23b2e"
BLUE = "#23578f"
GREEN = "#2c7a5b"
GOLD = "#d99a1e"
PAPER = "#f7eed9"
WHITE = "#fffaf0"
YELLOW = "#f2c94c"
PINK = "#f5b5a8"
ROSE = "#e98678"
WOOD = "#b9773a"
STRAW = "#e8c98a"


def picture(*parts: str) -> str:
    return (
        f'<g fill="none" stroke="{INK}" stroke-width="1.6" stroke-linecap="round"'
        f' stroke-linejoin="round">{"".join(parts)}</g>'
    )


def shape(fill: str, path: str) -> str:
    """A colour inside an ink outline."""
    return f'<path fill="{fill}" d="{path}"/>'


def wash(fill: str, path: str) -> str:
    """A colour with no outline."""
    return f'<path fill="{fill}" stroke="none" d="{path}"/>'


def line(path: str, width: float = 1.3, colour: str = INK) -> str:
    return f'<path stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def cord(path: str, width: float, colour: str) -> str:
    """A coloured line with ink on both sides."""
    return line(path, round(width + 2.4, 1)) + line(path, width, colour)


def oval(fill: str, x: float, y: float, rx: float, ry: float = 0) -> str:
    return f'<ellipse fill="{fill}" cx="{x}" cy="{y}" rx="{rx}" ry="{ry or rx}"/>'


def dot(fill: str, x: float, y: float, rx: float, ry: float = 0) -> str:
    """An oval with no outline."""
    return f'<ellipse fill="{fill}" stroke="none" cx="{x}" cy="{y}" rx="{rx}" ry="{ry or rx}"/>'


def moved(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def both_sides(*parts: str) -> str:
    """The left half of something, and its reflection."""
    return "".join(parts) + moved("matrix(-1 0 0 1 64 0)", *parts)
