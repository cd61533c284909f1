"""The review's summaries: luck and skill, the turning points, and every decision."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext
from yut.shared.board.views.move_words import say
from yut.shared.coach.model.analysis import Account
from yut.shared.coach.model.grades import Grade
from yut.shared.coach.views.pictures import side_options
from yut.shared.coach.views.rating import (
    likely_ranks_text,
    luck_name,
    per_decision_text,
    rank_text,
    score_note,
)
from yut.shared.coach.views.step import ReviewedGame
from yut.shared.coach.views.words import (
    estimates_note,
    grade_mark,
    grade_name,
    signed,
    untrained_note,
)
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, choices, explainer, icon, unseen


def _whole_points(account: Account) -> tuple[str, ...]:
    """Luck takes up the rounding, so that the column adds up as printed."""
    start, _luck, own, rivals, end = (round(100 * figure) for figure in account)
    return f"{start}%", signed(end - start - own - rivals), signed(own), signed(rivals), f"{end}%"


def _row(name: str, cells: Sequence[str], classes: str = "") -> Html:
    return el("tr", el("th", name, scope="row"), (el("td", c) for c in cells), classes=classes)


def ledger(label: str, heads: Child, rows: Child) -> Html:
    table = el("table.ledger", el("thead", el("tr", heads)), el("tbody", rows))
    return el("div.scrolling", table, role="group", aria_label=label, tabindex=0)


def _side_line(story: ReviewedGame, side: int) -> Html:
    roster, score = story.roster, story.seen.score(side)
    skill = ngettext(
        "{points} points given up a decision, over {n} decision",
        "{points} points given up a decision, over {n} decisions",
        score.decisions,
        points=per_decision_text(score),
    )
    likely = likely_ranks_text(score)
    return el(
        "li",
        el(
            "div",
            roster.piece(side),
            el(
                "span",
                el("strong", roster.side_name(side)),
                el("small", skill if score.decisions else _("No choices to make")),
            ),
            el(
                "b",
                rank_text(score),
                el("small", luck_name(story.seen.account(side).luck)),
            ),
        ),
        bool(likely) and el("small.likely", likely),
    )


def _sums(story: ReviewedGame) -> Html:
    roster, sides = story.roster, range(story.roster.rules.sides)
    names = (
        _("Chance at the start"),
        _("Luck of the sticks"),
        _("Own choices"),
        _("Rivals' choices"),
        _("Result"),
    )
    columns = [_whole_points(story.seen.account(side)) for side in sides]
    heads = (
        el("th", roster.piece(side), el("span.whose", roster.side_name(side)), scope="col")
        for side in sides
    )
    rows = [
        _row(name, [column[n] for column in columns], "sum" if name is names[-1] else "")
        for n, name in enumerate(names)
    ]
    return ledger(_("Luck and skill"), (el("td"), heads), rows)


def luck_and_skill(story: ReviewedGame) -> Html:
    rules = story.roster.rules
    luck = _(
        "Luck adds up what each throw gave or took, so it passes 100 when the same points are won"
        " and lost again. A choice can only give points up, and the rivals gain them."
    )
    return card(
        _("Luck and skill"),
        el("ul.entries.verdicts", (_side_line(story, side) for side in range(rules.sides))),
        untrained_note(rules),
        explainer(
            el("p.note", score_note()),
            _sums(story),
            el("p.note", luck),
            el("p.note", estimates_note()),
        ),
    )


def _jump(at: int, mark: Child, words: Child, figure: str) -> Html:
    content = mark, el("span", words), el("b", figure)
    return el("li", el("button", content, type="button", data_do="jump", data_value=at))


def turning_points(story: ReviewedGame) -> Html:
    seen, rows = story.seen, []
    for at in seen.turning_points():
        made = seen.decisions.get(at)
        mark = (grade_mark(made.grade), unseen(grade_name(made.grade))) if made else icon("dices")
        words = story.told(at), el("small", story.change(at))
        rows.append(_jump(at, mark, words, signed(100 * seen.swing(at, seen.mover(at)))))
    calm = el("p.note", _("No single throw or move changed much in this game."))
    return card(_("Turning points"), el("ol.entries", rows) if rows else calm)


def every_decision(story: ReviewedGame, side: int, most: int) -> Html:
    roster, decisions = story.roster, story.seen.decisions_of(side)
    grades = [made.grade for made in decisions.values()]
    counts = (
        el("li", grade_mark(grade), el("b", grades.count(grade)), el("small", grade_name(grade)))
        for grade in Grade
    )
    rows = [
        _jump(
            at,
            (grade_mark(made.grade), unseen(grade_name(made.grade))),
            say(roster, story.seen.history[at].before, made.played),
            "" if made.grade is Grade.BEST else signed(-100 * made.loss, 1),
        )
        for at, made in list(decisions.items())[:most]
    ]
    return card(
        _("Every decision"),
        el("div.side-choice", choices(_("Side"), "side", side_options(roster), str(side))),
        el("ul.grade-counts", counts),
        bool(rows) and el("ol.entries", rows),
        len(decisions) > most and button(_("Show more"), do="more"),
    )
