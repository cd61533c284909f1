"""The screen after a run."""

from yut.core.i18n import _, ngettext
from yut.core.sticks import Result
from yut.daily.best import Best
from yut.daily.rules import STAGES
from yut.play.daily.results import LONGEST_NAME, Finish
from yut.ui.art.animals import ANIMALS
from yut.ui.art.emblems import EMBLEMS
from yut.ui.daily import words
from yut.ui.daily.parts import figures, trail
from yut.ui.daily.ranking import ranking_table
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.widgets import button, card, choices, icon, link, picture, settings_button, top_bar


def result_screen(result: Finish, *cards: Child) -> Html:
    bar = top_bar(join(_("Daily"), " ", el("small", result.date)), settings_button())
    return el("main.page.daily-result", bar, el("div.page-body", cards), data_total=result.total)


def verdict(result: Finish, rival: Finish | None, new_day: bool) -> Html:
    won = result.cleared == STAGES
    facts = words.try_text(result), ngettext("{n} Baekdo", "{n} Baekdos", result.baekdos)
    return card(
        None,
        picture(EMBLEMS["daily"] if won else ANIMALS[Result.BACK]),
        el("h2", words.reach_text(result.cleared), tabindex=-1),
        trail(result.cleared, ended=True),
        el("p.daily-score", el("span", _("Total")), " ", el("b", result.total)),
        el("p.note", " · ".join(facts)),
        el("p.daily-duel", _duel(result, rival)) if rival else None,
        new_day and link(_("Play today's throws"), href="#/daily", classes="primary big"),
        el(
            "div.row",
            button(
                icon("share-2"), _("Share result"), do="share", classes=flags(primary=not new_day)
            ),
            button(icon("rotate-ccw"), _("Play again"), do="again"),
        ),
        classes=flags(daily_verdict=True, won=won),
    )


def best_card(result: Finish, best: Best | None) -> Html:
    title = _("The best this day allowed")
    if best is None:
        return card(title, el("p", _("Working it out…")), classes="daily-best")
    most = best.richest.total
    share = result.total / most if most else 1
    if result.total == most:
        compared = _("A perfect run: nobody could score more.")
    else:
        compared = _("You scored {share} of it.", share=words.percent(share))
    if result.cleared == STAGES:
        clearable = ""
    elif best.winning is None:
        clearable = _("No way of playing could clear this day.")
    elif best.richest.won:
        clearable = _("This day could be cleared.")
    else:
        clearable = _("This day could be cleared, but with {n} at most.", n=best.winning.total)
    return card(
        title,
        el(
            "div.daily-versus",
            el(
                "div.daily-gauge",
                el("i.banked", style=f"transform:translateX({min(share, 1) - 1:.1%})"),
                aria_hidden=True,
            ),
            el("b", most),
        ),
        el("p", compared, " ", clearable),
        el(
            "div.row",
            button(icon("eye"), _("Show the best line"), do="line", value="richest"),
            best.winning not in (None, best.richest)
            and button(icon("eye"), _("Show the winning line"), do="line", value="winning"),
        ),
        classes="daily-best",
    )


def ranking_card(result: Finish, places: list[tuple[int, Finish]], name: str) -> Html:
    entered = any(entry.identity == result.identity for _place, entry in places)
    field = el(
        "input",
        type="text",
        id="daily-name",
        value=name,
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        enterkeyhint="done",
        data_input="name",
    )
    submit = el("button.button", _("Rename") if entered else _("Enter the ranking"), type="submit")
    return card(
        _("Ranking"),
        bool(places) and ranking_table(places, own=result),
        el(
            "form.daily-enter",
            el("label.label", _("Your name"), for_="daily-name"),
            field,
            submit,
            data_submit="enter",
            id="daily-enter",
        ),
        el(
            "div.row",
            button(icon("swords"), _("Challenge a friend"), do="challenge"),
            link(icon("trophy"), _("All time"), href="#/daily/ranking?span=all"),
        ),
    )


def calendar_card(
    results: list[Finish], chosen: int, streak: int, minutes_left: int | None
) -> Html:
    """`minutes_left` is None while today's throws are still to be played."""
    runs = {str(n): f"{n + 1}. {result.total}" for n, result in enumerate(results)}
    if minutes_left is None:
        wait: Child = el("a", _("Ready now"), href="#/daily")
    else:
        hours, minutes = divmod(minutes_left, 60)
        wait = _("in {hours} h {minutes} min", hours=hours, minutes=minutes)
    return card(
        None,
        figures((_("Streak"), ngettext("{n} day", "{n} days", streak)), (_("Next Daily"), wait)),
        len(runs) > 1 and choices(_("Your runs on this day"), "run", runs, str(chosen)),
        link(icon("calendar-days"), _("History and past days"), href="#/daily/history"),
    )


def _duel(result: Finish, rival: Finish) -> str:
    name, gap = words.entry_name(rival), result.total - rival.total
    if gap > 0:
        return _("You beat {name} by {n}!", name=name, n=gap)
    if gap < 0:
        return _("{name} is ahead by {n}.", name=name, n=-gap)
    return _("You tied with {name}.", name=name)
