"""What a move does, drawn for someone who cannot read: catch, ride, shortcut, home and the rest."""

from yut.race.actions import Move
from yut.shared.board.model.preview import Preview, deed
from yut.shared.board.views.pieces import piece
from yut.shared.board.views.roster import Roster
from yut.ui.art.brush import INK
from yut.ui.art.squares import GATE, square_art
from yut.ui.html import Child, Html, el

_GREEN, _FAINT = "#1d7a4f", "#2b211866"
_BOLT = "M76 10 64 26h7l-3 12 14-17h-8l6-11z"
_BLOW = "M0-19 4-9 13-14 10-4 19-2 10 3 15 12 5 9 2 19-3 9-12 15-9 5-19 1-9-3-14-13-4-9z"


def _horses(roster: Roster, side: int, x: float, y: float, n: int = 1, tilt: int = 0) -> Html:
    """A stack with its middle at x, y, facing right: the way that every picture runs."""
    art = piece(roster.rules.board, side, roster.paints[side])
    shown = min(n, 3)
    lifts = (3 * (shown - 1) - 6 * rider for rider in range(shown))
    each = (el("g", art, transform=f"translate(-20 {lift - 20})") for lift in lifts)
    return el("g", each, transform=f"translate({x} {y}) rotate({tilt}) scale(-.85 .85)")


def _line(d: str, colour: str = INK, width: float = 3, dashes: str | None = None) -> Html:
    return el("path", d=d, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def _arrow(d: str, x: float, y: float, turn: int, colour: str = _GREEN) -> Child:
    head = el("path", d="M8 0-3-7V7z", fill=colour, transform=f"translate({x} {y}) rotate({turn})")
    return _line(d, colour, 5), head


def _art(art: str, x: float, size: float) -> Html:
    return el("g", Html(art), transform=f"translate({x} {30 - size / 2}) scale({size / 64:.2f})")


def _hops(steps: int) -> Child:
    """A hop and a station for each step, to be counted."""
    hop = min(58 / steps, 24)
    arcs = f"q{hop / 2:.1f}-24 {hop:.1f} 0" * steps
    stations = (el("circle", cx=round(36 + hop * n, 1), cy=44, r=4) for n in range(1, steps + 1))
    return _line(f"M36 40{arcs}", _GREEN), el("g", stations, fill=INK)


def _drawing(roster: Roster, side: int, move: Move, seen: Preview) -> Child:
    def own(x: float, y: float, tilt: int = 0) -> Html:
        return _horses(roster, side, x, y, move.horses, tilt)

    does = deed(move, seen)
    if seen.victim is not None:
        blow = el("path", d=_BLOW, fill="#ffd21f", stroke="#e5321f", stroke_width=2)
        return (
            _line("M2 29h9M1 37h7M2 45h9"),
            el("g", blow, transform="translate(54 31) scale(1.2)"),
            _horses(roster, seen.victim, 79, 21, seen.catches, 130),
            own(30, 37),
        )
    if does == "square" and seen.landed:
        return (
            own(19, 32),
            _art(square_art(seen.landed.square), 50, 48),
            _arrow("M39 32h2", 43, 32, 0),
        )
    if does == "home":
        return _art(GATE, 46, 54), own(18, 38), _arrow("M39 44h30", 70, 44, 0)
    if does == "ride":
        under = _horses(roster, side, 68, 42)
        return _arrow("M12 52Q14 18 38 17", 39, 17, 0), under, _horses(roster, side, 68, 19)
    if does == "back":
        return own(74, 32), _arrow("M52 32H24", 22, 32, 180, "#b93327")
    if seen.shortcut or seen.corner:
        # The long way is round two sides of the board.
        board = el("rect", x=38, y=6, width=50, height=50, rx=3, fill="#fffaec")
        long_way = _line("M38 6H88V56H38z", _FAINT, 6, "0 10")
        bolt = el("path", d=_BOLT, fill="#ffd21f", stroke=INK, stroke_width=1.2)
        return board, long_way, _arrow("M42 10 78 46", 80, 48, 45), bolt, own(25, 17)
    if does == "new":
        return own(26, 34), _line("M72 18v30M57 33h30", _GREEN, 9)
    return _hops(len(move.path)), own(18, 34)


def deed_picture(roster: Roster, side: int, move: Move, seen: Preview) -> Html:
    return el(
        "svg.deed",
        _drawing(roster, side, move, seen),
        viewBox="0 0 100 60",
        stroke_linecap="round",
        stroke_linejoin="round",
        aria_hidden=True,
        data_deed=deed(move, seen),
    )
