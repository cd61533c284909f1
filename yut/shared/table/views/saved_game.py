"""What a saved game adds to the table: its tools, its menu, and its first and last cards."""

from typing import NamedTuple

from yut.core.i18n import _, join_sentences, ngettext
from yut.play.game import Game
from yut.shared.board.model.story import story
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.end_card import end_card
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.start_card import start_card
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.views.sheets import menu_sheet
from yut.shared.table.views.small_hands import help_notes
from yut.ui.html import Child, Html, el, flags
from yut.ui.rule_sets import differences
from yut.ui.widgets import button, icon, icon_button, link

_FACTS = 3


class Ending(NamedTuple):
    """A game mode's part of the end screen."""

    # The main button's words, and its `data-do`.
    label: str
    do: str
    # For the end card: under the winner's name, and beside Review.
    notes: Child = None
    buttons: Child = None


class Countdown(NamedTuple):
    # No two timed turns have the same.
    number: int
    seconds: int
    left: int


def _timer(countdown: Countdown) -> Child:
    number, seconds, left = countdown
    label = ngettext("{n} second left", "{n} seconds left", left)
    return (
        el("span.countdown", id=f"countdown-{number}", style=f"--time:{seconds}s"),
        el("b.seconds-left", left, role="timer", aria_label=label, classes=flags(short=left <= 5)),
    )


def tools(
    can_undo: bool | None, can_hint: bool | None, countdown: Countdown | None, narrowed: bool
) -> Child:
    """Help that is None is not allowed in this game, and has no button.

    While the helper has `narrowed` the choice, the way to every move stands in for the hint.
    """
    return (
        countdown and _timer(countdown),
        can_undo is not None
        and icon_button(icon("undo-2"), _("Undo"), "undo", disabled=not can_undo, data_once=True),
        icon_button(icon("layout-grid"), _("All moves"), "all-moves")
        if narrowed
        else can_hint is not None
        and icon_button(icon("lightbulb"), _("Hint"), "hint", disabled=not can_hint),
        icon_button(icon("menu"), _("Menu"), "menu"),
    )


def layout_button(flat: bool, worded: bool = False) -> Html:
    """It changes to the other layout."""
    picture, label, other = (
        (icon("monitor"), _("Stand it upright"), "upright")
        if flat
        else (icon("move"), _("Lay it flat"), "flat")
    )
    if worded:
        return button(picture, label, do="layout", value=other)
    return icon_button(picture, label, "layout", data_value=other)


def add_start(scene: Scene, game: Game) -> None:
    if game.opening.rounds and not game.history:
        scene.card = start_card(scene.roster, game.opening)
    elif game.state.draft == 0:
        scene.commentary, scene.talk = join_sentences(*differences(game.rules)[1:]), None


def add_end(
    scene: Scene, saved_game: SavedGame, game: Game, ending: Ending, cheering: bool
) -> None:
    buttons = (
        button(icon("share-2"), _("Share"), do="share-game", classes="share"),
        link(icon("chart-line"), _("Review"), href=f"#/review?game={saved_game.id}"),
        button(icon("scale"), _("Fair throws?"), do="fairness"),
        ending.buttons,
    )
    facts = story(game)[:_FACTS]
    notes = ending.notes, help_notes(scene.roster, game)
    scene.card = end_card(scene.roster, game.state, notes, facts=facts, buttons=buttons)
    scene.main = main_button(ending.label, data_do=ending.do, disabled=cheering)


def menu(coach: bool, can_fill_screen: bool, more: Child) -> Html:
    return menu_sheet(
        button(icon("book-open"), _("How to play"), do="rules"),
        button(icon("list"), _("Moves so far"), do="log"),
        button(icon("map-pin"), _("The position"), do="sides"),
        coach and button(icon("graduation-cap"), _("Coach"), do="coach"),
        coach and button(icon("baby"), _("For small hands"), do="helpers"),
        button(icon("settings"), _("Settings"), do="settings"),
        can_fill_screen and button(icon("maximize"), _("Full screen"), do="full-screen"),
        more,
    )
