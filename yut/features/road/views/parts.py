"""What the road's screens share: the sky, the tray, a ware, the odds and the bag."""

from collections.abc import Iterator

from yut.core.i18n import _, format_number, ngettext, punctuate
from yut.features.road.model.edition import Edition
from yut.features.road.model.run import Run
from yut.features.road.model.sticks import Four, odds, steps_a_turn
from yut.features.road.model.storage import WON
from yut.features.road.views.art import ART, COIN, LANTERN, moon
from yut.features.road.views.words import (
    BUILDS,
    coins_text,
    heading,
    lanterns_text,
    limit_text,
    name_of,
    results_text,
)
from yut.ui.html import Child, Html, el, flags
from yut.ui.sticks import result_name
from yut.ui.widgets import icon, icon_link, picture, settings_button, sheet, top_bar, unseen

START = "#/road/start"
_TALLEST_BAR = 0.55


def action_button(*label: Child, action: str, on: bool = True, **attributes: object) -> Html:
    """Only a legal action has `data-action`."""
    does = {"data_action": action, "data_once": True} if on else {"disabled": True}
    return el("button.button", *label, type="button", **does, **attributes)


def coins(amount: int, sign: str = "", **attributes: object) -> Html:
    shown = el("b", sign, amount, aria_hidden=True)
    return el("span.coins", picture(COIN), shown, unseen(coins_text(amount)), **attributes)


def moons(results: str) -> Html:
    each = (el("i", classes=flags(lit=result == WON)) for result in results)
    return el("span.moons", each, role="img", aria_label=results_text(results))


def sky(run: Run) -> Html:
    """The moon waxes from one visit to the next."""
    visits = run.edition.visits

    def night(visit: int) -> Html:
        result = run.results[visit - 1 : visit] if visit < run.visit else ""
        mark = result and (icon("check") if result == WON else icon("x"))
        now = visit == run.visit
        return el("span", picture(moon(visit / visits)), mark, classes=flags(now=now, past=result))

    label = punctuate(
        "{}. {}.", _("Visit {n} of {all}", n=run.visit, all=visits), results_text(run.results)
    )
    return el("div.night-sky", map(night, range(1, visits + 1)), role="img", aria_label=label)


def lanterns(lit: int, out: int = 0, **attributes: object) -> Html:
    each = [picture(LANTERN)] * lit + [picture(LANTERN, "out")] * out
    return el("span.lanterns", each, role="img", aria_label=lanterns_text(lit), **attributes)


def _tray(run: Run) -> Html:
    bag = run.bag
    slots = (
        (el("span", picture(ART[name]), id=f"held-{name}") for name in bag.charms),
        [el("span.empty")] * (run.edition.most_charms - len(bag.charms)),
    )
    return el(
        "div.tray",
        lanterns(bag.lanterns, max(run.year.lanterns - bag.lanterns, 0), id="lanterns"),
        el("button.slots", slots, type="button", data_do="bag", aria_label=_("My bag")),
        coins(bag.coins, id="coins"),
    )


def road_page(run: Run, *content: Child, foot: Child = None) -> Html:
    tools = icon_link(icon("moon"), _("Other roads"), START), settings_button()
    return el(
        "main.page.road",
        top_bar(heading(run), tools),
        not run.over and (sky(run), _tray(run)),
        el("div.page-body", content),
        foot and el("div.road-foot", foot),
        data_road=run.phase if run.over else run.visit,
    )


def ware_face(edition: Edition, name: str, more: Child = None) -> Child:
    """Its picture, its name, what it does and how often."""
    tags: tuple[str, ...]
    if stick := edition.sticks.get(name):
        kind, effect, tags = "wood", stick.effect, (_("Altered stick"),)
    elif name in edition.treats:
        kind, effect, tags = "treat", edition.treats[name].augment.effect, (_("To use once"),)
    else:
        charm = edition.charm(name)
        kind, effect = charm.build, charm.augment.effect
        tags = _(BUILDS[kind]) if name in edition.charms else _("Quirk"), limit_text(charm)
    words = el(
        "span.ware-words",
        el("b", name_of(edition, name)),
        el("span", _(effect)),
        el("small", " · ".join(filter(None, tags)), more),
    )
    return el("span.ware-art", picture(ART[name]), data_kind=kind), words


def ware(run: Run, name: str, *after: Child, **attributes: object) -> Html:
    charm = run.edition.charms.get(name)
    uses = run.uses(charm) if charm and charm.grows else None
    now = uses is not None and (" · ", ngettext("{n} time now", "{n} times now", uses))
    return el("li.ware", ware_face(run.edition, name, now), after, **attributes)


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
