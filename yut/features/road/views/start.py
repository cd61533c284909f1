"""Choosing a road: the kit and the year, the weekly road, and the runs so far."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext
from yut.features.road.model.edition import Edition, Kit
from yut.features.road.model.storage import Progress, SavedRun
from yut.features.road.views.art import ART, BOOK, BOW
from yut.features.road.views.book import things
from yut.features.road.views.parts import action_button, landscape, moons, ware_face
from yut.features.road.views.words import coins_text, outcome_text, road_name, title, year_text
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, choices, door, icon, icon_button, page, picture

_RECENT = 5


def _contents(kit: Kit) -> list[str]:
    return [name for name in (*kit.charms, *kit.treats, kit.stick) if name]


def _kits(edition: Edition, finished: int, chosen: str) -> Child:
    def option(kit: Kit) -> Html:
        wait = kit.runs - finished
        locked = wait > 0 and el("small", ngettext("{n} more run", "{n} more runs", wait))
        return el(
            "button",
            picture(ART[kit.charms[0]] if kit.charms else BOW),
            locked or el("span", _(kit.name)),
            type="button",
            data_do="kit",
            data_value=kit.id,
            aria_pressed=kit.id == chosen,
            disabled=wait > 0,
        )

    kit = edition.kits[chosen]
    purse = coins_text(kit.coins)
    line = purse if kit.charms else _("{coins}, and a choice of three charms.", coins=purse)
    return (
        el(
            "div.choices.kits",
            map(option, edition.kits.values()),
            role="group",
            aria_label=_("Starting kit"),
        ),
        el("ul.wares", (el("li.ware", ware_face(edition, name)) for name in _contents(kit))),
        el("p.note", line),
    )


def _years(edition: Edition, won: int, chosen: int) -> Child:
    if not won:
        return el("p.note", _("Reach the full moon, and a harder year opens."))
    open_years = range(1, min(won + 1, len(edition.years)) + 1)
    lines = [_(year.line) for year in edition.years[chosen > 1 : chosen]]
    return (
        choices(_("The year"), "year", {str(year): year for year in open_years}, str(chosen)),
        el("ul.note.hardships", (el("li", line) for line in lines)),
    )


def _run(saved: SavedRun) -> Html:
    words = el(
        "span", el("b", road_name(saved)), el("small", outcome_text(saved)), moons(saved.results)
    )
    named = {"data_value": saved.id}
    share = icon_button(icon("share-2"), _("Share"), "share-run", id=f"share-{saved.id}", **named)
    going = not saved.ending and (
        icon_button(icon("flag"), _("Give up"), "ask-to-give-up", id=f"end-{saved.id}", **named),
        button(_("Continue"), do="take-up", value=saved.id, classes="primary"),
    )
    return el("li", words, share, going)


def _weekly(first: SavedRun | None) -> Html:
    label = _("Set out") if first is None else _("Try again") if first.ending else _("Continue")
    result = first and el("p.challenge-line", outcome_text(first), moons(first.results))
    share = first and button(icon("share-2"), _("Share"), do="share-run", value=first.id)
    return card(
        _("This week's road"),
        el(
            "p.note",
            _("The same for everyone until Monday. Your first try is the one that counts."),
        ),
        result,
        el("div.row", button(label, do="weekly"), share),
    )


def start(
    edition: Edition,
    reached: Progress,
    kit: str,
    year: int,
    runs: Sequence[SavedRun],
    weekly: SavedRun | None,
) -> Html:
    going, past = [run for run in runs if not run.ending], [run for run in runs if run.ending]
    known = things(edition)
    found = _("{n} of {all} found", n=len(reached.found.intersection(known)), all=len(known))
    about = _("From Seollal to the first full moon: eight houses, and a market between them.")
    begin = _("Set out"), year > 1 and f" · {year_text(year)}"
    return page(
        title(),
        el("section.road-hero", landscape(1), el("p", about)),
        bool(going) and card(_("Under way"), el("ul.runs", map(_run, going))),
        action_button(begin, action="begin", classes="big" if going else "big primary"),
        card(
            _("Starting kit"),
            _kits(edition, reached.finished, kit),
            _years(edition, reached.year, year),
        ),
        _weekly(weekly),
        door(
            picture(BOOK), _("The book"), _("Every charm, stick and treat."), "#/road/book", found
        ),
        bool(past) and card(_("Earlier runs"), el("ul.runs", map(_run, past[:_RECENT]))),
        el(
            "p.note",
            _("A modern game of our own. Its charms are named after the season's customs."),
        ),
        classes="road",
    )
