"""The table's dialogs: the log, the rules, and the check of fairness."""

from collections.abc import Iterable, Sequence

from yut.core.bidi import isolate
from yut.core.chance import check_command, draw
from yut.core.i18n import _, format_number, join_list, join_sentences, ngettext, pgettext
from yut.play.draws import Draw
from yut.race.state import State
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.sides_sheet import numbered_board
from yut.shared.table.model.fairness import ResultCount
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.views.how_to_play import how_to_play
from yut.ui.house_rules import rules_in_force
from yut.ui.html import Child, Html, el
from yut.ui.relatives import computer_name
from yut.ui.rule_sets import reading
from yut.ui.widgets import button, card, facts, icon, link, reading_page, sheet


def log_sheet(
    roster: Roster, state: State, turns: Sequence[tuple[int, Sequence[str]]], start: str
) -> Html:
    """`turns` are each turn's side and what happened in it. The latest comes first."""
    lines = (
        el("li", el("small", number), roster.piece(side), el("span", join_sentences(*told)))
        for number, (side, told) in reversed(list(enumerate(turns, 1)))
    )
    return sheet(
        _("Moves so far"),
        numbered_board(roster, state),
        el("ol.log", lines, reversed=True) if turns else el("p", _("Nothing has been played yet.")),
        start and el("p.note", start),
    )


def rules_sheet(roster: Roster, saving: bool) -> Html:
    rules = roster.rules
    keys = _(
        "Keys: Space throws and moves, arrows choose a horse or a result,"
        " E enters a horse, H hints, U undoes, P reads the position."
    )
    return sheet(
        _("How to play"),
        el("ul.plain", (el("li", line) for line in how_to_play(roster))),
        facts(rules_in_force(rules)),
        el("p.note", keys),
        link(
            icon("book-open"),
            _("The full rules"),
            href=reading_page(reading(rules)),
            target=None if saving else "_blank",
        ),
        saving and el("p.note", _("Your game is saved, and will be here when you come back.")),
    )


def _tally_table(roster: Roster, tallies: Iterable[ResultCount]) -> Html:
    sides = (el("th", roster.side_name(side), scope="col") for side in range(roster.rules.sides))
    heads = (el("th", text, scope="col") for text in (_("In all"), _("Expected")))
    rows = (
        el(
            "tr",
            el("th", roster.result_name(tally.result) if tally.result else _("Nak"), scope="row"),
            (el("td", count) for count in (*tally.by_side, sum(tally.by_side))),
            el("td", format_number(tally.expected, ".1f")),
        )
        for tally in tallies
    )
    head = el("thead", el("tr", el("th", pgettext("result", "Throw"), scope="col"), sides, heads))
    return el("table.tallies-table", head, el("tbody", rows))


def _spelled(seed: str) -> str:
    """A control is shown by its code, and not obeyed."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in seed)


def seed_proof(roster: Roster, drawn: Draw) -> Child:
    """`drawn` is the game's first throw."""
    first, seed = draw(*drawn)[:4], drawn.seed
    return (
        el("h3", _("Check a throw yourself")),
        el(
            "p",
            _("Every throw made on screen was fixed before the game began, by this seed:"),
            " ",
            el("code", el("bdi", _spelled(seed))),
        ),
        el("code.command", check_command(*drawn)),
        el(
            "p.note",
            _(
                "That is throw 1; change the last number for another. It begins {start}:"
                " four bytes, one for each stick."
                " A stick is flat when its byte is below hex {limit}."
                " The computer players never see the seed.",
                start=first.hex(" "),
                limit=f"{roster.rules.flat_limit:x}",
            ),
        ),
    )


def fairness_sheet(roster: Roster, tallies: Iterable[ResultCount], proof: Child) -> Html:
    return sheet(
        _("Were the throws fair?"),
        _tally_table(roster, tallies),
        proof or el("p", _("Every throw was made off the screen, and entered.")),
        el(
            "p.note",
            _(
                "Daily and Today's table take their seeds from the date. Those seeds are public,"
                " so anyone can work out their throws beforehand."
            ),
        ),
        button(icon("download"), _("Save the record"), do="save-record"),
    )


def menu_sheet(*items: Child) -> Html:
    return sheet(_("Menu"), el("div.menu", items))


def help_sheet(do: str) -> Html:
    """`do` is hint or undo."""
    label = _("Hint") if do == "hint" else _("Undo")
    return sheet(
        label,
        el("p", _("A hint or an undo caps a win at one star.")),
        el(
            "div.row",
            button(_("Keep playing"), do="close", autofocus=True),
            button(label, do=do, value="yes", classes="primary"),
        ),
    )


def _other_game(index: int, game: SavedGame) -> Html:
    names = (computer_name(s.who) if s.computer else s.name or _("A person") for s in game.seats)
    length = ngettext("{n} throw or move so far", "{n} throws and moves so far", game.played)
    words = el("span", join_list(map(isolate, names)), el("small", length))
    return el(
        "button.switch", words, icon("play"), type="button", data_do="take-up", data_value=index
    )


def other_games(saved: SavedGame | None) -> Child:
    games = [(n, game) for n, game in enumerate(saved.others if saved else ()) if game.under_way]
    return bool(games) and card(
        _("Also under way, from a backup"), (_other_game(*each) for each in games)
    )


def replace_sheet(keep: str) -> Html:
    return sheet(
        _("A game is under way"),
        el("p", _("Starting this one will end it. Which would you like to play?")),
        el(
            "div.row",
            button(_("Keep playing"), do=keep, classes="primary", autofocus=True),
            button(_("Start the new game"), do="replace"),
        ),
    )
