"""The market between two houses."""

from yut.core.i18n import _
from yut.features.road.model.run import Run
from yut.features.road.model.sticks import places_for
from yut.features.road.views.art import ART
from yut.features.road.views.bag import bag, odds_chart
from yut.features.road.views.houses import last_house_ahead
from yut.features.road.views.parts import action_button, coins, road_page, ware
from yut.features.road.views.words import name_of
from yut.ui.animation import part
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, icon, picture, sheet, unseen


def _could_pay_for(run: Run, name: str) -> list[str]:
    """The charms whose sale would leave enough to buy it."""
    short = run.price(name) - run.bag.coins
    return [held for held in run.bag.charms if run.resale(held) >= short]


def trade_sheet(run: Run, name: str) -> Html:
    """With a full bag, a charm is sold and another bought in one tap."""

    def sell(held: str) -> Html:
        label = _("Sell"), unseen(name_of(run.edition, held)), coins(run.resale(held), "+")
        enough = held in _could_pay_for(run, name)
        return button(label, do="trade-for", value=f"{held}:{name}", disabled=not enough)

    wanted = el("ul.wares", ware(run, name, coins(run.price(name))))
    held = el("ul.wares", (ware(run, each, sell(each)) for each in run.bag.charms))
    question = el("h3", _("Your bag is full. Which charm makes way?"))
    return sheet(_("Trade in"), el("div.road-bag", wanted, question, held))


def _price_tag(run: Run, name: str, action: str) -> Html:
    if name in run.bag.sold_out:
        return el("span.stamp", _("Sold"))
    label = unseen(f"{_('Buy')} {name_of(run.edition, name)}"), coins(run.price(name))
    if name in run.edition.charms and not run.has_room(name) and _could_pay_for(run, name):
        return button(label, el("small", _("Trade in")), do="trade", value=name, classes="price")
    full = not run.has_room(name) and name in run.edition.treats and el("small", _("No room"))
    return action_button(label, full, action=action, on=action in run.actions(), classes="price")


def _fitting(run: Run, name: str, chosen: int) -> Child:
    """Which of the four a stick would replace, and what that would do to the odds."""
    places, actions = places_for(run.edition.sticks[name]), run.actions()
    options = (
        el(
            "button",
            picture(ART[name if place == chosen else stick.id]),
            el("span", place + 1, aria_hidden=True),
            unseen(_("In place of stick {n}, {name}", n=place + 1, name=_(stick.name))),
            type="button",
            data_do="stick-place",
            data_value=place,
            aria_pressed=place == chosen,
            disabled=place not in places,
        )
        for place, stick in enumerate(run.bag.sticks)
    )
    # The other places keep their controls, unseen, for scripts.
    others = (f"buy:{name}:{place + 1}" for place in places if place != chosen)
    rest = (el("button", type="button", data_action=other) for other in others if other in actions)
    return el(
        "div.fitting",
        el("p", _("Which stick does it replace? The first always has the mark.")),
        el("div.choices", options),
        odds_chart(run.with_stick(name, chosen), run.bag.sticks),
        el("div", rest, hidden=True),
    )


def _on_sale(run: Run, name: str, place: int) -> Html:
    edition, sold = run.edition, name in run.bag.sold_out
    attributes = {"id": f"ware-{name}", "classes": flags(sold=sold)}
    if name in edition.sticks:
        tag = _price_tag(run, name, f"buy:{name}:{place + 1}")
        return ware(run, name, tag, not sold and _fitting(run, name, place), **attributes)
    build = edition.charms[name].build if name in edition.charms else "any"
    kin = [held for held in run.bag.charms if edition.charms[held].build == build != "any"]
    goes = (
        not sold
        and bool(kin)
        and el(
            "span.goes-with",
            _("Goes with"),
            ((picture(ART[held]), unseen(name_of(edition, held))) for held in kin),
        )
    )
    return ware(run, name, _price_tag(run, name, f"buy:{name}"), goes, **attributes)


def market(run: Run, place: int) -> Html:
    actions = run.actions()
    stall = el("ul.wares", (part(_on_sale(run, name, place)) for name in run.wares))
    foot = (
        action_button(icon("undo-2"), unseen(_("Undo")), action="undo", on="undo" in actions),
        action_button(
            _("New wares"), coins(run.restock_price), action="restock", on="restock" in actions
        ),
        action_button(_("Walk on"), action="leave", classes="primary"),
    )
    # A pressed control may go. If the focus then went to Walk on, one more Enter would leave.
    takes_focus = {"tabindex": -1, "data_waiting": True}
    return road_page(
        run,
        el("section.stall", stall, aria_label=_("The market"), **takes_focus),
        part(el("section.card.road-bag", bag(run, trading=True), id="road-bag")),
        last_house_ahead(run),
        foot=foot,
    )
