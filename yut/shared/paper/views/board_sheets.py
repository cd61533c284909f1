"""The sheets to play with: two boards, the horses and sticks, and the rule card."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from math import dist

from yut.core.i18n import N_, _, join_sentences, punctuate
from yut.core.sticks import HANGUL, Result
from yut.race.board import BOARDS, SQUARE, START
from yut.race.odds import fall_odds
from yut.race.options import house_rules
from yut.race.rules import FAMILY, Rules
from yut.shared.board.views.geometry import Layout, layout_of
from yut.shared.board.views.paper import marks, paper
from yut.shared.board.views.pieces import piece, usual_paints
from yut.shared.paper.views.leaf import leaf
from yut.ui.art.animals import ANIMALS
from yut.ui.art.brush import BLUE, INK, RED
from yut.ui.art.small_sticks import small_sticks
from yut.ui.art.squares import TASK, square_art
from yut.ui.art.wood import mark
from yut.ui.house_rules import mark_line, rules_in_force, square_words
from yut.ui.html import Html, el
from yut.ui.sticks import result_name, sticks_showing, worth_text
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
    results = sorted(filter(None, fall_odds(rules)), key=lambda result: result < 0)
    each = (
        el(
            "li",
            picture(ANIMALS[result]),
            small_sticks(sticks_showing(result), rules.marked),
            el(
                "b",
                HANGUL[result],
                result_name(result) != HANGUL[result] and f" {result_name(result)}",
            ),
            el("span", worth_text(result)),
            result.throws_again and el("small", _("Throw again!")),
        )
        for result in results
    )
    return el("ul.paper-results", each)


@cache
def _spread(layout: Layout) -> Layout:
    """The stations over the whole sheet: paper needs no strip for the horses that wait."""
    at = [layout.at[station] for station in layout.track.stations]
    (left, *_xs, right), (top, *_ys, bottom) = (sorted(each) for each in zip(*at, strict=True))
    across = 86 / (right - left)
    down = 86 / (bottom - top) if layout.square else across
    middle = (top + bottom) / 2
    spread = [
        (round(7 + (x - left) * across, 1), round(50 + (y - middle) * down, 1)) for x, y in at
    ]
    return replace(layout, at=dict(enumerate(spread)))


def _turnings(layout: Layout) -> Iterator[Html]:
    """An arrow beside the first step of each shortcut, since paper cannot show the way."""
    for start, first_step in layout.track.shortcuts.items():
        (x, y), (to_x, to_y) = layout.at[start], layout.at[first_step]
        length = dist((x, y), (to_x, to_y)) / layout.scale
        dx, dy = (to_x - x) / length, (to_y - y) / length
        arrow = el("path", d="M6.5 3.2h4m-1.4-1.3 1.4 1.3-1.4 1.3")
        yield el("g", arrow, transform=f"matrix({dx:.2f} {dy:.2f} {-dy:.2f} {dx:.2f} {x} {y})")


def _board(look: str, rules: Rules, tasks: Collection[int]) -> Html:
    layout = _spread(layout_of(rules, look))
    squares = {station: landing.square for station, landing in rules.landings.items()}
    x, y = layout.at[START]
    beyond = 9.4 if y > layout.at[rules.track.centre][1] else -6
    line = {"fill": "none", "stroke": BLUE, "stroke_width": 0.6, "stroke_linecap": "round"}
    words = {"fill": RED, "font_size": 2.7, "font_weight": 800, "text_anchor": "middle"}
    return el(
        "svg.paper-board",
        paper(layout),
        marks(layout, squares, tasks),
        el("g", _turnings(layout), **line),
        el("text", _("Start · Home"), x=x, y=y + beyond, **words),
        viewBox="0 -2 100 105",
        role="img",
        aria_label=_("A board of {n} stations", n=len(rules.track.stations)),
    )


def board_name(rules: Rules) -> str:
    if layout_of(rules, "square").square:
        return _("Square board")
    return _("Board with {n} corners", n=rules.corners)


def square_board(rules: Rules, tasks: Collection[int]) -> Html:
    return leaf("square", board_name(rules), _board("square", rules, tasks), _results(rules))


def round_board(rules: Rules, tasks: Collection[int]) -> Html:
    return leaf("round", _("Round board"), _board("round", rules, tasks), _results(rules))


def _paper_stick(index: int, marked: Result) -> Html:
    """Folded down the middle, it has a flat face and a round one."""
    crosses = "".join(f"M22 {y}l10 12m0-12-10 12" for y in (12, 34, 56))
    return el(
        "g",
        el("rect", width=18, height=80, fill="#fdf0cd"),
        el("rect", x=18, width=18, height=80, fill="#a86c3a"),
        el("path", d=crosses, stroke="#fdf0cd", stroke_width=1.6),
        index == 0 and el("g", Html(mark(marked)), transform="translate(1.2 4.3) scale(.65)"),
        el("rect", width=36, height=80, **_CUT),
        transform=f"translate({4.5 + 45 * index} 1)",
    )


def horses(rules: Rules, _tasks: Collection[int]) -> Html:
    # One more than a side needs, for the one that goes under the sofa.
    count, scale = rules.horses + 1, _spread(layout_of(rules, "square")).scale
    counters = (
        el(
            "g",
            el("circle", r=11.5, **_CUT),
            el("g", piece("square", side, paint), transform="scale(.48) translate(-20 -20)"),
            transform=f"translate({180 * (n + 0.5) / count:.1f} {13 + 27 * side}) scale({scale})",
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
        el(
            "svg",
            (_paper_stick(n, rules.marked) for n in range(4)),
            viewBox="0 0 180 82",
            aria_hidden=True,
        ),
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
        el(
            "li",
            name in art and picture(art[name]),
            el("span", el("b", name), punctuate(": {}", value)),
        )
        for name, value in changed
    )
    return el("div.paper-house", el("h3", _("But in our house")), el("ul", told))


def _shortcuts(rules: Rules) -> str:
    """On any board but the square."""
    turning = _("A horse that stops beside a blue arrow follows it with its next move.")
    if rules.track not in BOARDS.values():
        return turning
    passing = _(
        "One that passes the centre goes on toward home if it came by the last shortcut, and"
        " otherwise toward the last corner."
    )
    return join_sentences(turning, passing)


def _told(rules: Rules) -> Iterator[tuple[str, str]]:
    for name, rule in _RULES:
        if name == "Shortcuts" and not set(SQUARE.ways) <= set(rules.track.ways):
            yield _(name), _shortcuts(rules)
        elif name == "Back-do" and rules.marked.flies:
            yield result_name(rules.marked), mark_line(rules)
        elif name != "Back-do" or rules.back_do:
            yield _(name), _(rule)


def rule_card(rules: Rules, tasks: Collection[int]) -> Html:
    own = bool(house_rules(rules) or tasks)
    return leaf(
        "rules",
        _("How to play"),
        el("p", _("Count the flat sides that face up. They are the pale ones here.")),
        _results(rules),
        el("dl", ((el("dt", name), el("dd", rule)) for name, rule in _told(rules))),
        _changes(rules, tasks)
        if own
        else el("div.paper-house.blank", el("h3", _("But in our house"))),
    )
