"""The four sticks, and the call of the result."""

from functools import cache, lru_cache

from yut.core.i18n import N_, _, ngettext
from yut.core.sticks import HANGUL, Result, Sticks
from yut.ui.art import wood
from yut.ui.art.animals import ANIMALS
from yut.ui.html import Html, el, flags, join
from yut.ui.tumble import TUMBLE_MS as TUMBLE_MS
from yut.ui.tumble import lie, placed
from yut.ui.tumble import tumble as tumble
from yut.ui.widgets import picture

AT_REST: Sticks = (True, False, True, False)

_NAMES = dict(
    zip(
        Result,
        (
            N_("Back-do"),
            N_("Do"),
            N_("Gae"),
            N_("Geol"),
            N_("Yut"),
            N_("Mo"),
            N_("Seoul"),
            N_("Busan"),
        ),
        strict=True,
    )
)
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}


def result_name(result: Result) -> str:
    return _(_NAMES[result])


def steps_text(steps: int) -> str:
    return _("1 back") if steps < 0 else ngettext("{n} step", "{n} steps", int(steps))


def worth_text(result: Result) -> str:
    """What a result usually does."""
    if result.flies:
        return _("To the centre") if result is Result.SEOUL else _("First corner")
    return steps_text(result)


def signed(steps: int) -> str:
    return f"{steps:+d}".replace("-", "−")


def sticks_showing(result: Result) -> Sticks:
    """One way that the sticks can show a result."""
    if result < 0:
        return (True, False, False, False)
    return tuple(i >= 4 - result % 5 for i in range(4))


@cache
def _wood(mark: Result | None) -> Html:
    layers = {"bark": wood.BARK, "cuts": wood.cuts(mark), "flat": wood.flat(mark)}
    return join(
        el(f"i.{name}", el("svg", Html(art), viewBox="0 0 24 110")) for name, art in layers.items()
    )


@lru_cache(maxsize=4)
def sticks(
    fallen: Sticks = AT_REST,
    n: int = 0,
    dice: tuple[int, ...] = (),
    id: str | None = "sticks",  # noqa: A002 - the attribute
    marked: Result = Result.BACK,
) -> Html:
    """The sticks (or dice) as throw n left them. They fill the height of a box of 3 by 2."""
    lies = [f"transform:{placed(*lie(n, index))}" for index in range(len(fallen))]
    shadows = (el(f"i.shade.shade-{index}", style=style) for index, style in enumerate(lies))
    pieces = (
        el(
            f"span.stick.stick-{index}",
            _die(dice[index]) if dice else _wood(None if index else marked),
            classes=flags(up=flat),
            style=lies[index],
        )
        for index, flat in enumerate(fallen)
    )
    return el("span.sticks", shadows, pieces, id=id, classes=flags(dice=dice), aria_hidden=True)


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
        el("small", name != HANGUL[result] and el("span", name), detail or worth_text(result)),
        id="call",
        data_result=str(result),
    )
