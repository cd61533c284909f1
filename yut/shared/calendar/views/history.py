"""Streaks, the chart of first tries, and every day played."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import chain, islice

from yut.core.i18n import _, ngettext
from yut.shared.calendar.model.finishes import F, Finish
from yut.shared.calendar.model.standings import best_of
from yut.shared.calendar.views.parts import column_heads, figures, more_button
from yut.shared.calendar.views.words import Wording
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import card, icon, link

Days = Mapping[str, list[Finish[F]]]


def summary_card(words: Wording[F], days: Days[F], streak: int, longest: int) -> Html:
    runs = chain(*(runs if words.replays_ranked else runs[:1] for runs in days.values()))
    return card(
        None,
        figures(
            (_("Streak"), streak),
            (_("Longest streak"), longest),
            (_("Days played"), len(days)),
            (_(words.best_score), words.score_of(best_of(runs).figures) if days else "–"),
        ),
    )


def under_way_card(routes: Mapping[str, str]) -> Child:
    links = (link(icon("play"), date, href=route) for date, route in routes.items())
    return bool(routes) and card(_("Under way"), el("div.row", links))


def chart_card(words: Wording[F], days: Days[F]) -> Html:
    """A bar chart that is a table, and so its own text form."""
    counts, labels = Counter(words.bar_of(runs[0].figures) for runs in days.values()), words.bars()
    most = max(counts.values(), default=1)
    rows = (
        el(
            "tr",
            el("th", label, scope="row"),
            el("td", el("div", el("i", style=f"width:{counts[n] / most * 85:.1f}%"), counts[n])),
            classes=flags(won=n == len(labels) - 1),
        )
        for n, label in enumerate(labels)
    )
    caption = el("caption.note", _(words.chart_caption))
    return card(_(words.chart_title), el("table.daily-chart", caption, el("tbody", rows)))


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
    words: Wording[F], days: Days[F], most: int, unreadable: int, route: Callable[[str], str]
) -> Html:
    rows = (
        el(
            "tr",
            el("th", el("a", date, href=route(date)), scope="row"),
            el("td", words.outcome(runs[0].figures)),
            el("td", words.score_of(runs[0].figures)),
            el("td", words.score_of(best_of(runs).figures)),
        )
        for date, runs in islice(days.items(), most)
    )
    heads = column_heads(_("Date"), _(words.outcome_head), _("First try"), _("Best"))
    damaged = ngettext(
        "{n} damaged result is kept but not shown.",
        "{n} damaged results are kept but not shown.",
        unreadable,
    )
    return card(
        _("Your days"),
        el("table.daily-days", heads, el("tbody", rows)) if days else el("p", _("No runs yet.")),
        len(days) > most and more_button(),
        unreadable > 0 and el("p.note", damaged),
    )
