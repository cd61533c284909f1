"""What is said of a game by link: in the chat, on arrival, and in the list."""

from collections.abc import Iterator
from itertools import groupby

from yut.core.i18n import N_, _, ngettext
from yut.features.by_link.model.length import links_expected
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import LinkGame
from yut.play.reveals import FREE
from yut.race import events as ev
from yut.race.board import HOME
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import narrate, who_won

# Links carry the names, so they are permanent.
REMARKS = {
    "your-go": N_("Your go!"),
    "nice": N_("Nice move!"),
    "sorry": N_("Sorry about that!"),
    "coming": N_("I am right behind you."),
    "sticks": N_("Oh, these sticks!"),
    "miss-you": N_("Miss you!"),
    "new-year": N_("Happy New Year!"),
    "good-game": N_("Good game!"),
}


def roster_of(game: LinkGame) -> Roster:
    """As everyone sees it: nobody is "you", and a seat that is played on for someone says so."""
    seats = list(game.seats)
    for player in game.chance.people:
        if player not in game.playing and len(game.playing) > 1:
            name = _("{name} (computer)", name=name_of(game, player))
            seats[player] = seats[player]._replace(name=name)
    return Roster(game.rules, tuple(seats))


def name_of(game: LinkGame, player: int) -> str:
    return Roster(game.rules, game.seats).name(player)


def rivals(local: LocalGame) -> str:
    game = local.game
    seated = (p for p, each in enumerate(game.chance.commitments) if each != FREE)
    return ", ".join(name_of(game, p) for p in seated if p != local.player) or _("Your invitation")


def length(links: int) -> str:
    return _("Expect about {n} messages in all.", n=links)


def free_seats(game: LinkGame) -> str:
    return ngettext("{n} seat is still free.", "{n} seats are still free.", game.free)


def resigned(game: LinkGame) -> list[str]:
    gone = (player for player in game.chance.people if player not in game.playing)
    return [_("{name} resigned.", name=name_of(game, player)) for player in gone]


def ending(game: LinkGame) -> str:
    if game.winner is not None:
        return who_won(roster_of(game), game.winner)
    if len(game.playing) == 1:
        return who_won(roster_of(game), game.playing[0] % game.rules.sides)
    return _("The game has ended with no winner.")


def _next(game: LinkGame) -> str:
    if game.free:
        return free_seats(game)
    if game.awaited is None:
        return ending(game)
    return _("Next up: {name}.", name=name_of(game, game.awaited))


def standing(local: LocalGame) -> str:
    """What this device is to do, or is waiting for."""
    game = local.game
    if local.step == "play":
        return _("Your turn")
    if local.step == "send":
        return _("Your link is ready to send.")
    if local.step == "watch":
        return f"{_('You are watching.')} {_next(game)}"
    if game.awaited is not None:
        return _("Waiting for a link from {name}.", name=name_of(game, game.awaited))
    return _next(game)


def _moved(game: LinkGame, since: int) -> list[str]:
    moved = dict.fromkeys(leg.player for leg in game.chance.legs[since:] if leg.moves)
    return [_("{name} now plays from another browser.", name=name_of(game, p)) for p in moved]


def _last_leg(game: LinkGame) -> Iterator[str]:
    """Each player's throws, and whatever was caught or came home."""
    roster, played_out = roster_of(game), game.replay()
    leg = played_out.history[sum(map(len, game.picks[:-1])) :]
    for player, actions in groupby(leg, lambda played: played_out.player_in(played.before)):
        turn = list(actions)
        events = [event for played in turn for event in played.events]
        results = (event.result for event in events if isinstance(event, ev.Thrown))
        thrown = ", ".join(roster.result_name(each) if each else _("Nak") for each in results)
        yield f"{roster.name(player)}: {thrown}."
        told = tuple(
            event
            for event in events
            if isinstance(event, ev.Caught)
            or (isinstance(event, ev.Moved) and event.move.to == HOME)
        )
        yield from narrate(roster, player, turn[0]._replace(events=told), in_full=False)


def chat_line(local: LocalGame) -> str:
    game = local.game
    if not game.picks and local.player == 0:
        lines = [
            _("Play yut with me! Tap the link: there is nothing to install."),
            length(links_expected(game.rules, game.seats)),
        ]
    elif not game.picks:
        lines = [_("I am in for yut!"), _next(game)]
    elif local.player is not None and local.player not in game.playing:
        lines = [*resigned(game), _next(game)]
    else:
        begun = [_("The game of yut has begun.")] if len(game.picks) == 1 else []
        lines = [*begun, *_last_leg(game), *_moved(game, len(game.picks) - 1), _next(game)]
    remark = f"\n“{_(REMARKS[game.remark])}”" if game.remark in REMARKS else ""
    return " ".join(lines) + remark


def news(before: LocalGame | None, link: LinkGame, local: LocalGame) -> Iterator[str]:
    """What a link that has just been opened says, besides its moves."""
    game = local.game
    if before and before.player and before.game.guests != game.guests and local.player is None:
        yield _("Someone else answered this invitation first, and has the seat. You can watch.")
    elif link.guests.keys() - game.guests.keys():
        if game.picks or local.player == 0:
            yield _(
                "This is a late answer to the invitation: the seats are taken."
                " Whoever sent it can watch, by the latest link."
            )
        else:
            yield _(
                "Someone else has answered this invitation too."
                " The seat goes to the answer that {name} opens first.",
                name=name_of(game, 0),
            )
    elif any(leg.player != local.player for leg in game.chance.legs[len(link.picks) :]):
        yield _("That link is an older one. This is the game as it stands.")
    known = len(before.game.picks) if before else max(len(game.picks) - len(game.playing) + 1, 0)
    yield from _moved(game, known)
    if not game.over and game.given_up != (before.game.given_up if before else frozenset()):
        yield " ".join([*resigned(game), _("The computer plays that seat from here on.")])
