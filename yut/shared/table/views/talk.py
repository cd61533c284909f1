"""Table talk: what a relative says of what has just happened, or else the room."""

from collections.abc import Iterator
from typing import assert_never

from yut.ai.judgement import reach
from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.play.game import Game
from yut.race import events as ev
from yut.race.actions import Move
from yut.race.board import HOME, WAIT
from yut.race.state import State
from yut.shared.board.views.roster import Roster
from yut.shared.table.views.talk_lines import LINES

# Among people, the room has its say, beside the side that it is about.
_ROOM = {
    "hello": (N_("Gather round. Here we go!"),),
    "big-catch": (
        N_("The whole stack, gone! The room erupts."),
        N_("Ouch! All that way for nothing."),
    ),
    "catch": (N_("Caught! Back you go."), N_("Got one!"), N_("No mercy, even in the family.")),
    "last-horse": (N_("One horse to go! Can anyone stop it?"),),
    "home": (N_("Safe home!"), N_("In at the door!")),
    "splash": (N_("Splash! Somebody fetch a towel."), N_("Straight into the pond!")),
    "square": (N_("Now that is a lucky spot!"),),
    "big-stack": (N_("All the eggs in one basket!"), N_("What a tower! Hold your breath.")),
    "stack": (N_("Piggyback! Twice the speed, twice the risk."),),
    "lead": (N_("And into the lead!"), N_("The tables have turned!")),
    "chain": (N_("Again?! Somebody check those sticks."), N_("On fire! Keep them coming.")),
    "big": (N_("Eolssu! Throw again!"), N_("Look at that! One more.")),
    "back": (N_("Back-do! A groan goes round."), N_("Backwards! Is that good or bad?")),
    "nak": (N_("Easy now! On the mat, please."),),
}
# A lead changes hands often while the sides are close.
_CLEAR_LEAD = 5
# The steps that one throw can make.
_NEAR_HOME = 5
# A horse is in range of another when more throws than this would catch it: a do, gae or geol.
_IN_RANGE = 1 / 8


def _paid_back(game: Game, victim: int) -> bool:
    """Whether the side just caught has caught the catcher since the catcher's last turn."""
    now = game.history[-1].before
    for before, _action, events in reversed(game.history):
        if before.turn == now.turn and before.mover.turns < now.mover.turns:
            break
        if before.turn == victim and any(
            isinstance(event, ev.Caught) and event.victim == now.turn for event in events
        ):
            return True
    return False


def _others(roster: Roster, game: Game, what: str) -> Iterator[tuple[int, str]]:
    """A person's rivals take turns to remark on what that person did."""
    before, players = game.history[-1].before, len(roster.seats)
    if not roster.seats[game.player_in(before)].computer:
        each = ((len(game.history) + n) % players for n in range(players))
        yield from ((n, f"rival-{what}") for n in each if n not in roster.players_on(before.turn))


def _last_words(roster: Roster, end: State, winner: int) -> Iterator[tuple[int, str]]:
    for player in roster.players_on(winner):
        if end.lead(winner) <= _NEAR_HOME:
            yield player, "won-close"
        yield player, "won"
    for player in range(len(roster.seats)):
        if end.sides[player % end.rules.sides].steps_left(end.rules) <= _NEAR_HOME:
            yield player, "lost-close"
        yield player, "lost"


def _on_catch(roster: Roster, game: Game, caught: ev.Caught) -> Iterator[tuple[int, str]]:
    before = game.history[-1].before
    player, lost = game.player_in(before), before.sides[caught.victim].stack_at(caught.at)
    if caught.horses > 1:
        yield player, "big-catch"
    if _paid_back(game, caught.victim):
        yield player, "revenge"
    yield player, "catch"
    for victim in roster.players_on(caught.victim):
        if caught.horses > 1:
            yield victim, "big-caught"
        if lost and lost.steps_left(before.rules) <= _NEAR_HOME:
            yield victim, "caught-near-home"
        yield victim, "caught"


def _habits(before: State, move: Move, after: State) -> Iterator[str]:
    """What a quiet move shows of its player. Each relative has lines for its own habit alone."""
    side, track, reaches = after.sides[before.turn], before.rules.track, reach(before.rules)
    if not side.stack_at(move.to):
        return
    rivals = [stack.at for rival in after.rivals(before.turn) for stack in rival.stacks]

    def in_range(hunter: int, prey: int) -> bool:
        return reaches[hunter].get(prey, 0) > _IN_RANGE

    if any(in_range(move.to, rival) for rival in rivals):
        yield "chase"
    if any(in_range(rival, move.start) for rival in rivals) and not any(
        in_range(rival, move.to) for rival in rivals
    ):
        yield "escape"
    if move.to in track.shortcuts and not track.leads_away(move.to):
        yield "shortcut"
    if move.start == WAIT and len(side.stacks) > 1:
        yield "enter"


def _remarks(roster: Roster, game: Game, event: ev.Event) -> Iterator[tuple[int, str]]:
    before, after = game.history[-1].before, game.state
    player = game.player_in(before)
    match event:
        case ev.Won(side=side):
            yield from _last_words(roster, after, side)
        case ev.Caught():
            yield from _on_catch(roster, game, event)
        case ev.Landed(to=to):
            yield player, "splash" if to == WAIT else "square"
        case ev.Moved(side=side, move=move, joined=joined):
            if move.to == HOME:
                if after.sides[side].home == after.rules.horses - 1:
                    yield player, "last-horse"
                    yield from _others(roster, game, "last-horse")
                yield player, "home"
            elif joined and joined + move.horses > 2:
                yield player, "big-stack"
                yield from _others(roster, game, "big-stack")
            elif joined:
                yield player, "stack"
        case ev.Thrown(result=None):
            yield player, "nak"
        case ev.Thrown(result=result):
            if result in (Result.YUT, Result.MO):
                if any(held.throws_again for held in before.hand):
                    yield player, "chain"
                    yield from _others(roster, game, "chain")
                yield player, "big"
            elif result == Result.BACK:
                yield player, "back"
        case ev.HandLost():
            # A back-do with no horse out is common, and has its own lines.
            if event.hand != (Result.BACK,):
                yield player, "stuck"
        case (
            ev.TurnBegan()
            | ev.Cushioned()
            | ev.TruceEarned()
            | ev.ThrowEarned()
            | ev.Picked()
            | ev.Fired()
        ):
            pass
        case _:
            assert_never(event)


def _moments(roster: Roster, game: Game) -> Iterator[tuple[int, str]]:
    """Who has something to remark on, the best remark first."""
    if not game.history:
        yield from ((other, "hello") for other in reversed(range(len(roster.seats))))
        return
    (before, action, events), after = game.history[-1], game.state
    player, side = game.player_in(before), before.turn
    for event in reversed(events):
        yield from _remarks(roster, game, event)
    if isinstance(action, Move):
        if before.lead(side) < 0 and after.lead(side) >= _CLEAR_LEAD:
            yield player, "lead"
            leaders = (other for other in range(before.rules.sides) if before.lead(other) > 0)
            yield from ((n, "overtaken") for other in leaders for n in roster.players_on(other))
        if roster.seats[player].computer:
            yield from ((player, habit) for habit in _habits(before, action, after))


def talk(roster: Roster, game: Game) -> tuple[int, str] | None:
    """A speaker and its line on the latest action, untranslated; a greeting before the first."""
    seats, moments = roster.seats, list(_moments(roster, game))
    choices = [(speaker, LINES.get(seats[speaker].who, {}).get(what)) for speaker, what in moments]
    if sum(not seat.computer for seat in seats) > 1 and game.winner is None:
        choices += [(speaker, _ROOM.get(what)) for speaker, what in moments]
    turn = len(game.history) or sum(map(ord, game.seed))
    return next(((speaker, lines[turn % len(lines)]) for speaker, lines in choices if lines), None)
