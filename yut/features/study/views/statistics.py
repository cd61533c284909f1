"""Statistics: the rank, results over time, each rival, and the games themselves."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext, pgettext
from yut.features.study.model.past_games import PastGame, Summary, by_rival, periods, summary
from yut.features.study.model.standing import standing
from yut.features.study.views.review_cards import ledger
from yut.features.study.views.sage import sage_card
from yut.features.study.views.standing import LANDMARKS, height, rank_card
from yut.play.computer import PLAYERS
from yut.race.options import make_rules
from yut.race.rules import FAMILY
from yut.shared.board.views.geometry import line_through
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import who_won
from yut.shared.coach.model.rating import RANKS, Accuracy
from yut.shared.coach.model.reports import Report
from yut.shared.coach.views.rating import luck_name, per_decision_text, rank_text
from yut.shared.coach.views.words import share_text
from yut.shared.table.views.table_names import table_name
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.relatives import computer_name
from yut.ui.rule_sets import title
from yut.ui.widgets import button, card, icon, link, page, picture, progress

_PERIODS = 12


def _wins(figures: Summary) -> float | None:
    return figures.won / figures.played if figures.played else None


def _totals(figures: Summary) -> Html:
    tiles = (
        (_("Games"), str(figures.played)),
        (pgettext("share of games", "Won"), share_text(_wins(figures))),
    )
    luck = _("The sticks so far: {luck}", luck=luck_name(figures.luck, max(figures.graded, 1)))
    return card(
        _("Your games"),
        el("dl.totals", (el("div", el("dt", name), el("dd", value)) for name, value in tiles)),
        bool(figures.graded) and el("p.luck-so-far", icon("dices"), luck),
    )


def _table(label: str, first: str, rows: Sequence[tuple[Child, Summary]]) -> Html:
    body = (
        el(
            "tr",
            el("th", name, scope="row"),
            el("td", each.played),
            el("td", share_text(_wins(each))),
            el("td", rank_text(each.score)),
        )
        for name, each in rows
    )
    names = (first, _("Games"), pgettext("share of games", "Won"), pgettext("geup or dan", "Rank"))
    return ledger(label, (el("th", name, scope="col") for name in names), body)


def _chart(figures: Sequence[Summary]) -> Html:
    width = 100 / len(figures)
    bars = (
        el("i.bar", style=f"left:{n * width:.1f}%;width:{width:.1f}%;height:{_wins(each):.0%}")
        for n, each in enumerate(figures)
    )
    spots = [
        ((n + 0.5) * width, 100 - height(each.score.rank))
        for n, each in enumerate(figures)
        if each.score.decisions
    ]
    line = bool(spots) and el("path", d=line_through(spots))
    return el(
        "div.trend",
        (el("small", f"{level}%", style=f"bottom:{level}%") for level in (0, 50, 100)),
        (
            el("span.peg", picture(FACES[who]), style=f"bottom:{height(RANKS[who]):.0f}%")
            for who in LANDMARKS
        ),
        bars,
        el("svg", line, viewBox="0 0 100 100", preserveAspectRatio="none"),
        (el("i.dot", style=f"left:{x:.1f}%;top:{y:.1f}%") for x, y in spots),
        aria_hidden=True,
    )


def _over_time(games: Sequence[PastGame]) -> Child:
    runs = periods(games, _PERIODS)
    if len(runs) < 2:
        return None
    figures = [summary(run) for run in runs]
    days = [run[-1].outcome.day.isoformat() for run in runs]
    first = runs[0][0].outcome.day.isoformat()
    key = (
        el("i.bar"),
        pgettext("share of games", "Won"),
        el("i.dot"),
        pgettext("geup or dan", "Rank"),
    )
    return card(
        _("Over time"),
        el("p.trend-key", key, aria_hidden=True),
        _chart(figures),
        el("p.trend-days.note", el("span", first), el("span", days[-1]), aria_hidden=True),
        el(
            "details.explainer",
            el("summary", _("As a table")),
            _table(_("Over time"), _("Up to"), list(zip(days, figures, strict=True))),
        ),
    )


def _rivals(games: Sequence[PastGame]) -> Child:
    met = by_rival(games)
    rows: list[tuple[Child, Summary]] = [
        (el("span.rival", who in FACES and picture(FACES[who]), computer_name(who)), met[who])
        for who in PLAYERS
        if who in met
    ]
    return bool(rows) and card(_("Rivals"), _table(_("Rivals"), _("Against"), rows))


def overview(games: Sequence[PastGame]) -> Html:
    figures = summary(games)
    if not figures.played:
        return join()
    return join(rank_card(standing(games)), _totals(figures), _over_time(games), _rivals(games))


def grading_offer(ungraded: int, done: float | None) -> Child:
    """`done` is None until the grading has been asked for."""
    if done is not None:
        label = _("The coach is looking through your games…")
        stop = button(_("Stop"), do="stop-grading", id="grading")
        return el("div.grading", progress(label, done), stop)
    label = ngettext("Grade {n} more game", "Grade {n} more games", ungraded)
    grade = button(icon("graduation-cap"), label, do="grade", id="grading")
    return bool(ungraded) and el("div.grading", grade)


def _graded(report: Report, score: Accuracy) -> Child:
    if score.decisions:
        each = _("{points} a decision", points=per_decision_text(score))
        return el("b", rank_text(score), el("small", each))
    # This is all that a report from before the rating has.
    accuracy = report.decisions is None and report.mattered
    return bool(accuracy) and el(
        "b", f"{report.sound / report.mattered:.0%}", el("small", _("Accuracy"))
    )


def _game(past: PastGame) -> Html:
    outcome = past.outcome
    roster = Roster(make_rules(outcome.rules, {"players": len(outcome.seats)}), outcome.seats)
    name = table_name(outcome.table) if outcome.table else title(roster.rules)
    today = outcome.mode == "today"
    details = [outcome.day.isoformat(), _("Today's table") if today else name]
    if apart := {"apart": _("Play by link"), "call": _("On a call")}.get(outcome.mode):
        details[1:] = [apart, *([] if outcome.rules == FAMILY.name else [name])]
    if outcome.resigned:
        details.append(_("by resignation"))
    if outcome.helped:
        helper = any(seat.helper for seat in outcome.seats)
        details.append(_("with the helper") if helper else _("with a hint or an undo"))
    if outcome.handicapped:
        details.append(_("with a handicap"))
    elif not past.whole:
        details.append(_("Replay") if today else _("from a position"))
    content = (
        el("span.winner", roster.face(outcome.winner), classes=flags(own=past.won)),
        el("span", who_won(roster, outcome.winner), el("small", " · ".join(details))),
        past.report and _graded(past.report, past.score),
    )
    if not past.kept:
        return el("li", el("div", content))
    return el("li", el("a", content, icon("chevron-right"), href=f"#/review?game={past.key}"))


def statistics_page(games: Sequence[PastGame], above: Child, most: int) -> Html:
    nothing = sage_card(
        el("p", _("Finish a board game, and it will be here with its review.")),
        link(_("Seven tables"), href="#/tables", classes="primary"),
    )
    listed = card(
        _("Past games"),
        el("ol.entries.past", map(_game, games[: -most - 1 : -1])),
        len(games) > most and button(_("Show more"), do="more"),
    )
    return page(
        _("Statistics"),
        above,
        listed if games else nothing,
        el(
            "div.row",
            link(icon("puzzle"), _("Practice"), href="#/practice"),
            link(icon("folder-open"), _("Open a record"), href="#/review"),
            link(icon("calendar"), _("Daily"), href="#/daily/history"),
        ),
    )
