"""The sheets to play with: two boards, the horses and sticks, and the rule card."""

from collections.abc import Collection, Iterator
from math import dist

from yut.core.i18n import N_, _
from yut.core.sticks import HANGUL, Result, odds
from yut.race.board import SQUARE
from yut.race.options import house_rules
from yut.race.rules import FAMILY, Rules
from yut.shared.board.views.geometry import Point, points
from yut.shared.board.views.paper import lines, marks
from yut.shared.board.views.pieces import piece, usual_paints
from yut.shared.paper.views.leaf import leaf
from yut.ui.art.animals import ANIMALS
from yut.ui.art.brush import BLUE, INK, RED
from yut.ui.art.small_sticks import small_sticks
from yut.ui.art.squares import TASK, square_art
from yut.ui.house_rules import rules_in_force, square_words
from yut.ui.html import Html, el
from yut.ui.sticks import result_name, steps_text, sticks_showing
from yut.ui.widgets import picture

_CUT = {"fill": "none", "stroke": INK, "stroke_width": 0.25, "stroke_dasharray": "1.5 1.2"}

_RULES = (
    (
        N_("The aim"),
        N_("Two to four teams race their horses round the board. The first with all home wins."),
    ),
    (
        N_("Your turn"),
        N_(
            "Throw the four sticks. After yut or mo, throw again. Then spend each result, in any"
            " order, on one horse: bring a new one in, or move one that is on the board."
        ),
    ),
    (
        N_("Shortcuts"),
        N_(
            "A horse that stops on one of the first two corners, or on the centre, takes the short"
            " way with its next move. A horse that is only passing goes straight on."
        ),
    ),
    (
        N_("Stacking"),
        N_("Land on your own horse, and the two move as one from then on. They are caught as one."),
    ),
    (
        N_("Catching"),
        N_("Land on a rival, and its horses there must start again. You throw once more."),
    ),
    (
        N_("Back-do"),
        N_(
            "If only the marked stick is flat, move a horse one step back. From the first station"
            " it backs onto the start corner. With no horse on the board, the throw is lost."
        ),
    ),
    (
        N_("Going home"),
        N_("A horse is home once it steps past the start corner. Steps to spare do not matter."),
    ),
)


def _results(rules: Rules) -> Html:
    results = sorted(odds(rules.back_do), key=lambda result: result is Result.BACK)
    each = (
        el(
            "li",
            picture(ANIMALS[result]),
            small_sticks(sticks_showing(result)),
            el(
                "b",
                HANGUL[result],
                result_name(result) != HANGUL[result] and f" {result_name(result)}",
            ),
            el("span", steps_text(result)),
            result.throws_again and el("small", _("Throw again!")),
        )
        for result in results
    )
    return el("ul.paper-results", each)


def _spread(board: str) -> dict[int, Point]:
    """The stations over the whole square: paper needs no strip for the horses that wait."""
    at = [points(board)[station] for station in SQUARE.stations]
    (left, *_xs, right), (top, *_ys, bottom) = (sorted(each) for each in zip(*at, strict=True))
    across, down = 86 / (right - left), 86 / (bottom - top)
    return {
        station: (round(7 + (x - left) * across, 1), round(7 + (y - top) * down, 1))
        for station, (x, y) in enumerate(at)
    }


def _turnings(at: dict[int, Point], rules: Rules) -> Iterator[Html]:
    """An arrow beside the first step of each shortcut, since paper cannot show the way."""
    for start, first_step in rules.track.shortcuts.items():
        (x, y), (to_x, to_y) = at[start], at[first_step]
        length = dist((x, y), (to_x, to_y))
        dx, dy = (to_x - x) / length, (to_y - y) / length
        arrow = el("path", d="M6.5 3.2h4m-1.4-1.3 1.4 1.3-1.4 1.3")
        yield el("g", arrow, transform=f"matrix({dx:.2f} {dy:.2f} {-dy:.2f} {dx:.2f} {x} {y})")


def _board(board: str, rules: Rules, tasks: Collection[int]) -> Html:
    at = _spread(board)
    squares = {station: landing.square for station, landing in rules.landings.items()}
    x, y = at[0]
    beyond = 9.4 if y > at[SQUARE.centre][1] else -6
    line = {"fill": "none", "stroke": BLUE, "stroke_width": 0.6, "stroke_linecap": "round"}
    words = {"fill": RED, "font_size": 2.7, "font_weight": 800, "text_anchor": "middle"}
    return el(
        "svg.paper-board",
        lines(board, at),
        marks(board, squares, tasks, at),
        el("g", _turnings(at, rules), **line),
        el("text", _("Start · Home"), x=x, y=y + beyond, **words),
        viewBox="0 -2 100 105",
        role="img",
        aria_label=_("A board of 29 stations"),
    )


def square_board(rules: Rules, tasks: Collection[int]) -> Html:
    return leaf("square", _("Square board"), _board("square", rules, tasks), _results(rules))


def round_board(rules: Rules, tasks: Collection[int]) -> Html:
    return leaf("round", _("Round board"), _board("round", rules, tasks), _results(rules))


def _paper_stick(index: int) -> Html:
    """Folded down the middle, it has a flat face and a round one."""
    crosses = "".join(f"M22 {y}l10 12m0-12-10 12" for y in (12, 34, 56))
    return el(
        "g",
        el("rect", width=18, height=80, fill="#fdf0cd"),
        el("rect", x=18, width=18, height=80, fill="#a86c3a"),
        el("path", d=crosses, stroke="#fdf0cd", stroke_width=1.6),
        index == 0 and el("circle", cx=9, cy=40, r=4.5, fill=RED),
        el("rect", width=36, height=80, **_CUT),
        transform=f"translate({4.5 + 45 * index} 1)",
    )


def horses(rules: Rules, _tasks: Collection[int]) -> Html:
    # One more than a side needs, for the one that goes under the sofa.
    count = rules.horses + 1
    counters = (
        el(
            "g",
            el("circle", r=11.5, **_CUT),
            el("g", piece("square", side, paint), transform="scale(.48) translate(-20 -20)"),
            transform=f"translate({180 * (n + 0.5) / count:.1f} {13 + 27 * side})",
        )
        for side, paint in enumerate(usual_paints("square"))
        for n in range(count)
    )
    return leaf(
        "horses",
        _("Horses to cut out"),
        el("p", _("Glue the sheet to card, and cut on the dashes. Each team has one to spare.")),
        el("svg", counters, viewBox="0 0 180 107", aria_hidden=True),
        el("p", _("No sticks? Fold each of these down the middle, round a lolly stick.")),
        el("svg", map(_paper_stick, range(4)), viewBox="0 0 180 82", aria_hidden=True),
    )


def _changes(rules: Rules, tasks: Collection[int]) -> Html:
    """Each square has its picture, as a key to the board."""
    usual = rules_in_force(FAMILY)
    art = {
        square_words(each.square).name: square_art(each.square) for each in rules.landings.values()
    }
    changed = [each for each in rules_in_force(rules) if each not in usual]
    if tasks:
        changed.append((_("Task squares"), _("Whoever stops on one draws a card.")))
        art[_("Task squares")] = TASK
    told = (
        el("li", name in art and picture(art[name]), el("span", el("b", name), f": {value}"))
        for name, value in changed
    )
    return el("div.paper-house", el("h3", _("But in our house")), el("ul", told))


def rule_card(rules: Rules, tasks: Collection[int]) -> Html:
    told = [each for each in _RULES if rules.back_do or each[0] != "Back-do"]
    own = bool(house_rules(rules) or tasks)
    return leaf(
        "rules",
        _("How to play"),
        el("p", _("Count the flat sides that face up. They are the pale ones here.")),
        _results(rules),
        el("dl", ((el("dt", _(name)), el("dd", _(rule))) for name, rule in told)),
        _changes(rules, tasks)
        if own
        else el("div.paper-house.blank", el("h3", _("But in our house"))),
    )
