"""The mat: the sticks as they fell, the call, and the results in hand."""

from yut.core.i18n import _, punctuate
from yut.core.sticks import Result
from yut.race import events as ev
from yut.race.actions import Move, Swap, Throw
from yut.shared.board.views.mover import brocade, painted, token
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.steps import worth
from yut.ui.animation import part
from yut.ui.art.animals import ANIMALS
from yut.ui.html import Child, Html, el, flags
from yut.ui.sticks import AT_REST, call, sticks, sticks_showing
from yut.ui.widgets import picture, unseen


def throwing(scene: Scene) -> bool:
    """Whether the main button throws the sticks on the screen."""
    return isinstance(scene.cursor, Throw) and not scene.real_sticks and not scene.main


def flicks(scene: Scene, taps: bool = False) -> Child:
    """A sheet over its box that takes a flick, or a hold and a release, and perhaps a tap."""
    do = "confirm" if taps else None
    return throwing(scene) and el("div.flicks", data_toss="main", data_do=do, data_once=taps)


def _worth(scene: Scene, result: Result) -> tuple[str, str]:
    # In an animation horses are on their way, and a lost result belongs to the turn before.
    earlier = scene.moment or result not in scene.state.hand
    return worth(scene.played.before if earlier and scene.played else scene.state, result)


def _tile(scene: Scene, result: Result, new: bool) -> Html:
    figures, words = _worth(scene, result)
    roster, name = scene.roster, scene.roster.result_name(result)
    art = roster.rules.board == "square" and picture(ANIMALS[result])
    shown = el("span", art, el("b", name), el("small.signed", figures), aria_hidden=True)
    chosen = isinstance(scene.cursor, Move | Swap) and scene.cursor.result == result
    back = result is Result.BACK
    look = flags(chosen=chosen and len(set(scene.state.hand)) > 1, new=new, back=back)
    return el("li.tile", shown, unseen(punctuate("{}, {}", name, words)), classes=look)


def _call(scene: Scene, result: Result | None) -> Html:
    if result is None:
        return el("span.call", el("b", _("Nak")), el("small", _("Off the mat")), id="call")
    _figures, words = _worth(scene, result)
    if scene.roster.rules.board == "spots":
        name = scene.roster.result_name(result)
        return el("span.call", el("b", name), el("small", words), id="call")
    return call(result, detail=words)


def _beside(scene: Scene, thrown: ev.Thrown | None, flying: bool) -> Child:
    """A lone result is called large. Several are laid out, and with none there is a hint."""
    hand = scene.state.hand
    newest = thrown and thrown.result in hand and len(hand) - 1 - hand[::-1].index(thrown.result)
    tiles = (_tile(scene, result, bool(thrown) and n == newest) for n, result in enumerate(hand))
    lone = len(hand) == 1 and not flying
    called = lone or (bool(thrown) and not hand and not throwing(scene))
    result = hand[0] if hand else thrown.result if thrown else None
    hint = not hand and throwing(scene)
    return (
        called and el("div.called", _call(scene, result), aria_hidden=True),
        el(
            "ul.hand",
            tiles,
            id="hand",
            aria_label=_("In hand"),
            classes=flags(lone=lone or not hand),
        ),
        hint and el("p.flick", _("Tap or flick"), aria_hidden=True),
    )


def mat(scene: Scene) -> Html:
    fall, rules = scene.fall, scene.state.rules
    fallen = fall and (fall.sticks or (fall.result and sticks_showing(fall.result)))
    dice: tuple[int, ...] = ()
    if rules.dice:
        dice = (fall and fall.dice) or tuple(2 - flat for flat in fallen or AT_REST)
    thrown = next((event for event in scene.seen if isinstance(event, ev.Thrown)), None)
    flying = bool(scene.played and scene.played.action is fall and not thrown)
    toss = el(
        "div.toss",
        sticks(fallen or AT_REST, scene.falls, dice, marked=rules.marked),
        id="toss",
        classes=flags(nak=fall and fall.result is None),
    )
    paint = painted(scene.roster, scene.state.turn)
    cloth = el(
        "div.cloth",
        brocade(scene.state.turn),
        token(scene.roster, scene.player),
        rules.dice and el("p.dice-note", _("Odd faces count")),
        id="cloth",
        style=paint,
    )
    beside = _beside(scene, thrown, flying), flicks(scene, taps=True)
    return el(
        "div.mat",
        part(cloth),
        part(toss),
        part(el("div.beside", beside, id="beside", style=paint)),
        id="mat",
    )
