"""What is said of a game by link: in the chat, on arrival, and in the list."""

from collections.abc import Iterator
from itertools import groupby

from yut.core.i18n import N_, _, join_list, join_sentences, ngettext, punctuate
from yut.features.by_link.model.length import links_expected
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import LinkGame
from yut.play.reveals import FREE
from yut.race import events as ev
from yut.race.board import HOME
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import narrate, who_won

# KakaoTalk folds away the rest of a longer message.
UNFOLDED = 500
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
    game = local.shown
    seated = (p for p, each in enumerate(game.chance.commitments) if each != FREE)
    return join_list(name_of(game, p) for p in seated if p != local.player) or _("Your invitation")


def length(links: tuple[int, int]) -> str:
    return _("Most games take {fewest} to {most} messages in all.", fewest=links[0], most=links[1])


def first_version() -> str:
    return _(
        "An earlier version of Yut Nori began this game, so a seat that moves to another browser"
        " gets new throws. A player could try both, and keep the better."
    )


def free_seats(game: LinkGame) -> str:
    return ngettext("{n} seat is still free.", "{n} seats are still free.", game.free)


def resigned(game: LinkGame) -> list[str]:
    gone = (player for player in game.chance.people if player not in game.playing)
    return [_("{name} resigned.", name=name_of(game, player)) for player in gone]


def ending(game: LinkGame) -> str:
    if game.winning_side is not None:
        return who_won(roster_of(game), game.winning_side)
    return _("The game has ended with no winner.")


def _next(game: LinkGame) -> str:
    if game.free:
        return free_seats(game)
    if game.awaited is None:
        return ending(game)
    return _("Next up: {name}.", name=name_of(game, game.awaited))


def standing(local: LocalGame) -> str:
    """What this device is to do, or is waiting for."""
    game = local.shown
    if local.step == "play":
        return _("Your turn")
    if local.step == "send" and local.again:
        return _("That link lacks your latest. Send yours again, unless they have it.")
    lost = len(game.picks) - 1 in game.chance.lost_legs
    if local.step == "send" and lost and local.player in game.playing:
        return _("Moving your seat has cost this turn. Send the link on.")
    if local.step == "send":
        return _("Your link is ready to send.")
    if local.step == "watch":
        return join_sentences(_("You are watching."), _next(game))
    if local.step == "over" and not game.over:
        return join_sentences(_("You have resigned."), _next(game))
    if game.awaited is not None:
        return _("Waiting for a link from {name}.", name=name_of(game, game.awaited))
    return _next(game)


def _moved(game: LinkGame, since: int) -> Iterator[str]:
    """Each seat that has moved since a leg, or is still paying for that."""
    for n, leg in enumerate(game.chance.legs[since:], since):
        name, lost = name_of(game, leg.player), n in game.chance.lost_legs
        if leg.moves and lost:
            yield _("{name} now plays from another browser, and lost a turn.", name=name)
        elif leg.moves:
            yield _("{name} now plays from another browser.", name=name)
        elif lost:
            yield _("{name} lost another turn for changing browser again.", name=name)


def _last_leg(game: LinkGame) -> Iterator[str]:
    """Each player's throws, and whatever was caught or came home."""
    roster, played_out = roster_of(game), game.replay()
    leg = played_out.history[sum(map(len, game.picks[:-1])) :]
    for player, actions in groupby(leg, lambda played: played_out.player_in(played.before)):
        turn = list(actions)
        events = [event for played in turn for event in played.events]
        results = (event.result for event in events if isinstance(event, ev.Thrown))
        thrown = join_list(roster.result_name(each) if each else _("Nak") for each in results)
        yield punctuate("{}: {}.", roster.name(player), thrown)
        told = tuple(
            event
            for event in events
            if isinstance(event, ev.Caught)
            or (isinstance(event, ev.Moved) and event.move.to == HOME)
        )
        yield from narrate(roster, player, turn[0]._replace(events=told), in_full=False)


def message(local: LocalGame, link: str) -> str:
    line = _chat_line(local)
    return f"{line}\n{link}" if len(line) + len(link) < UNFOLDED else f"{link}\n{line}"


def _chat_line(local: LocalGame) -> str:
    game = local.game
    if not game.picks and local.player == 0 and local.follows:
        lines = [_("Another game of yut? Tap the link for a rematch.")]
    elif not game.picks and local.player == 0:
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
    remark = punctuate("\n“{}”", _(REMARKS[game.remark])) if game.remark in REMARKS else ""
    return join_sentences(*lines) + remark


def void_resignations(before: LocalGame | None, link: LinkGame, local: LocalGame) -> Iterator[str]:
    game = local.shown
    void = link.given_up.union(before.game.given_up if before else ()) - game.given_up
    chains = {key.commitment for key in void}
    for player in game.playing:
        if any(chain[0] in chains for chain in game.chance.chains(player)):
            yield _(
                "{name} resigned in a browser that no longer has the seat, so it does not count.",
                name=name_of(game, player),
            )


def _is_older(before: LocalGame, link: LinkGame) -> bool:
    """Whether it brings nothing, and someone else's link has come here since."""
    game = before.game
    later = {leg.player for leg in game.chance.legs[len(link.picks) :]}
    others = (player for player in game.playing if not game.holder(player, before.keys))
    return game.covers(link) and not link.over and not later.isdisjoint(others)


def news(before: LocalGame | None, link: LinkGame, local: LocalGame) -> Iterator[str]:
    """What a link that has just been opened says, besides its moves."""
    game = local.shown
    if before and before.player and before.game.guests != game.guests and local.player is None:
        # An answer that never left may be that of a player who has a seat in another browser.
        yield (
            _("Every seat is taken. If one is yours, it is kept in another browser.")
            if before.unheard
            else _("Someone else answered this invitation first, and has the seat. You can watch.")
        )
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
    elif before and _is_older(before, link):
        yield _("That link is an older one. This is the game as it stands.")
    known = len(before.game.picks) if before else max(len(game.picks) - len(game.playing) + 1, 0)
    yield from _moved(game, known)
    yield from void_resignations(before, link, local)
    if not game.over and game.given_up.difference(before.game.given_up if before else ()):
        yield join_sentences(*resigned(game), _("The computer plays that seat from here on."))
