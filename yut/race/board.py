"""The 29 stations and the ways between them.

10   9   8   7   6   5
11  25          20   4
12     26    21      3
          22
13     23    27      2
14  24          28   1
15  16  17  18  19   0
"""

from functools import cache

STATIONS = range(29)
CENTRE = 22
CORNERS = (5, 10, 15, 0)
# Off the board. They sort after the stations, as a position lists them.
WAIT = 29
HOME = 30

Path = tuple[int, ...]

_NAMES = """참먹이 도 개 걸 윷 모 뒷도 뒷개 뒷걸 뒷윷 뒷모 찌도 찌개 찌걸 찌윷 찌모
날도 날개 날걸 날윷 모도 모개 방 속윷 속모 뒷모도 뒷모개 사려 안찌"""
NAMES = tuple(_NAMES.split())

_ONWARD = {WAIT: 1, 19: 0, 28: 0, 0: HOME, 24: 15, 26: CENTRE, CENTRE: 27}
_BEHIND = {0: 19, 20: 5, 25: 10, 27: CENTRE}
# Where the way depends on the heading: (station before, station) to the next.
_STRAIGHT_ON = {(21, 22): 23, (15, 24): 23, (24, 23): 22, (23, 22): 21, (22, 21): 20, (21, 20): 5}
SHORTCUTS = {5: 20, 10: 25, CENTRE: 27, 15: 24}


def _step(before: int, at: int) -> int:
    return _STRAIGHT_ON.get((before, at), _ONWARD.get(at, at + 1))


@cache
def walk(before: int, at: int, steps: int, shortcut: bool) -> Path:
    """The stations stepped on from `at`, ending early at home. `before` gives the heading."""
    path = [SHORTCUTS[at] if shortcut else _step(before, at)]
    while len(path) < steps and path[-1] != HOME:
        before, at = at, path[-1]
        path.append(_step(before, at))
    return tuple(path)


@cache
def usual_trail(at: int) -> Path:
    """The way that a horse is taken to have come, when a position does not say."""
    if at in (1, WAIT):
        return ()
    behind = _BEHIND.get(at, at - 1)
    return (*usual_trail(behind), behind)


@cache
def steps_home(
    at: int, before: int = WAIT, shortcuts: Path = (5, 10, CENTRE), optional: bool = False
) -> int:
    """Steps from a stop at `at` to home, with no further stop: 21 for a waiting horse."""
    ways = {at in shortcuts, at in shortcuts and not optional}
    return 0 if at == HOME else min(len(walk(before, at, 99, turns)) for turns in ways)


def leads_away(at: int) -> bool:
    """Whether to turn off at a station is to take the longer way home."""
    return steps_home(at, shortcuts=(at,)) > steps_home(at, shortcuts=())
