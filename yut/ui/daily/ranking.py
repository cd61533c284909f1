"""The ranking, and a run told turn by turn."""

from itertools import groupby

from yut.core.i18n import _, ngettext
from yut.daily.rules import GOALS, STAGES, Banked
from yut.play.daily.results import Finish, Origin
from yut.play.daily.turns import Turn
from yut.ui.daily import words
from yut.ui.daily.parts import more_button, throws_row
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.widgets import button, card, choices, icon, link, page, sheet, switch, unseen


def ranking_table(
    places: list[tuple[int, Finish]], dated: bool = False, own: Finish | None = None
) -> Html:
    heads = (
        (el("span", "#", aria_hidden=True), unseen(_("Place"))),
        _("Name"),
        _("Stages"),
        _("Total"),
    )
    rows = (
        el(
            "tr",
            el("td", el("span.daily-place", place, data_place=place)),
            el("th", _entry(entry, dated), scope="row"),
            el("td", f"{entry.cleared}/{STAGES}"),
            el("td", el("b", entry.total)),
            classes=flags(own=own and own.identity == entry.identity),
        )
        for place, entry in places
    )
    head = el("thead", el("tr", (el("th", text, scope="col") for text in heads)))
    return el("table.daily-ranking", head, el("tbody", rows))


def ranking_screen(places: list[tuple[int, Finish]], most: int, span: str, firsts: bool) -> Html:
    spans = {"today": _("Today"), "all": _("All time")}
    empty = el(
        "p", _("No runs here yet. Enter a finished run from its result, or open a challenge.")
    )
    return page(
        _("Daily ranking"),
        card(
            None,
            choices(_("Runs from"), "span", spans, span),
            switch(_("First tries only"), "firsts", firsts),
            ranking_table(places[:most], dated=span == "all") if places else empty,
            len(places) > most and more_button(),
            el(
                "p.note", _("This ranking lives on this device. Friends join it by challenge link.")
            ),
        ),
        link(icon("calendar-days"), _("History"), href="#/daily/history"),
        back="#/daily",
    )


def entry_sheet(entry: Finish, turns: list[Turn] | None, day_route: str) -> Html:
    """`turns` is None until the player has finished that day."""
    hidden = join(
        el("p", _("Finish this day yourself to see how the run went.")),
        link(_("Play {date}", date=entry.date), href=day_route, classes="primary"),
    )
    return sheet(
        _("{name}: {total}", name=words.entry_name(entry), total=entry.total),
        el(
            "p.note",
            " · ".join((entry.date, words.try_text(entry), words.reach_text(entry.cleared))),
        ),
        hidden if turns is None else turn_list(turns),
        button(icon("trash-2"), _("Remove from the ranking"), do="withdraw", value=entry.line()),
    )


def turn_list(turns: list[Turn]) -> Html:
    return join(
        el(
            "section.daily-line",
            el("h3", _("Stage {stage}, goal {goal}", stage=stage, goal=GOALS[stage - 1])),
            el("ol", map(_turn, played)),
        )
        for stage, played in groupby(turns, lambda turn: turn.stage)
    )


def _turn(turn: Turn) -> Html:
    if isinstance(turn.ending, Banked):
        paid = turn.ending.steps + turn.ending.bonus
        told = ngettext(
            "{n} press, bank {paid}", "{n} presses, bank {paid}", turn.presses, paid=paid
        )
    else:
        told = ngettext("{n} press, Baekdo", "{n} presses, Baekdo", turn.presses)
    return el("li", el("span", told), throws_row(turn.throws))


def _entry(entry: Finish, dated: bool) -> Child:
    marks = el(
        "small",
        el("span.daily-try", words.try_text(entry), classes=flags(first=entry.first_try)),
        entry.origin is Origin.CHALLENGE and el("span", _("Challenge")),
        dated and el("span", entry.date),
    )
    name = el("bdi", words.entry_name(entry))
    return el("button", name, marks, type="button", data_do="entry", data_value=entry.line())
