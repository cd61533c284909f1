"""A move as players say it: "catch Blue at the corner". `words.describe` gives its numbers."""

from collections.abc import Mapping

from yut.core.i18n import _, join_sentences, language, ngettext, pgettext, punctuate
from yut.race.actions import Action, Move
from yut.race.board import START, WAIT
from yut.race.rules import Rules
from yut.race.state import State
from yut.shared.board.model.preview import Preview, deed, preview
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import describe, square_effect
from yut.ui.house_rules import square_words


def traditional_name(rules: Rules, at: int) -> str:
    """For Korean players, the name of a corner or of a station inside the ring. Otherwise empty."""
    track = rules.track
    known = language() == "ko" and rules.board == "square" and at < len(track.names)
    return track.names[at] if known and (at in track.corners or at not in track.ring) else ""


def _landmark(rules: Rules, at: int) -> str:
    """Empty for a station that is like any other."""
    track = rules.track
    if name := traditional_name(rules, at):
        # One syllable alone may be taken for the result of that name.
        return name if len(name) > 1 or at == track.centre else f"{name} 자리"
    if at == track.centre:
        return _("the centre")
    if at not in track.corners:
        return ""
    if rules.board == "round":
        return _("the quarter point")
    return _("the start corner") if at == START else _("the corner")


def _in_race_order(state: State) -> list[int]:
    """The mover's stations, from the one nearest home."""
    stacks = sorted(state.mover.stacks, key=lambda s: (s.steps_left(state.rules), -len(s.trail)))
    return [stack.at for stack in stacks]


def move_tag(rules: Rules, move: Move, seen: Preview) -> str:
    """One word for what matters most about a move."""
    if move.start == WAIT and move.counted:
        return pgettext("a move by Twin Entry", "Twin")
    return {
        "catch": _("Catch"),
        "square": square_words(seen.landed.square).name if seen.landed else "",
        "home": _("Finish"),
        "ride": _("Ride"),
        "new": _("New"),
        "back": _("Retreat"),
        "shortcut": _("Shortcut"),
        "detour": _("Detour"),
        "corner": _("Centre") if move.to == rules.track.centre else _("Corner"),
        "run": _("Run"),
    }[deed(move, seen)]


def tag_among(state: State, move: Move, previews: Mapping[Move, Preview]) -> str:
    """Its tag, unless another move of that result has the same: then which horse, or which way."""
    rules, tag = state.rules, move_tag(state.rules, move, previews[move])
    alike = [
        other
        for other, seen in previews.items()
        if other != move and other.result == move.result and move_tag(rules, other, seen) == tag
    ]
    forks = any(other.start == move.start and other.path != move.path for other in alike)
    if forks and (previews[move].shortcut or previews[move].detour):
        return _("Shortcut") if previews[move].shortcut else _("Detour")
    return _horse_tag(state, move.start) if any(o.start != move.start for o in alike) else tag


def _horse_tag(state: State, at: int) -> str:
    """One word for which of the mover's horses it is."""
    if at == WAIT:
        return _("New")
    *ahead, last = _in_race_order(state)
    if at == last and ahead:
        return _("Last")
    return (_("Front"), _("Second"), _("Third"), _("Fourth"))[[*ahead, last].index(at)]


def _horse(roster: Roster, state: State, at: int) -> str:
    *ahead, last = _in_race_order(state)
    n = state.mover.places().count(at)
    if not ahead:
        name = ngettext("your horse", "your stack of {n}", n)
    elif at == last:
        name = ngettext("your last horse", "your last stack of {n}", n)
    else:
        name = (
            ngettext("your front horse", "your front stack of {n}", n),
            ngettext("your second horse", "your second stack of {n}", n),
            ngettext("your third horse", "your third stack of {n}", n),
            ngettext("your fourth horse", "your fourth stack of {n}", n),
        )[ahead.index(at)]
    # No other language has a word to change.
    yours = any(roster.seats[player].person for player in roster.players_on(state.turn))
    return name if yours else name.replace("your ", "the ")


def _movers(roster: Roster, state: State, move: Move) -> str:
    if move.start == WAIT:
        return ngettext("a new horse", "{n} new horses", move.horses)
    stack = _horse(roster, state, move.start)
    if move.horses == state.mover.places().count(move.start):
        return stack
    return ngettext("one from {stack}", "{n} from {stack}", move.horses, stack=stack)


def _catch(roster: Roster, seen: Preview, victim: int, horse: str, place: str) -> str:
    plain = roster.is_your_side(victim) or len(roster.players_on(victim)) > 1
    name = roster.colour_name(victim) if plain else roster.side_name(victim)
    if place:
        return ngettext(
            "catch {victim} at {place} with {horse}",
            "catch {n} horses of {victim} at {place} with {horse}",
            seen.catches,
            victim=name,
            place=place,
            horse=horse,
        )
    return ngettext(
        "catch {victim} with {horse}",
        "catch {n} horses of {victim} with {horse}",
        seen.catches,
        victim=name,
        horse=horse,
    )


def _travel(state: State, move: Move, seen: Preview, horse: str) -> str:
    """A move that meets no other horse."""
    place = _landmark(state.rules, move.to)
    if move.to == WAIT:
        return _("take {horse} back to waiting", horse=horse)
    if move.start != WAIT and move.result.steps < 0:
        if place:
            return _("step {horse} back to {place}", horse=horse, place=place)
        return _("step {horse} back", horse=horse)
    if seen.shortcut:
        if place:
            return _("take {horse} by the shortcut to {place}", horse=horse, place=place)
        return _("take {horse} onto the shortcut", horse=horse)
    if place:
        return _("move {horse} to {place}", horse=horse, place=place)
    if move.start == WAIT:
        return _("bring on {horse}", horse=horse)
    return _("run on with {horse}", horse=horse)


def say(roster: Roster, state: State, move: Action, in_full: bool = True) -> str:
    """No two actions of a state read alike. `in_full` adds what the station it stops on does."""
    if not isinstance(move, Move):
        return describe(roster, move)
    horse, seen = _movers(roster, state, move), preview(state, move)
    rest = (seen.landed or move).to
    meets = seen.home or seen.catches or (seen.joins and state.mover.stack_at(rest))
    if seen.victim is not None:
        said = _catch(roster, seen, seen.victim, horse, _landmark(state.rules, rest))
    elif seen.home:
        said = _("bring {horse} home", horse=horse)
    elif meets and rest != move.start:
        said = _("ride {other} with {horse}", other=_horse(roster, state, rest), horse=horse)
    else:
        said = _travel(state, move, seen, horse)
    turns = meets and seen.shortcut and state.rules.shortcuts == "optional"
    sentences = (
        punctuate("{}: {}.", roster.result_name(move.result), said),
        _("It takes the shortcut.") if turns else "",
        _("It leads away from home.") if seen.detour else "",
        square_effect(seen.landed) if in_full and seen.landed else "",
        _("A shortcut begins there.") if in_full and seen.corner else "",
    )
    return join_sentences(*sentences)
