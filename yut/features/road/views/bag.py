"""The player's bag, and the odds of the sticks in it."""

from collections.abc import Iterator

from yut.core.i18n import _, format_number
from yut.features.road.model.run import Run
from yut.features.road.model.sticks import Four, odds, steps_a_turn
from yut.features.road.views.art import ART
from yut.features.road.views.parts import action_button, coins, lanterns, ware
from yut.features.road.views.words import name_of
from yut.ui.html import Html, el, flags
from yut.ui.sticks import result_name
from yut.ui.widgets import picture, sheet, unseen

_TALLEST_BAR = 0.55


def odds_chart(four: Four, before: Four | None = None) -> Html:
    """With `before`, a line on each bar shows where it stands now."""
    chances, was = odds(four), odds(before or four)
    tallest = max(_TALLEST_BAR, *chances.values(), *was.values())

    def bar(height: float) -> str:
        return f"height:{height / tallest:.0%}"

    bars = (
        el(
            "li",
            el("b", f"{chance:.0%}"),
            el(
                "span",
                el("i", style=bar(chance)),
                before and el("i.was", style=bar(was[result])),
                classes=flags(up=chance > was[result] + 0.001, down=chance < was[result] - 0.001),
            ),
            result_name(result),
        )
        for result, chance in chances.items()
    )
    steps = " → ".join(format_number(steps_a_turn(each), ".2f") for each in (before, four) if each)
    average = el("figcaption", _("Steps a turn, on average: {steps}", steps=steps))
    return el("figure.odds-chart", el("ul", bars), average)


def _sticks(run: Run) -> Html:
    each = (
        el(
            "li",
            picture(ART[stick.id]),
            _(stick.name),
            id=f"held-{stick.id}" if stick.price else None,
        )
        for stick in run.bag.sticks
    )
    return el("div.four", el("ol", each), odds_chart(run.bag.sticks))


def bag(run: Run, trading: bool = False) -> Iterator[Html]:
    held, edition = run.bag, run.edition

    def sell(name: str) -> Html:
        label = _("Sell"), unseen(name_of(edition, name)), coins(run.resale(name), "+")
        return action_button(label, action=f"sell:{name}")

    yield el("h2", _("My charms: {n} of {most}", n=len(held.charms), most=edition.most_charms))
    yield el("ul.wares", (ware(run, name, trading and sell(name)) for name in held.charms))
    if held.treats:
        yield el("h2", _("My treats"))
        yield el("ul.wares", (ware(run, name) for name in held.treats))
    yield el("h2", _("My sticks"))
    yield _sticks(run)


def bag_sheet(run: Run) -> Html:
    purse = el("p.row", lanterns(run.bag.lanterns), coins(run.bag.coins))
    return sheet(_("My bag"), el("div.road-bag", purse, bag(run)))
