"""A party's game at the table: how it is seated and saved, and the score that it leaves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from yut.core.errors import YutError
from yut.play.draws import Opening, draw_opening
from yut.play.game import Game
from yut.play.party.party import KNOCKOUT, Entry, Party, Score
from yut.play.party.series import Match
from yut.play.party.shelves import PARTIES
from yut.play.party.squares import rules_of
from yut.play.review import replay
from yut.play.seats import COLOURS, Seat
from yut.play.store import DAMAGE, Shelf, Store
from yut.play.table.archive import OUTCOMES, archive
from yut.play.table.sitting import (
    SITTINGS,
    Sitting,
    check_sitting,
    merge_sittings,
    read_sitting,
    write_sitting,
)
from yut.play.table.story import places

OCCASION = "party"


def _settle(store: Store) -> None:
    """An older backup may bring the end of a game whose result no longer stands."""
    for party in store.items(PARTIES).values():
        drop_overruled_games(store, party)


# By the party, the match and the team on each side: `01790000000-a1b2:game-1:2.0.1`.
PARTY_GAMES: Shelf[Sitting] = Shelf(
    "party-game",
    read_sitting,
    write_sitting,
    merge_sittings,
    fits=lambda key, game: game.rules == "family" and len(game.seats) == key.count(".") + 1,
    check=check_sitting,
    holds=SITTINGS.holds,
    settle=_settle,
)


class Seated(NamedTuple):
    # The team on each side.
    teams: tuple[int, ...]
    sitting: Sitting


def game_key(party: Party, match: Match, teams: Sequence[int]) -> str:
    return f"{party.id}:{match.key}:{'.'.join(map(str, teams))}"


def seatings(match: Match) -> list[tuple[int, ...]]:
    """The teams in playing order, for each one that may start."""
    return [match.known[first:] + match.known[:first] for first in range(len(match.known))]


def saved_game(store: Store, party: Party, match: Match) -> Seated | None:
    """If two devices have each begun the match, the game that has gone further."""
    orders = [match.score.teams] if match.score else seatings(match)
    saves = ((teams, store.get(PARTY_GAMES, game_key(party, match, teams))) for teams in orders)
    found = (Seated(teams, sitting) for teams, sitting in saves if sitting)
    return max(found, key=lambda seated: seated.sitting.played, default=None)


def forget_games(store: Store, party: str) -> None:
    for key in store.keys(PARTY_GAMES):
        if key.startswith(f"{party}:"):
            store.remove(PARTY_GAMES, key)


class _Finished(NamedTuple):
    key: str
    match: str
    sitting: Sitting
    game: Game
    score: Score


@lru_cache(maxsize=4)
def _replayed(key: str, sitting: Sitting) -> _Finished:
    _party, match, teams = key.split(":")
    game, seated = Game.load(sitting.record), Seated(tuple(map(int, teams.split("."))), sitting)
    return _Finished(key, match, sitting, game, score_of(game, seated))


def _finished(store: Store, party: Party) -> Iterator[_Finished]:
    """They are saved until the next game begins, so that a win can be undone."""
    for key in store.keys(PARTY_GAMES):
        if key.startswith(f"{party.id}:") and (saved := store.get(PARTY_GAMES, key)):
            try:
                yield from [_replayed(key, sitting) for sitting in saved.games if sitting.over]
            except DAMAGE:
                store.open(PARTY_GAMES, key)  # Sets it aside.


def _drop(store: Store, done: _Finished) -> None:
    with store.in_order():
        # Reading it makes the removal wait, if the result has yet to reach storage.
        store.get(OUTCOMES, done.sitting.id)
        saved = store.get(PARTY_GAMES, done.key)
        rest = [sitting for sitting in saved.games if sitting != done.sitting] if saved else []
        if rest:
            store.put(PARTY_GAMES, done.key, rest[0]._replace(others=tuple(rest[1:])))
        else:
            store.remove(PARTY_GAMES, done.key)


def drop_overruled_games(store: Store, party: Party) -> None:
    """Those whose result was taken back, or lost a dispute."""
    for done in _finished(store, party):
        entered = {each.score.replay for each in party.entries.get(done.match, ()) if each.score}
        if done.score.replay in entered and not party.stands(done.match, done.score):
            _drop(store, done)


def file_score(store: Store, party_id: str, match: str, score: Score, now: datetime) -> None:
    """A game's result goes beside any other that the match has, and only once."""
    party = store.get(PARTIES, party_id)
    if party and not party.stands(match, score):
        store.put(PARTIES, party_id, party.with_score(match, score, int(now.timestamp())))


def file_games(store: Store, now: datetime, then_drop: bool = False) -> None:
    """Bring finished games to Statistics and their scoreboards, where a write had failed."""
    for party in store.items(PARTIES).values():
        for done in _finished(store, party):
            with store.in_order():
                if not store.get(OUTCOMES, done.sitting.id):
                    archive(store, done.sitting, done.game, now.date(), OCCASION)
                file_score(store, party.id, done.match, done.score, now)
                if then_drop:
                    _drop(store, done)


def entries_of(party: Party, match: str, game: Game) -> list[Entry]:
    """The results that came from this game, and not from a hand or another game."""
    played = ((each, each.score and game_of(each.score)) for each in party.standing(match))
    return [each for each, other in played if other and other.head().seed == game.head().seed]


def throw_for_start(party: Party, match: Match) -> Opening:
    """Its players are the match's teams, in the match's order."""
    rules = replace(rules_of(party.house, len(match.teams)), who_starts="throw")
    return draw_opening(rules, f"{party.id}:{match.key}")


def seats_of(party: Party, teams: Sequence[int], names: Sequence[str]) -> tuple[Seat, ...]:
    """In a series a team keeps its colour, whoever starts."""
    colours = [""] * len(party.teams) if party.guests.series == KNOCKOUT else COLOURS
    return tuple(
        Seat(party.teams[n].who, name, party.lineup(n), colours[n], party.teams[n].real_sticks)
        for n, name in zip(teams, names, strict=True)
    )


def score_of(game: Game, seated: Seated) -> Score:
    seats = seated.sitting.seats
    return Score(
        seated.teams,
        tuple(each.place for each in sorted(places(game.state), key=lambda each: each.side)),
        tuple(seat.members for seat in seats),
        replay.encode(game, seats),
        tuple(side.turns for side in game.state.sides),
    )


def game_of(score: Score) -> Game | None:
    """None for a result entered by hand, or one whose replay is not a whole game of its teams."""
    try:
        game, seats = replay.decode(score.replay)
    except YutError:
        return None
    whole = game.winner is not None and game.rules.sides == len(seats) == len(score.teams)
    return game if whole else None
