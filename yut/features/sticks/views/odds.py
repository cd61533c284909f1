"""The odds, for a class: the sixteen outcomes, and a histogram of throws against them."""

from collections.abc import Mapping

from yut.core.i18n import _, format_number, join_list, join_sentences, ngettext, punctuate
from yut.core.sticks import Result, odds
from yut.features.sticks.model import flat_share, outcomes
from yut.ui.art.animals import ANIMALS
from yut.ui.art.small_sticks import small_sticks
from yut.ui.html import Child, Html, el
from yut.ui.sticks import result_name
from yut.ui.widgets import button, card, icon, picture, sheet, unseen

BATCHES = (10, 100, 1000)

Counts = Mapping[Result, int]


def summary(counts: Counts) -> str:
    return join_list(
        punctuate("{}: {}", result_name(result), count) for result, count in counts.items()
    )


def _foot(result: Result) -> Html:
    return el("b.outcome-name", picture(ANIMALS[result]), result_name(result))


def _outcomes(back_do: bool) -> Html:
    columns = (
        el(
            "li",
            _foot(result),
            el("span.outcome-pile", map(small_sticks, falls)),
            el("span.outcome-figure", _("{n} in 16", n=len(falls))),
        )
        for result, falls in outcomes(back_do).items()
    )
    return card(
        _("Four sticks can fall in 16 ways"),
        el("ul.outcome-columns", columns),
        el("p.note", _("Pale is flat side up. If the sticks are fair, each way is as likely.")),
    )


def _histogram(counts: Counts, back_do: bool, note: str) -> Html:
    total, chances = sum(counts.values()), odds(back_do)
    shares = {result: count / (total or 1) for result, count in counts.items()}
    # The scale holds still unless a bar outgrows it.
    top = max(0.45, *shares.values())

    def column(result: Result) -> Html:
        fair = float(chances[result])
        heights = f"--share:{shares[result] / top:.3f};--fair:{fair / top:.3f}"
        figure = (
            el("b", format_number(counts[result], ",")),
            " ",
            el("small", f"{shares[result]:.0%}"),
        )
        return el(
            "li",
            _foot(result),
            el("span.outcome-bar", el("i"), style=heights),
            el(
                "span.outcome-figure",
                figure,
                unseen(_("Expected: {share}", share=format_number(fair, ".1%"))),
            ),
            data_result=str(result),
            data_count=counts[result],
        )

    return card(
        ngettext("{count} throw", "{count} throws", total, count=format_number(total, ",")),
        el("ul.outcome-columns", map(column, counts), id="histogram"),
        el(
            "p.note",
            join_sentences(_("The dashed lines are what fair sticks give in the long run."), note),
        ),
        classes="histogram",
    )


def odds_part(counts: Counts, back_do: bool) -> tuple[Child, Child]:
    batches = (
        button(
            format_number(size, "+,"),
            do="batch",
            value=size,
            aria_label=_("Throw {count} times", count=format_number(size, ",")),
            classes="primary big",
        )
        for size in BATCHES
    )
    reset = button(
        icon("rotate-ccw"),
        do="reset",
        aria_label=_("Start again"),
        disabled=not any(counts.values()),
    )
    return (_histogram(counts, back_do, ""), _outcomes(back_do)), el("div.batches", reset, batches)


def tally_part(counts: Counts, back_do: bool) -> tuple[Child, Child]:
    begun = any(counts.values())
    note = (
        _("Yours have fallen flat {share} of the time.", share=f"{flat_share(counts):.0%}")
        if begun
        else _("Throw real sticks, and tap what they show.")
    )
    tools = el(
        "div.row",
        button(icon("undo-2"), _("Undo"), do="untally", disabled=not begun),
        button(icon("trash-2"), _("Start again"), do="clear", disabled=not begun),
    )
    pad = (
        button(small_sticks(falls[-1]), result_name(result), do="tally", value=str(result))
        for result, falls in outcomes(back_do).items()
    )
    body = el("div.tally-chart", _histogram(counts, back_do, note), tools), _outcomes(back_do)
    return body, el("div.tally-pad", pad, role="group", aria_label=_("Real sticks"))


def clear_sheet() -> Html:
    yes = button(_("Start again"), do="clear", value="yes", classes="primary")
    return sheet(_("Clear the tally?"), el("div.row", button(_("Cancel"), do="close"), yes))
