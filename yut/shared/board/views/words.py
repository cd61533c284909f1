"""Events and positions in words: for the commentary, the log and the screen reader."""

from collections.abc import Iterator
from typing import assert_never

from yut.core.i18n import _, join_list, join_sentences, ngettext, punctuate
from yut.core.sticks import Result
from yut.play.game import Played
from yut.race import events as ev
from yut.race.actions import Action, Move, Pick, Swap
from yut.race.augments import augment_of
from yut.race.board import HOME, SQUARE, WAIT
from yut.race.notation import why_barred
from yut.race.rules import Rules
from yut.race.state import Side, State
from yut.shared.board.model.preview import Preview
from yut.shared.board.views.roster import Roster
from yut.ui.house_rules import square_words


def augment_name(augment: str) -> str:
    return _(augment_of(augment).name)


def draft_heading(slot: int) -> str:
    return (_("Pick an opening augment"), _("Pick a middle augment"), _("Pick a finale augment"))[
        slot
    ]


def station_name(rules: Rules, at: int) -> str:
    if at == rules.track.centre:
        return _("the centre")
    # The table puts a number on any station that it names.
    return _("station {number}", number=at) if at else _("the start corner")


def _possessive(text: str) -> str:
    """The Tigers' turn. No other language has the pattern."""
    return text.replace("s's ", "s' ")


def whose_turn(roster: Roster, state: State, player: int) -> str:
    member = roster.member(player, state.mover.turns)
    if roster.is_you(player) and not member:
        return _("Your turn")
    return _possessive(_("{name}'s turn", name=member or roster.name(player)))


def who_won(roster: Roster, side: int) -> str:
    if len(roster.players_on(side)) > 1:
        return _("{names} win!", names=roster.side_name(side))
    if roster.seats[side].name:
        # A typed name may be plural.
        return _("{name} won!", name=roster.name(side))
    return _("You win!") if roster.is_you(side) else _("{name} wins!", name=roster.name(side))


def _route(rules: Rules, move: Move) -> str:
    if move.start == WAIT:
        to = station_name(rules, move.to)
        return ngettext("a new horse to {to}", "{n} new horses to {to}", move.horses, to=to)
    start = station_name(rules, move.start)
    if move.to == HOME:
        return ngettext(
            "from {start} to home", "{n} horses from {start} to home", move.horses, start=start
        )
    if move.to == WAIT:
        return _("from {start} back to waiting", start=start)
    ends = {"start": start, "to": station_name(rules, move.to)}
    return ngettext("from {start} to {to}", "{n} horses from {start} to {to}", move.horses, **ends)


def square_effect(landed: ev.Landed) -> str:
    name, effect = square_words(landed.square)
    return punctuate("{}: {}", name, effect) if effect else punctuate("{}.", name)


def move_effect(seen: Preview) -> str:
    square = square_effect(seen.landed) if seen.landed else ""
    if seen.catches:
        effect = ngettext("It catches a horse.", "It catches {n} horses.", seen.catches)
    elif seen.joins and not (seen.landed and seen.landed.to == seen.landed.at):
        effect = _("It stacks with your own.")
    else:
        effect = _("It stops where a shortcut begins.") if seen.corner and not square else ""
    away = _("It leads away from home.") if seen.detour else ""
    return join_sentences(square, effect, away)


def describe(roster: Roster, action: Action, seen: Preview | None = None) -> str:
    """An action with its stations' numbers, for screen readers."""
    if isinstance(action, Move):
        move = punctuate("{}: {}.", roster.result_name(action.result), _route(roster.rules, action))
        return join_sentences(move, move_effect(seen)) if seen else move
    if isinstance(action, Swap):
        gift = augment_of(action.augment).swaps[action.result]
        named = {
            "augment": augment_name(action.augment),
            "result": roster.result_name(action.result),
        }
        if gift.result:
            new = roster.result_name(gift.result)
            turned = _("{augment}: turn {result} into {new}.", new=new, **named)
            return join_sentences(turned, _("Another throw!")) if gift.throws else turned
        return _("{augment}: give up {result} and throw again.", **named)
    if isinstance(action, Pick):
        return punctuate(
            "{}: {}", augment_name(action.augment), _(augment_of(action.augment).effect)
        )
    if str(action) != "throw":
        return _("Pass, and give up the hand.")
    return _("Roll the dice.") if roster.rules.dice else _("Throw the sticks.")


def _moved(rules: Rules, name: str, event: ev.Moved, in_full: bool) -> Iterator[str]:
    move = event.move
    if move.to == HOME:
        yield ngettext(
            "{name} brought a horse home.",
            "{name} brought {n} horses home.",
            move.horses,
            name=name,
        )
    elif in_full:
        yield _("{name} moved {route}.", name=name, route=_route(rules, move))
    if event.joined:
        yield _("{name} stacked {n} horses.", name=name, n=event.joined + move.horses)


def _caught(roster: Roster, name: str, event: ev.Caught) -> str:
    if roster.is_your_side(event.victim):
        return ngettext(
            "{name} caught your horse!",
            "{name} caught {n} of your horses!",
            event.horses,
            name=name,
        )
    told = ngettext(
        "{name} caught {victim}'s horse!",
        "{name} caught {n} of {victim}'s horses!",
        event.horses,
        name=name,
        victim=roster.side_name(event.victim),
    )
    return _possessive(told)


def _landed(rules: Rules, name: str, event: ev.Landed) -> Iterator[str]:
    square, together = square_words(event.square).name, event.horses + event.joined
    if event.to == WAIT:
        yield ngettext(
            "Splash! A horse goes back to waiting.",
            "Splash! {n} horses go back to waiting.",
            event.horses,
        )
    elif event.to != event.at:
        yield _("{square}! On to {to}.", square=square, to=station_name(rules, event.to))
        if event.joined:
            yield _("{name} stacked {n} horses.", name=name, n=together)
    elif event.joined:
        yield _(
            "{square}! A waiting horse joins in, and that makes {n}.", square=square, n=together
        )
    else:
        yield punctuate("{}!", square)


def _truce(roster: Roster, side: int) -> str:
    if roster.is_your_side(side):
        return _("Truce: you are safe from the rival's next turn.")
    return _("Truce for {name}: safe from the rival's next turn.", name=roster.side_name(side))


def _thrown(roster: Roster, name: str, result: Result | None) -> str:
    if result is None:
        return _("Nak! A stick left the mat, and the throw is wasted.")
    if roster.rules.dice:
        return _("{name} rolled {result}.", name=name, result=roster.result_name(result))
    return _("{name} threw {result}.", name=name, result=roster.result_name(result))


def _saved_throw(side: Side) -> Iterator[str]:
    """Names each augment whose gift was the throw that `side` has kept for this turn."""
    for held in side.augments if side.saved_throws else ():
        unspent = augment_of(held.augment).unspent
        if unspent and unspent(side) and not unspent(side._replace(saved_throws=0)):
            yield _("{augment}: an extra throw this turn.", augment=augment_name(held.augment))


def narrate(roster: Roster, player: int, played: Played, in_full: bool = True) -> list[str]:
    """What came of an action. Short of `in_full`, plain moves and throws are left to the eye."""
    name = roster.member(player, played.before.mover.turns) or roster.name(player)
    earned = sum(isinstance(event, ev.ThrowEarned) for event in played.events)
    lines: list[str] = []
    for event in played.events:
        match event:
            case ev.Thrown(result=result):
                lines.append(_thrown(roster, name, result))
                if played.before.owed > 1 and not earned:
                    lines.append(_("Another throw!"))
            case ev.Landed():
                lines += _landed(roster.rules, name, event)
            case ev.Moved():
                lines += _moved(roster.rules, name, event, in_full)
            case ev.Caught():
                lines.append(_caught(roster, name, event))
            case ev.Cushioned(saved=True):
                lines.append(_("A cushion kept one horse on the first station."))
            case ev.Cushioned():
                lines.append(_("The cushion was no help: a rival holds the first station."))
            case ev.TruceEarned(side=side):
                lines.append(_truce(roster, side))
            case ev.Picked(augment=augment):
                lines.append(
                    _("{name} picked {augment}.", name=name, augment=augment_name(augment))
                )
            case ev.Fired(augment=augment):
                lines.append(punctuate("{}!", augment_name(augment)))
            case ev.ThrowEarned():
                lines.append(_("{n} more throws!", n=earned) if earned > 1 else _("Another throw!"))
            case ev.HandLost(hand=hand, barred=barred):
                results = join_list(map(roster.result_name, hand))
                lines.append(_("No move for {results}.", results=results))
                lines += (why_barred(why).worded() for why in barred[:1])
            case ev.TurnBegan(side=side):
                lines += _saved_throw(played.before.sides[side])
            case ev.Won():
                pass  # The heading says it.
            case _:
                assert_never(event)
    return list(dict.fromkeys(lines))


def read_side(roster: Roster, state: State, index: int) -> str:
    side = state.sides[index]
    stacks = [
        ngettext(
            "one on {station}",
            "{n} on {station}",
            s.horses,
            station=station_name(state.rules, s.at),
        )
        for s in side.stacks
    ]
    off = _("{waiting} waiting, {home} home", waiting=side.waiting, home=side.home)
    return punctuate("{}: {}.", roster.side_name(index), join_list([*stacks, off]))


def read_hand(roster: Roster, state: State) -> str:
    results = join_list(map(roster.result_name, state.hand))
    return results and _("In hand: {results}.", results=results)


def read_squares(rules: Rules) -> str:
    lines = (
        _(
            "{square}: {station}.",
            square=square_words(landing.square).name,
            station=station_name(rules, at),
        )
        for at, landing in rules.landings.items()
    )
    return join_sentences(*lines)


def read_shape(rules: Rules) -> str:
    """Nothing for the square, which everyone knows."""
    track = rules.track
    if track.corners == SQUARE.corners:
        return ""
    corners = join_list(station_name(rules, at) for at in track.corners)
    return _("The board has {n} corners: {corners}.", n=rules.corners, corners=corners)


def read_board(roster: Roster, state: State) -> str:
    """The whole position."""
    lines = [read_side(roster, state, index) for index in range(len(state.sides))]
    lines += read_hand(roster, state), read_squares(state.rules), read_shape(state.rules)
    return join_sentences(*lines)
