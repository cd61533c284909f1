"""The gift that begins a run, and the choice of a house."""

from yut.core.i18n import _
from yut.features.road.model.houses import House
from yut.features.road.model.run import Run
from yut.features.road.views.art import ART, ROOF
from yut.features.road.views.parts import (
    action_button,
    challenge_line,
    coins,
    road_page,
    ware,
    ware_face,
)
from yut.features.road.views.words import house_name, limit_text, name_of
from yut.race.turn import start
from yut.shared.board.views.diagram import diagram
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags
from yut.ui.relatives import computer_name
from yut.ui.widgets import icon, picture, unseen


def _hosts_charm(run: Run, name: str, spoiled: bool) -> Html:
    charm = run.edition.charm(name)
    limit = limit_text(charm)
    words = el("b", name_of(run.edition, name)), " ", _(charm.augment.effect)
    return el(
        "li",
        picture(ART[name]),
        el("s" if spoiled else "span", words, limit and (" ", el("small", limit))),
    )


def house_card(run: Run, house: House, door: int = 0) -> Html:
    """Without a `door`, it is a house further on."""
    rule, held = house.rule, run.hosts_charms(house) if door else house.charms
    board = el(
        "span", diagram(start(rule.rules), description=_(rule.name), horses=False), aria_hidden=True
    )
    last, name = house == run.last_house, house_name(run, house)
    treat = house.treat and (
        el("span.present", picture(ART[house.treat]), name_of(run.edition, house.treat)),
        el("span.present-effect", _(run.edition.treats[house.treat].augment.effect)),
    )
    prize = not last and el(
        "span.prize", el("small", _("For a win:")), coins(house.coins, "+"), treat
    )
    go = door > 0 and action_button(
        _("Go in"), unseen(name), action=f"visit:{door}", classes="primary", id=f"door-{door}"
    )
    return el(
        "section.host-house",
        el(
            "svg.roof",
            Html(ROOF),
            viewBox="0 0 300 26",
            preserveAspectRatio="none",
            aria_hidden=True,
        ),
        el(
            "header",
            picture(FACES[house.host]),
            el(
                "h2", name, last and el("small", _("{name} starts", name=computer_name(house.host)))
            ),
        ),
        el(
            "ul",
            el("li", board, el("span", el("b", _(rule.name)), " ", _(rule.line))),
        ),
        # A charm's words say "you", which here is the host.
        el("h3", _("{name}'s charms", name=computer_name(house.host))),
        el("ul", (_hosts_charm(run, name, name not in held) for name in house.charms)),
        door > 0 and el("footer", prize, go),
        classes=flags(last=last),
    )


def last_house_ahead(run: Run) -> Child:
    return el("h2.road-heading", _("Waiting at the full moon")), house_card(run, run.last_house)


def gift(run: Run, rival: str) -> Html:
    offers = (
        el(
            "li",
            el(
                "button.ware",
                ware_face(run.edition, name),
                type="button",
                data_action=f"take:{name}",
            ),
        )
        for name in run.wares
    )
    said = el("q", _("Off to make your bows? Take one of these for the road."))
    how = _(
        "Play a short game at each of eight houses. A loss puts out a lantern."
        " Win at the last house while one still burns."
    )
    return road_page(
        run,
        challenge_line(rival),
        el("p.send-off", picture(FACES["grandma"]), said),
        el("ul.wares.gifts", offers),
        el("p.note", how),
        last_house_ahead(run),
    )


def _treats(run: Run) -> Child:
    actions, bag = run.actions(), run.bag

    def use(name: str) -> Html:
        label = _("Use"), unseen(name_of(run.edition, name))
        return action_button(label, action=f"use:{name}", on=f"use:{name}" in actions)

    ready = el("span.stamp", icon("check"), _("Ready"))
    items = [
        *(ware(run, name, ready) for name in bag.eaten),
        *(ware(run, name, use(name)) for name in dict.fromkeys(bag.treats)),
    ]
    undo = "undo" in actions and action_button(icon("undo-2"), _("Undo"), action="undo")
    return bool(items) and el("ul.wares.treats", items), undo


def houses(run: Run, rival: str) -> Html:
    doors = (house_card(run, house, door) for door, house in enumerate(run.houses, 1))
    spare = run.bag.lanterns > 1 or run.has_soup
    again = (
        run.at_last_house and spare and _("Lose here, and you may try again while a lantern burns.")
    )
    return road_page(
        run,
        _treats(run),
        el("div.houses", doors),
        again and el("p.note", again),
        not run.at_last_house and last_house_ahead(run),
        challenge_line(rival),
    )
