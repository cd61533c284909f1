"""What the road's screens share: the sky, the tray and a ware."""

from yut.core.i18n import _, ngettext, punctuate
from yut.features.road.model.edition import Edition
from yut.features.road.model.run import Run
from yut.features.road.model.storage import WON
from yut.features.road.views.art import ART, COIN, LANTERN, moon, night_scene
from yut.features.road.views.words import (
    BUILDS,
    coins_text,
    heading,
    lanterns_text,
    limit_text,
    name_of,
    results_text,
)
from yut.ui.animation import part
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon, icon_link, picture, settings_button, top_bar, unseen

START = "#/road/start"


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


def challenge_line(rival: str) -> Child:
    return rival and el("p.challenge-line", _("The result that came with the link:"), moons(rival))


def landscape(waxed: float) -> Html:
    return el("svg.night-scene", Html(night_scene(waxed)), viewBox="0 0 160 64", aria_hidden=True)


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
        id="tray",
    )


def road_page(run: Run, *content: Child, foot: Child = None) -> Html:
    tools = icon_link(icon("moon"), _("Other roads"), START), settings_button()
    return el(
        "main.page.road",
        top_bar(heading(run), tools),
        not run.over and (sky(run), part(_tray(run))),
        el("div.page-body", content),
        foot and part(el("div.road-foot", foot, id="road-foot")),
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
