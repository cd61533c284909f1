"""Each side at a glance: who, horses waiting and home, and in Augments all that it holds."""

from collections.abc import Iterator
from functools import lru_cache

from yut.core.i18n import _, join_list, language, ngettext
from yut.race.augments import as_shown
from yut.race.rules import Rules
from yut.race.state import Held, Side, Truce
from yut.shared.board.views.pieces import PAINTS
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import augment_name
from yut.ui.animation import part
from yut.ui.art.augments import augment_art
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon, picture, unseen


def truce_text(truce: Truce) -> str:
    return {
        Truce.UNUSED: _("Truce: comes once two horses have been caught."),
        Truce.PENDING: _("Truce: no catches in the rival's next turn."),
        Truce.ACTIVE: _("Truce: no catches in this turn."),
        Truce.SPENT: _("Truce: used."),
    }[truce]


def cushions_text(side: Side) -> str:
    return ngettext("{n} cushion left.", "{n} cushions left.", side.cushions)


def uses_text(held: Held) -> str:
    return "" if held.uses is None else ngettext("{n} use left.", "{n} uses left.", held.uses)


@lru_cache(maxsize=256)
def _count(picture: Html, number: int | str | None, spoken: str, **attributes: object) -> Html:
    shown = el("span", number, aria_hidden=True)
    return el("span.tally", picture, shown, unseen(spoken), title=spoken, **attributes)


def _guards(side: Side) -> tuple[Html, Html]:
    on = side.truce.shields
    spent = side.truce is Truce.SPENT
    shield = icon("shield-check") if on else icon("shield-off") if spent else icon("shield")
    return (
        _count(icon("squircle"), side.cushions, cushions_text(side), classes="cushion"),
        _count(shield, _("Truce") if on else None, truce_text(side.truce), classes=flags(truce=on)),
    )


def _held(index: int, held: Held, named: bool) -> Html:
    """A side that began with its augments may have too many to name."""
    name = augment_name(held.augment)
    return el(
        "span.augment",
        name if named else (picture(augment_art(held.augment)), unseen(name)),
        bool(held.uses) and el("b", named and " ×", held.uses, aria_hidden=True),
        unseen(uses_text(held)),
        id=f"augment-{index}-{held.augment}",
        classes=flags(spent=held.uses == 0),
    )


def _augments(rules: Rules, index: int, side: Side) -> Html:
    coming = [turn - side.turns for turn in rules.drafts if turn > side.turns]
    wait = coming and ngettext("Next pick in {n} turn", "Next pick in {n} turns", coming[0])
    return el(
        "span.augments",
        (_held(index, held, bool(rules.drafts)) for held in as_shown(side)),
        el("small", wait) if wait else None,
    )


def _names(roster: Roster, index: int, player: int | None) -> Child:
    """Partners get a line each, so that neither is cut."""
    players, name = roster.players_on(index), roster.side_name(index)
    if len(players) == 1 or name == roster.colour_name(index):
        return el("span", name)
    resting = {p: player not in (None, p) for p in players}
    return (el("span", roster.name(p), classes=flags(partner=resting[p])) for p in players)


@lru_cache(maxsize=16)
def _side(
    roster: Roster,
    index: int,
    side: Side,
    player: int | None,
    following: bool,
    flat: bool,
    _language: str,
) -> Html:
    """`player` is the one to throw, if it is this side's turn."""
    waiting = _("{n} waiting.", n=side.waiting)
    piece = roster.piece(index)
    horses = el("span.waiting", [piece] * side.waiting) if flat and side.waiting else piece
    tallies = el(
        "span.tallies",
        _count(horses, side.waiting, waiting, id=f"waiting-{index}"),
        _count(icon("house"), side.home, _("{n} home.", n=side.home), id=f"home-{index}"),
        roster.rules.truce and _guards(side),
    )
    # Hands rest on a flat table's edges, so there it takes no taps.
    box = el(
        "div.side" if flat else "button.side",
        el("span.faces", roster.face(index if player is None else player, side.turns)),
        el("b.name", _names(roster, index, player)),
        following and el("span.up-next", _("Next")),
        tallies,
        bool(roster.rules.drafts or side.augments) and _augments(roster.rules, index, side),
        type=None if flat else "button",
        id=f"side-{index}",
        data_do=None if flat else "sides",
        aria_current=player is not None,
        style=f"--paint:{PAINTS[roster.paints[index]].face}",
    )
    return part(box)


def win_bar(scene: Scene) -> Html:
    roster, chances = scene.roster, scene.advice.bar
    parts = (
        el(
            "span",
            chance >= 0.09 and f"{chance:.0%}",
            style=f"flex:{chance:.3f};background:{paint.face};color:{paint.mark}",
        )
        for chance, paint in zip(chances, (PAINTS[name] for name in roster.paints), strict=False)
    )
    each = join_list(f"{roster.side_name(i)} {chance:.0%}" for i, chance in enumerate(chances))
    return el("div.win-bar", parts, role="img", aria_label=_("Chance to win: {each}", each=each))


def each_side(scene: Scene) -> Iterator[Html]:
    state, count = scene.state, len(scene.state.sides)
    following = (state.turn + 1) % count if count > 2 and state.winner is None else None
    return (
        _side(
            scene.roster,
            index,
            side,
            scene.player if index == state.turn else None,
            index == following,
            bool(scene.edges),
            language(),
        )
        for index, side in enumerate(state.sides)
    )


def sides(scene: Scene) -> Html:
    bar = part(el("div.table-part", bool(scene.advice.bar) and win_bar(scene), id="chances"))
    count = len(scene.state.sides)
    look = flags(three_pairs=count == 3 and len(scene.roster.players_on(0)) > 1)
    return el("div.sides", each_side(scene), bar, id="sides", classes=look, data_sides=count)
