"""Table talk: what a relative says of what has just happened, or else the room."""

from collections.abc import Iterator
from typing import assert_never

from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.play.game import Game
from yut.race import events as ev
from yut.race.actions import Move
from yut.race.board import HOME, WAIT
from yut.race.state import State
from yut.shared.board.views.roster import Roster

_LINES = {
    "cousin": {
        "hello": (N_("I get the loudest throw. That's the rule."),),
        "catch": (N_("Wait, did I just catch that?"), N_("Ha! I meant to do that.")),
        "caught": (N_("No fair! I'm telling Mum."), N_("Hey, I liked that one!")),
        "big": (N_("Whoa! Did everyone see that?"),),
        "back": (N_("Can I pretend that didn't happen?"),),
        "stack": (N_("Piggyback ride!"),),
        "home": (N_("Home! Do I get pocket money?"),),
        "won": (N_("I won? I won!"),),
        "lost": (N_("Again! I wasn't ready."),),
    },
    "auntie": {
        "hello": (N_("Loser does the dishes, dear."),),
        "catch": (N_("Off you go, dear."), N_("Oh my, was that yours?")),
        "caught": (N_("After all the pancakes I fried!"), N_("I shall remember that.")),
        "big": (N_("It's all in the wrist!"),),
        "back": (N_("Who put that mark on the stick?"),),
        "stack": (N_("Two for the price of one."),),
        "home": (N_("Shoes off, in you go."),),
        "won": (N_("The sponge is by the sink."),),
        "lost": (N_("Well played. Have some more rice cake."),),
    },
    "uncle": {
        "hello": (N_("I was village champion once, you know."),),
        "catch": (N_("That's how we did it in the village!"), N_("Got you! Start again.")),
        "caught": (N_("This mat is crooked."), N_("I let you have that one.")),
        "big": (N_("Still got it!"),),
        "back": (N_("A tactical retreat."),),
        "stack": (N_("All aboard! What could go wrong?"),),
        "home": (N_("Just as I planned."),),
        "won": (N_("The champion returns!"),),
        "lost": (N_("Best of three?"),),
    },
    "grandma": {
        "hello": (N_("Sit by me, where the floor is warm."),),
        "catch": (N_("You stood too close, my puppy."), N_("Forgive your old grandma.")),
        "caught": (N_("Aigo, my poor horse."), N_("Who taught you that? Oh, I did.")),
        "big": (N_("Eolssigu! These old hands remember."),),
        "back": (N_("A step back is still a step."),),
        "stack": (N_("Up on my back, little one."),),
        "home": (N_("Home in time for supper."),),
        "won": (N_("Seventy New Years of practice."),),
        "lost": (N_("How you have grown! Well done."),),
    },
    "grandpa": {
        "hello": (N_("Hm. Let us see what you have learned."),),
        "catch": (N_("Always look behind you."), N_("Hm. Too hasty.")),
        "caught": (N_("Ahem. Not bad."), N_("I needed the walk.")),
        "big": (N_("Jota! There it is."),),
        "back": (N_("Even a river bends back."),),
        "stack": (N_("A long road is shorter together."),),
        "home": (N_("One roof, one family."),),
        "won": (N_("Patience. That is all it is."),),
        "lost": (N_("Hm. You may have the good cushion."),),
    },
    "sage": {
        "hello": (N_("The sticks decide much. The rest is ours."),),
        "catch": (N_("The odds came due."), N_("That station was never safe.")),
        "caught": (N_("A risk worth taking, all the same."), N_("So the sticks would have it.")),
        "big": (N_("Luck. I take no credit."),),
        "back": (N_("One throw in sixteen."),),
        "stack": (N_("One throw now does the work of two."),),
        "home": (N_("That one is beyond all harm."),),
        "won": (N_("Look back over it. Some of that was luck."),),
        "lost": (N_("I bow to you. Was it luck, or skill?"),),
    },
}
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


def _remarks(
    roster: Roster, player: int, event: ev.Event, before: State, after: State
) -> Iterator[tuple[int, str]]:
    match event:
        case ev.Won(side=side):
            yield from ((other, "won") for other in roster.players_on(side))
            yield from ((other, "lost") for other in range(len(roster.seats)))
        case ev.Caught(victim=victim, horses=horses):
            if horses > 1:
                yield player, "big-catch"
            yield player, "catch"
            yield from ((other, "caught") for other in roster.players_on(victim))
        case ev.Landed(to=to):
            yield player, "splash" if to == WAIT else "square"
        case ev.Moved(side=side, move=move, joined=joined):
            if move.to == HOME:
                if after.sides[side].home == after.rules.horses - 1:
                    yield player, "last-horse"
                yield player, "home"
            elif joined:
                yield player, "stack" if joined + move.horses == 2 else "big-stack"
        case ev.Thrown(result=None):
            yield player, "nak"
        case ev.Thrown(result=result):
            if result in (Result.YUT, Result.MO):
                if any(held.throws_again for held in before.hand):
                    yield player, "chain"
                yield player, "big"
            elif result == Result.BACK:
                yield player, "back"
        case (
            ev.TurnBegan()
            | ev.Cushioned()
            | ev.TruceEarned()
            | ev.ThrowEarned()
            | ev.Picked()
            | ev.Fired()
            | ev.HandLost()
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
        yield from _remarks(roster, player, event, before, after)
    if isinstance(action, Move) and before.lead(side) < 0 and after.lead(side) >= _CLEAR_LEAD:
        yield player, "lead"


def talk(roster: Roster, game: Game) -> tuple[int, str] | None:
    """A speaker and its line on the latest action, untranslated; a greeting before the first."""
    seats, moments = roster.seats, list(_moments(roster, game))
    choices = [(speaker, _LINES.get(seats[speaker].who, {}).get(what)) for speaker, what in moments]
    if sum(not seat.computer for seat in seats) > 1 and game.winner is None:
        choices += [(speaker, _ROOM.get(what)) for speaker, what in moments]
    said = ((speaker, lines[len(game.history) % len(lines)]) for speaker, lines in choices if lines)
    return next(said, None)
