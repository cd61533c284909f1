"""Streaks, the chart of stages reached, and every day played."""

from collections.abc import Callable
from itertools import islice

from yut.core.i18n import _, ngettext
from yut.daily.rules import STAGES
from yut.play.daily.results import Finish
from yut.play.daily.standings import Summary
from yut.ui.daily.parts import figures, more_button
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import card, icon, link, page


def history_screen(*cards: Child) -> Html:
    ranking = link(icon("trophy"), _("Ranking"), href="#/daily/ranking")
    return page(_("Daily history"), cards, ranking, back="#/daily")


def summary_card(summary: Summary, streak: int) -> Html:
    return card(
        None,
        figures(
            (_("Streak"), streak),
            (_("Longest streak"), summary.longest_streak),
            (_("Days played"), summary.days),
            (_("Best total"), summary.best_total),
        ),
    )


def chart_card(summary: Summary) -> Html:
    """A bar chart that is a table, and so its own text form."""
    most = max(summary.stages) or 1
    rows = (
        el(
            "tr",
            el("th", _("Won") if n == STAGES else _("Stage {stage}", stage=n + 1), scope="row"),
            el("td", el("div", el("i", style=f"width:{days / most * 85:.1f}%"), days)),
            classes=flags(won=n == STAGES),
        )
        for n, days in enumerate(summary.stages)
    )
    caption = el("caption.note", _("How many days' first tries ended on each stage"))
    return card(_("Stages reached"), el("table.daily-chart", caption, el("tbody", rows)))


def past_day_card(date: str, today: str) -> Html:
    field = el("input", type="date", id="daily-date", value=date, max=today, data_input="date")
    form = el(
        "form.daily-enter",
        el("label.label", _("Play a past day"), for_="daily-date"),
        field,
        el("button.button", _("Play"), type="submit"),
        data_submit="play",
    )
    return card(None, form, el("p.note", _("Past days do not count towards a streak.")))


def days_card(
    days: dict[str, list[Finish]], most: int, unreadable: int, route: Callable[[str], str]
) -> Html:
    heads = _("Date"), _("Stages"), _("First try"), _("Best")
    rows = (
        el(
            "tr",
            el("th", el("a", date, href=route(date)), scope="row"),
            el("td", f"{runs[0].cleared}/{STAGES}"),
            el("td", runs[0].total),
            el("td", max(run.total for run in runs)),
        )
        for date, runs in islice(days.items(), most)
    )
    head = el("thead", el("tr", (el("th", text, scope="col") for text in heads)))
    damaged = ngettext(
        "{n} damaged result is kept but not shown.",
        "{n} damaged results are kept but not shown.",
        unreadable,
    )
    return card(
        _("Your days"),
        el("table.daily-days", head, el("tbody", rows)) if days else el("p", _("No runs yet.")),
        len(days) > most and more_button(),
        unreadable > 0 and el("p.note", damaged),
    )
