"""The map of the seven tables."""

from collections.abc import Mapping

from yut.core.i18n import _, join_list
from yut.play.campaign import SAGE_TABLE, BestWin, last_open, seats_at, star_leads, stars_for
from yut.play.game import Game
from yut.play.lineups import LINEUPS
from yut.shared.board.views.end_card import next_star, stars
from yut.shared.table.views.table_names import table_name
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags
from yut.ui.relatives import computer_name
from yut.ui.widgets import icon, link, page, picture, reading_page, unseen


def star_verdict(table: int, game: Game) -> Child:
    """For the end card."""
    earned, leads = stars_for(table, game), star_leads(table)
    return bool(earned) and el(
        "div.verdict",
        stars(earned, len(leads)),
        el("p.note", next_star(earned, leads, bool(game.marks))),
    )


def _note(table: int, best: BestWin | None) -> str:
    if best:
        return _("Best lead: {n} steps", n=best.lead)
    if table == SAGE_TABLE:
        return _("Sage plays almost perfectly")
    return _("With back-do") if LINEUPS[table - 1].back_do else _("No back-do")


def _table(table: int, best: BestWin | None, reached: int, playing: int) -> Html:
    rivals = [seat.who for seat in seats_at(table)[1:]]
    is_open = table <= reached
    number = el("span.number", table if table < SAGE_TABLE else icon("crown"), aria_hidden=True)
    words = el(
        "span.words",
        el("b", table_name(table), table == playing and el("span.continue", _("Continue"))),
        el("span", join_list(map(computer_name, rivals))),
        el("small", _note(table, best)),
    )
    faces = el("span.rivals", (picture(FACES[who]) for who in rivals))
    mark = (
        stars(best.stars if best else 0, len(star_leads(table)))
        if is_open
        else (icon("lock"), unseen(_("Locked")))
    )
    content = words, el("span.company", faces, mark)
    seat = (
        el("a.game", content, href=f"#/tables?table={table}")
        if is_open
        else el("div.game", content)
    )
    look = flags(won=best, locked=not is_open, next=table == reached and not best)
    return el("li", number, seat, classes=look)


def tables_map(won: Mapping[int, BestWin], playing: int, others: Child = None) -> Html:
    """`playing` is the table with a game under way, or 0."""
    reached = last_open(won)
    each = (_table(table, won.get(table), reached, playing) for table in range(1, SAGE_TABLE + 1))
    return page(
        _("Seven tables"),
        el(
            "p",
            _("Win a table to open the next. A long lead, with no hint or undo, earns more stars."),
        ),
        others,
        el("ol.tables-map", each),
        link(
            icon("book-open"),
            _("The relatives, and how stars are earned"),
            href=reading_page("tables"),
        ),
    )
