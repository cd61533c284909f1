"""The banners that an animation calls up over the board, one for each event that deserves one."""

from collections.abc import Iterator
from typing import assert_never

from yut.core.i18n import _, join_list, join_sentences, ngettext, punctuate
from yut.race import events as ev
from yut.race.augments import augment_of
from yut.race.board import HOME, WAIT
from yut.shared.board.model.edges import nearness
from yut.shared.board.views.geometry import points
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.steps import worth
from yut.shared.board.views.words import augment_name
from yut.ui.art.animals import ANIMALS
from yut.ui.art.augments import CUSHION, TRUCE, augment_art
from yut.ui.art.squares import GATE, square_art
from yut.ui.fanfare import shout
from yut.ui.house_rules import square_words
from yut.ui.html import Child, Html, flags
from yut.ui.sticks import steps_text
from yut.ui.widgets import icon, picture


def shouts(scene: Scene) -> Iterator[Html]:
    for index, event in enumerate(scene.seen):
        if banner := _shout(scene, event, f"shout-{index}"):
            yield banner


def _shout(scene: Scene, event: ev.Event, name: str) -> Html | None:
    roster = scene.roster

    def said(mood: str, art: Child, words: str, note: str = "", n: int = 1, at: int = 0) -> Html:
        # It keeps clear of what has just happened.
        low = nearness(points(roster.rules)[at], scene.onlooker) < 45
        return shout(art, words, note, n, id=name, classes=f"{mood} {flags(low=low)}")

    match event:
        case ev.Thrown(fall=fall, result=result):
            if fall.result is None:
                return said("groan", None, _("Nak!"), _("Off the mat"))
            art = roster.rules.board == "square" and picture(ANIMALS[fall.result])
            called = _("{result}!", result=roster.result_name(fall.result))
            if fall.result.flies:
                before = scene.played.before if scene.played else scene.state
                return said("gain", art, called, worth(before, fall.result)[1])
            if fall.result < 0:
                return said("groan", art, called, steps_text(result or fall.result))
            if fall.result.throws_again:
                cheer = _("It's {result}!", result=roster.result_name(fall.result))
                run = _("{n} in a row!", n=scene.chain) if scene.chain > 1 else ""
                return said(
                    "joy", art, cheer, join_sentences(run, _("Another throw!")), scene.chain
                )
            return None
        case ev.Moved(move=move, joined=joined):
            if move.to == HOME:
                note = ngettext("{n} horse", "{n} horses", move.horses, n=move.horses)
                return said("gain", picture(GATE), _("Home!"), note, move.horses, HOME)
            if joined:
                horses = move.horses + joined
                note = _("{n} ride as one", n=horses)
                piece = roster.piece(event.side)
                return said("gain", piece, _("Stacked!"), note, horses - 1, move.to)
            return None
        case ev.Landed(square=square, at=at, to=to):
            words, art = square_words(square), picture(square_art(square))
            return said("groan" if to == WAIT else "gain", art, punctuate("{}!", words.name), at=at)
        case ev.Caught(horses=horses, at=at):
            note = ngettext("{n} horse starts again", "{n} horses start again", horses)
            return said("blow", roster.piece(event.victim), _("Caught!"), note, horses, at)
        case ev.Fired(augment=augment) | ev.Picked(augment=augment):
            note = augment_of(augment).note
            return said("", picture(augment_art(augment)), augment_name(augment), note and _(note))
        case ev.Cushioned(saved=saved):
            return said("", picture(CUSHION), _("Cushion")) if saved else None
        case ev.TruceEarned():
            return said("", picture(TRUCE), _("Truce"))
        case ev.HandLost(hand=hand):
            return said(
                "groan", icon("ban"), _("No move"), join_list(map(roster.result_name, hand))
            )
        case ev.TurnBegan() | ev.ThrowEarned() | ev.Won():
            return None
        case _:
            assert_never(event)
