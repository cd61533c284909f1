"""The four sticks, their tumble, and the call of the result."""

from functools import lru_cache

from yut.core.i18n import N_, _, ngettext
from yut.core.sticks import HANGUL, Result, Sticks
from yut.ui.art.animals import ANIMALS
from yut.ui.html import Html, el, flags
from yut.ui.show import Frame, Show
from yut.ui.widgets import picture

AT_REST: Sticks = (True, False, True, False)
TUMBLE_MS = 520

_NAMES = dict(
    zip(
        Result,
        (N_("Back-do"), N_("Do"), N_("Gae"), N_("Geol"), N_("Yut"), N_("Mo")),
        strict=True,
    )
)
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}


def result_name(result: Result) -> str:
    return _(_NAMES[result])


def steps_text(result: Result) -> str:
    return _("1 back") if result < 0 else ngettext("{n} step", "{n} steps", int(result))


def sticks_showing(result: Result) -> Sticks:
    """One way that the sticks can show a result."""
    if result == Result.BACK:
        return (True, False, False, False)
    return tuple(i >= 4 - result % 5 for i in range(4))


def _lie(n: int, index: int) -> str:
    """A slightly different scatter for each throw n."""
    tilt, drop = (n * 7 + index * 11) % 19 - 9, (n * 5 + index * 7) % 11 - 5
    return f"translate(0%,{drop}%) rotate({tilt}deg) scale(1)"


@lru_cache(maxsize=4)
def sticks(fallen: Sticks = AT_REST, n: int = 0, dice: tuple[int, ...] = ()) -> Html:
    """The sticks (or dice) as throw n left them. They fill the height of their box."""
    pieces = (
        el(
            "span.stick",
            _die(dice[i]) if dice else el("span.wood", el("i.round"), el("i.flat")),
            classes=flags(up=flat, marked=i == 0, die=dice),
            style=f"transform:{_lie(n, i)}",
        )
        for i, flat in enumerate(fallen)
    )
    return el("span.sticks", pieces, id="sticks", aria_hidden=True)


def _die(face: int) -> Html:
    pips = (el("i", style=f"grid-area:{int(p) // 3 + 1}/{int(p) % 3 + 1}") for p in _PIPS[face])
    return el("span.pips", pips)


def call(result: Result, name: str | None = None, detail: str | None = None) -> Html:
    """A result called out: its animal, its Hangul, and what it is worth."""
    name = name or result_name(result)
    return el(
        "span.call",
        picture(ANIMALS[result]),
        el("b", HANGUL[result], lang="ko"),
        el("small", name != HANGUL[result] and el("span", name), detail or steps_text(result)),
        id="call",
        data_result=str(result),
    )


def tumble(show: Show, fallen: Sticks, n: int = 0) -> None:
    """Toss the sticks, to land as `sticks(fallen, n)` drew them, and then pop the call."""
    for i, flat in enumerate(fallen):
        stick = f"#sticks .stick:nth-child({i + 1})"
        spin, spread = (-1) ** (n + i) * (150 + 25 * i), (i - 1.5) * 110
        rise = 95 + (n + i) * 17 % 45
        # Where the mat is small, its style sends the sticks up over the board.
        peak = f"calc({spread}% + var(--toss-x,0%)),calc(var(--toss-y,0%) - {rise}%)"
        flight: list[Frame] = [
            {
                "transform": f"translate(0%,10%) rotate({spin * 2}deg) scale(1)",
                "easing": "ease-out",
            },
            {
                "transform": f"translate({peak}) rotate({spin}deg) scale(var(--toss-size,1.7))",
                "offset": 0.42,
                "easing": "ease-in",
            },
            {"transform": _lie(n + 1, i), "offset": 0.8, "easing": "ease-out"},
            {"transform": "translate(0%,-14%) rotate(0deg) scale(1.06)", "offset": 0.9},
            {"transform": _lie(n, i)},
        ]
        ms = TUMBLE_MS + 24 * i
        roll: list[Frame] = [{"transform": f"rotateY({d}deg)"} for d in (0, 720 + 180 * flat)]
        show.move(stick, flight, ms)
        show.move(f"{stick} .wood", roll, ms * 0.9)
    show.sound("clack", TUMBLE_MS * 0.8)
    show.wait(TUMBLE_MS)
    show.pop("#call")
