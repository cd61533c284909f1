"""The screen after a run, as far as it is the same for every game of the day."""

from collections.abc import Sequence

from yut.core.i18n import _, join_sentences, ngettext
from yut.core.names import LONGEST_NAME, clean_name
from yut.shared.calendar.model.finishes import F, Finish, Origin
from yut.shared.calendar.views.parts import figures
from yut.shared.calendar.views.ranking import Places, ranking_table
from yut.shared.calendar.views.words import Wording, entry_name
from yut.ui.art.faces import FACES
from yut.ui.fanfare import burst
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.widgets import (
    button,
    card,
    choices,
    icon,
    link,
    picture,
    settings_button,
    text_field,
    top_bar,
    unseen,
)


def result_screen(
    words: Wording[F], date: str, columns: Sequence[Child], **attributes: object
) -> Html:
    """Three columns of cards, which a narrow screen shows as one."""
    bar = top_bar(join(_(words.name), " ", el("small", date)), settings_button())
    body = el("div.page-body", (el("div.daily-column", cards) for cards in columns))
    return el("main.page.daily-result", bar, body, **attributes)


def verdict(
    words: Wording[F], cheering: bool, content: Child, today_route: str | None, again: str
) -> Html:
    """`today_route` is None once today's game has been played."""
    share = flags(primary=not today_route)
    return card(
        None,
        burst(),
        content,
        today_route and link(_(words.play_today), href=today_route, classes="primary big"),
        el(
            "div.row",
            button(icon("share-2"), _("Share result"), do="share", classes=share),
            button(icon("rotate-ccw"), again, do="again"),
        ),
        classes=flags(daily_verdict=True, won=cheering),
    )


def duel(words: Wording[F], result: Finish[F], rival: Finish[F], shown: bool) -> Html:
    """`result` is not `shown` when it is the first try, and a replay's score stands above."""
    name, gap = entry_name(rival), result.figures.merit - rival.figures.merit
    if rival.origin is Origin.WAITING:
        text = _("Scoring {name}'s game…", name=name)
    elif gap > 0:
        text = _(words.ahead, name=name, n=words.score(gap))
    elif gap < 0:
        text = _(words.behind, name=name, n=words.score(-gap))
    else:
        text = _("You tied with {name}.", name=name)
    if not shown:
        text = join_sentences(
            _("Your first try: {score}.", score=words.score_of(result.figures)), text
        )
    if not rival.first_try:
        text = join_sentences(text, _("Theirs was a replay."))
    return el("p.daily-duel", text)


def computer_row(words: Wording[F], result: Finish[F], computers: Sequence[Finish[F]]) -> Html:
    """What each computer player scored, with a tick on those that the player has beaten."""

    def one(computer: Finish[F]) -> Html:
        beaten = result.figures.merit > computer.figures.merit
        face = el(
            "button",
            picture(FACES[computer.name]),
            el("span", entry_name(computer)),
            el("b", words.score_of(computer.figures)),
            el("small", words.outcome(computer.figures)),
            beaten and el("i", icon("check"), unseen(_("You did better."))),
            type="button",
            data_do="entry",
            data_value=computer.line(),
        )
        return el("li", face)

    # Those still playing have their places kept, so that nothing below moves as they finish.
    known = {computer.name: computer for computer in computers}
    faces = (
        one(known[who]) if who in known else el("li.playing", picture(face), aria_hidden=True)
        for who, face in FACES.items()
    )
    return el("ul.daily-computers", faces)


def ranking_card(
    words: Wording[F],
    places: Places[F],
    entered: Sequence[Finish[F]],
    name: str,
    unranked: bool,
    all_time_route: str,
    playing: Sequence[str],
) -> Html:
    field = text_field(
        "name",
        name,
        id="daily-name",
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        enterkeyhint="done",
    )
    # Entering only ever adds: on a shared phone, the second name is another person's.
    renames = bool(entered) and clean_name(name) not in {entry.name for entry in entered}
    own = [*entered, *(entry for _place, entry in places if entry.own and not entry.name)]
    submit = _("Add this name too") if entered else _("Enter the ranking")
    return card(
        _("Ranking"),
        ranking_table(words, places, own=own, playing=playing),
        unranked and el("p.note", _("Only your first try is ranked, or sent as a challenge.")),
        el(
            "form.daily-enter",
            el("label.label", _("Your name"), for_="daily-name"),
            field,
            el("button.button", submit, type="submit", disabled=bool(entered) and not renames),
            renames and button(_("Rename {name}", name=entered[-1].name), do="rename"),
            data_submit="enter",
            id="daily-enter",
        ),
        el(
            "div.row",
            button(icon("swords"), _("Challenge a friend"), do="challenge"),
            link(icon("trophy"), _("All time"), href=all_time_route),
        ),
    )


def calendar_card(
    words: Wording[F],
    results: Sequence[Finish[F]],
    chosen: int,
    streak: int,
    wait: int | str,
    history_route: str,
) -> Html:
    """`wait` is the minutes to the next day, or the route to today's game if it is unplayed."""
    runs = {str(n): f"{n + 1}. {words.score_of(run.figures)}" for n, run in enumerate(results)}
    if isinstance(wait, str):
        next_one: Child = el("a", _("Ready now"), href=wait)
    else:
        hours, minutes = divmod(wait, 60)
        next_one = (
            _("in {hours} h {minutes} min", hours=hours, minutes=minutes)
            if hours
            else _("in {minutes} min", minutes=minutes)
        )
    days = ngettext("{n} day in a row", "{n} days in a row", streak)
    return card(
        None,
        figures((_("Streak"), days), (_(words.next_one), next_one)),
        len(runs) > 1 and choices(_("Your runs on this day"), "run", runs, str(chosen)),
        link(icon("calendar-days"), _("History and past days"), href=history_route),
    )
