"""A party's game at the table: how it is seated and saved, and the score that it leaves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, partial
from typing import NamedTuple
from zlib import crc32

from yut.core.errors import YutError
from yut.features.party.model.entries import GameResult, ResultEntry
from yut.features.party.model.groups import renumbered_key
from yut.features.party.model.matches import Match
from yut.features.party.model.party import SERIES, Change, Party
from yut.features.party.model.people import identify
from yut.features.party.model.schedule import schedule
from yut.features.party.model.squares import rules_of
from yut.features.party.model.storage import PARTIES, ways_of
from yut.features.party.model.teams import MOST_TEAMS
from yut.features.party.model.undo import record
from yut.play import replay
from yut.play.archive import OUTCOMES, archive
from yut.play.draws import Opening, draw_opening
from yut.play.game import Game
from yut.play.seats import COLOURS, MOST_MEMBERS, Seat
from yut.play.store import DAMAGE, SaveKind, Store
from yut.shared.board.model.story import places
from yut.shared.table.model.saved_game import (
    SAVED_GAMES,
    SavedGame,
    check_saved_game,
    merge_saved_games,
    read_saved_game,
    second_begun,
    write_saved_game,
)

MODE = "party"


def _settle(store: Store) -> None:
    """An older backup may bring the end of a game whose result no longer stands."""
    for key in store.keys(PARTY_GAMES):
        with suppress(*DAMAGE):
            _hand_over(store, key)
    for party in store.items(PARTIES).values():
        drop_overruled_games(store, party)


# By the party, the match and the team on each side: `01790000000-a1b2:game-1:2.0.1`.
PARTY_GAMES: SaveKind[SavedGame] = SaveKind(
    "party-game",
    read_saved_game,
    write_saved_game,
    merge_saved_games,
    fits=lambda key, game: game.rules == "family" and len(game.seats) == key.count(".") + 1,
    check=check_saved_game,
    holds=SAVED_GAMES.holds,
    settle=_settle,
)


class MatchGame(NamedTuple):
    # The team on each side.
    teams: tuple[int, ...]
    saved_game: SavedGame


def _numbers_in_keys(party: Party) -> list[int]:
    """A merge may renumber a late team, so its games are saved under a number made from its id."""
    return [
        MOST_TEAMS + crc32(team.came_as.encode()) if team.came_as else number
        for number, team in enumerate(party.teams)
    ]


def game_key(party: Party, match: Match, teams: Sequence[int]) -> str:
    numbers = dict(enumerate(_numbers_in_keys(party)))
    sides = ".".join(str(numbers[team]) for team in teams)
    return f"{party.id}:{renumbered_key(match.key, numbers)}:{sides}"


def read_game_key(party: Party, key: str) -> tuple[str, tuple[int, ...]] | None:
    """The match's key and the team on each side, unless one of them is not in the party."""
    _party, match, sides = key.split(":")
    numbers = {saved: number for number, saved in enumerate(_numbers_in_keys(party))}
    saved_as = [int(side) for side in sides.split(".")]
    if not numbers.keys() >= set(saved_as):
        return None
    return renumbered_key(match, numbers), tuple(numbers[team] for team in saved_as)


def _sits_for(party: Party, number: int, seat: Seat) -> bool:
    """By the team's own name, or else by most of its people."""
    team = party.teams[number]
    if seat.name == team.name or not (seat.members or team.members or team.name):
        return True
    staying = {*seat.members} & {*map(party.name, team.members)}
    return 2 * len(staying) > len(seat.members)


def _seats_teams(party: Party, teams: Sequence[int], saved: SavedGame) -> bool:
    return all(map(partial(_sits_for, party), teams, saved.seats))


def _of_undone_draw(party: Party, teams: Sequence[int], saved: SavedGame) -> bool:
    """Whether it is from before the start was undone, and other teams now have its numbers."""
    earlier = not party.begun or second_begun(saved.id) <= party.draw.begun
    return bool(party.undone.starts) and earlier and not _seats_teams(party, teams, saved)


def _claim(party: Party, key: str, saved: SavedGame) -> tuple[bool, ...]:
    """How surely a game is this party's."""
    if not (seating := read_game_key(party, key)):
        return ()
    name, teams = seating
    code = saved.over and _replayed(key, saved, name, teams).score.replay
    entered = any(each.score and each.score.replay == code for each in party.entries.get(name, ()))
    drawn = any((m.key, {*m.teams}) == (name, {*teams}) for m in schedule(party).matches)
    return entered, _seats_teams(party, teams, saved), drawn, key.startswith(f"{party.id}:")


def _hand_over(store: Store, key: str) -> None:
    """When a set-up has become two parties, each game goes to its own."""
    party_id, _colon, match = key.partition(":")
    ways = ways_of(store, party_id)
    saved = store.open(PARTY_GAMES, key) if ways.keys() - {party_id} else None
    for game in saved.games if saved else ():
        owner = max(ways.values(), key=partial(_claim, key=key, saved=game))
        if owner.id != party_id:
            store.merge(PARTY_GAMES, f"{owner.id}:{match}", game)
            _take_out(store, key, game)


def seatings(match: Match) -> list[tuple[int, ...]]:
    """The teams in playing order, for each one that may start."""
    return [match.known[first:] + match.known[:first] for first in range(len(match.known))]


def match_game(store: Store, party: Party, match: Match) -> MatchGame | None:
    """If two devices have each begun the match, the game that has gone further."""
    orders = [match.score.teams] if match.score else seatings(match)
    saves = ((teams, store.get(PARTY_GAMES, game_key(party, match, teams))) for teams in orders)
    found = (
        MatchGame(teams, saved)
        for teams, saved in saves
        if saved and not _of_undone_draw(party, teams, saved)
    )
    return max(found, key=lambda seated: seated.saved_game.played, default=None)


def forget_games(store: Store, party: str) -> None:
    for key in store.keys(PARTY_GAMES):
        if key.startswith(f"{party}:"):
            store.remove(PARTY_GAMES, key)


class _Finished(NamedTuple):
    key: str
    match: str
    saved_game: SavedGame
    game: Game
    score: GameResult


@lru_cache(maxsize=4)
def _replayed(key: str, saved: SavedGame, match: str, teams: tuple[int, ...]) -> _Finished:
    game = Game.load(saved.record)
    return _Finished(key, match, saved, game, _score(game, saved.seats, teams))


def _finished(store: Store, party: Party) -> Iterator[_Finished]:
    """They are saved until the next game begins, so that a win can be undone."""
    for key in store.keys(PARTY_GAMES):
        if key.startswith(f"{party.id}:") and (saved := store.get(PARTY_GAMES, key)):
            try:
                if seating := read_game_key(party, key):
                    yield from [_replayed(key, each, *seating) for each in saved.games if each.over]
            except DAMAGE:
                store.open(PARTY_GAMES, key)  # Sets it aside.


def _take_out(store: Store, key: str, game: SavedGame) -> None:
    saved = store.get(PARTY_GAMES, key)
    if saved and (rest := [each for each in saved.games if each != game]):
        store.put(PARTY_GAMES, key, rest[0]._replace(others=tuple(rest[1:])))
    else:
        store.remove(PARTY_GAMES, key)


def _drop(store: Store, done: _Finished) -> None:
    with store.in_order():
        # Reading it makes the removal wait, if the result has yet to reach storage.
        store.get(OUTCOMES, done.saved_game.id)
        _take_out(store, done.key, done.saved_game)


def drop_overruled_games(store: Store, party: Party) -> None:
    """Those whose result was taken back, or lost a dispute."""
    for done in _finished(store, party):
        entered = {each.score.replay for each in party.entries.get(done.match, ()) if each.score}
        if done.score.replay in entered and not party.stands(done.match, done.score):
            _drop(store, done)


def _file_score(store: Store, party_id: str, match: str, score: GameResult, now: datetime) -> None:
    """A game's result goes beside any other that the match has, and only once."""
    party = store.get(PARTIES, party_id)
    if party and not party.stands(match, score):
        sides = zip(score.teams, score.lineups, strict=True)
        score = score._replace(lineups=tuple(identify(party, *side) for side in sides))
        at, won = int(now.timestamp()), Change("won", score.ranked[0])
        store.put(PARTIES, party_id, record(party, party.with_score(match, score, at), won, at))


def file_games(store: Store, party: Party, now: datetime, then_drop: bool = False) -> None:
    """Bring its finished games to Statistics and its scoreboard, if they are not there yet."""
    for done in _finished(store, party):
        with store.in_order():
            if not store.get(OUTCOMES, done.saved_game.id):
                archive(store, done.saved_game, done.game, now.date(), MODE)
            if not _of_undone_draw(party, done.score.teams, done.saved_game):
                _file_score(store, party.id, done.match, done.score, now)
            if then_drop:
                _drop(store, done)


def file_all_games(store: Store, now: datetime, then_drop: bool = False) -> None:
    for party in store.items(PARTIES).values():
        file_games(store, party, now, then_drop)


def entries_of(party: Party, match: str, game: Game) -> list[ResultEntry]:
    """The results that came from this game, and not from a hand or another game."""
    played = ((each, each.score and game_of(each.score)) for each in party.standing(match))
    return [each for each, other in played if other and other.head().seed == game.head().seed]


def throw_for_start(party: Party, match: Match) -> Opening:
    """Its players are the match's teams, in the match's order."""
    rules = replace(rules_of(party.house, len(match.teams)), who_starts="throw")
    return draw_opening(rules, f"{party.id}:{match.key}")


def seats_of(party: Party, teams: Sequence[int], names: Sequence[str]) -> tuple[Seat, ...]:
    """In a series a team keeps its colour, whoever starts."""

    def seat(number: int, name: str) -> Seat:
        team, members = party.teams[number], tuple(map(party.name, party.lineup(number)))
        colour = COLOURS[number] if party.draw.format in SERIES else ""
        return Seat(team.who, name, members[:MOST_MEMBERS], colour, team.real_sticks)

    return tuple(map(seat, teams, names))


def _score(game: Game, seats: tuple[Seat, ...], teams: tuple[int, ...]) -> GameResult:
    """Its line-ups are names, as the seats have them. Filing it makes them ids."""
    return GameResult(
        teams,
        tuple(each.place for each in sorted(places(game.state), key=lambda each: each.side)),
        tuple(seat.members for seat in seats),
        replay.encode(game, seats),
        tuple(side.turns for side in game.state.sides),
        who=() if all(seat.person for seat in seats) else tuple(seat.who for seat in seats),
    )


def game_of(score: GameResult) -> Game | None:
    """None for a result entered by hand, or one whose replay is not a whole game of its teams."""
    try:
        game, seats = replay.decode(score.replay)
    except YutError:
        return None
    whole = game.winner is not None and game.rules.sides == len(seats) == len(score.teams)
    return game if whole else None
