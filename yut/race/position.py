"""Positions as text: `1,5,5,w/3,w,w,h gae,yut`. A permanent format."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from yut.core.errors import BadPosition, YutError, as_text, quote
from yut.core.i18n import N_
from yut.core.spelling import RESULTS, tidy
from yut.core.sticks import Result
from yut.race.actions import PLACES
from yut.race.board import HOME, START, WAIT, Board, Path
from yut.race.notation import FULLEST_HAND, not_in_play, results_in_play
from yut.race.options import make_rules, on_board, rule_set
from yut.race.rules import Rules
from yut.race.state import Side, Stack, State
from yut.race.turn import new_side
from yut.race.ways import trails_to, via_of

_LONGEST = 1000
_PLACE_NAMED = {text: place for place, text in PLACES.items()}


class _Horse(NamedTuple):
    at: int
    # A station that it came by way of, if the text says.
    via: int | None


def write_position(state: State, *, ways: bool = False) -> str:
    """With `ways` it says how horses came, as in `22<26`, wherever that changes their moves."""
    sides = state.sides[state.turn :] + state.sides[: state.turn]
    names = dict(PLACES) if ways else PLACES
    for stack in (stack for side in sides for stack in side.stacks) if ways else ():
        if (via := via_of(state.rules, stack)) is not None:
            names[stack.at] = f"{stack.at}<{via}"
    horses = "/".join(",".join(names[place] for place in side.places()) for side in sides)
    return f"{horses} {','.join(map(str, state.hand)) or '-'}"


def read_position(text: object, name: object, options: Mapping[str, object]) -> State:
    """The picture that `text` shows, under the named rules. `turn.resume` makes it a game."""
    horses, words = _parse(text, on_board(rule_set(name), options).track)
    places = [[horse.at for horse in side] for side in horses]
    rules = _rules_for(places, name, options)
    _check_stations(places, rules)
    hand = tuple(sorted(_result(word, rules) for word in words))
    sides = tuple(_side(rules, side) for side in horses)
    winners = [index for index, side in enumerate(sides) if side.home == rules.horses]
    if len(winners) > 1:
        raise BadPosition(
            "two-winners", N_("Two sides have every horse home, but only one can win.")
        )
    if winners and (winners != [0] or hand):
        raise BadPosition(
            "after-win", N_("A side has won, so it must stand first, with “-” for the hand.")
        )
    picture = State(rules, sides, hand=hand, winner=0 if winners else None)
    # Typed in Hangul, a position is shorter than a record would write it.
    if len(write_position(picture, ways=True)) > _LONGEST:
        check_hand(picture)
    return picture


def with_turn(picture: State, turn: object) -> State:
    """The same picture, with the side that stands first in its text as side number `turn`."""
    sides = picture.sides
    first = {str(side): side for side in range(len(sides))}.get(tidy(turn))
    if first is None:
        raise BadPosition(
            "wrong-turn",
            N_("The side to play is a number from 0 to {last}, not {turn}."),
            last=len(sides) - 1,
            turn=quote(turn),
        )
    winner = None if picture.winner is None else first
    return picture._replace(sides=sides[-first:] + sides[:-first], turn=first, winner=winner)


def check_hand(picture: State) -> None:
    if len(picture.hand) > FULLEST_HAND:
        raise BadPosition(
            "hand-full", N_("A hand here holds at most {most} results."), most=FULLEST_HAND
        )


def _parse(text: object, board: Board) -> tuple[list[list[_Horse]], list[str]]:
    # Mail and some chats escape “<”.
    clean = re.sub(" ?([,/<]) ?", r"\1", tidy(as_text(text)[:_LONGEST]).replace("&lt;", "<"))
    horses, _, hand = clean.partition(" ")
    if "/" not in horses or len(as_text(text)) > _LONGEST:
        raise BadPosition(
            "not-a-position",
            N_("{text} is not a position. One looks like “1,5,5,w/3,w,w,h gae,yut”."),
            text=quote(text),
        )
    places = [
        [_horse(word, number, board) for word in side.split(",")]
        for number, side in enumerate(horses.split("/"), 1)
    ]
    return places, [] if hand in ("", "-") else re.split("[ ,]", hand)


def _result(word: str, rules: Rules) -> Result:
    if word not in RESULTS:
        raise BadPosition(
            "unknown-result",
            N_("The hand holds {word}. A result is one of: {results}."),
            word=quote(word),
            results=results_in_play(rules),
        )
    if RESULTS[word] is Result.BACK and not rules.back_do:
        raise BadPosition("no-back-do", N_("The hand holds a back-do, but this game has none."))
    if error := not_in_play(RESULTS[word], rules):
        raise BadPosition(error.code, error.template, **error.values)
    return RESULTS[word]


def _horse(word: str, side: int, board: Board) -> _Horse:
    at, says, via = word.partition("<")
    if says and any(_PLACE_NAMED.get(each) not in board.stations for each in (at, via)):
        raise BadPosition(
            "unknown-way",
            N_("Side {side} has a horse on {word}. A way is two stations, as in “22<26”."),
            side=side,
            word=quote(word),
        )
    return _Horse(_place(at, side, board), int(via) if says else None)


def _place(word: str, side: int, board: Board) -> int:
    if _PLACE_NAMED.get(word) not in (*board.stations, WAIT, HOME):
        raise BadPosition(
            "unknown-station",
            N_(
                "Side {side} has a horse on {word}."
                " A horse is on 0 to {last}, w (waiting) or h (home)."
            ),
            last=board.stations[-1],
            side=side,
            word=quote(word),
        )
    return _PLACE_NAMED[word]


def _rules_for(places: list[list[int]], name: object, options: Mapping[str, object]) -> Rules:
    """The rules, seated and horsed as the position is, unless the options say otherwise."""
    base, sides, horses = rule_set(name), len(places), len(places[0])
    seen: dict[str, object] = {}
    if "players" not in options:
        fitting = [players for players, *shape in base.seatings if shape == [sides, horses]]
        seen = {"sides": sides, "players": fitting[0] if fitting else None}
    if "horses" in base.options:
        seen["horses"] = horses
    try:
        make_rules(name, seen)
    except YutError as error:
        raise BadPosition(
            "wrong-size", N_("The position does not fit the rules. {cause}"), cause=error
        ) from None
    rules = make_rules(name, options if "sides" in options else {**seen, **options})
    if rules.sides != sides:
        raise BadPosition(
            "wrong-sides",
            N_("The position has {found} sides, but this game has {sides}."),
            found=sides,
            sides=rules.sides,
        )
    rules = make_rules(name, {**seen, **options})
    for number, side in enumerate(places, 1):
        if len(side) != rules.horses:
            raise BadPosition(
                "wrong-horses",
                N_("Every side needs {horses} horses, but side {side} has {found}."),
                horses=rules.horses,
                side=number,
                found=len(side),
            )
    return rules


def _check_stations(places: list[list[int]], rules: Rules) -> None:
    sides_on = Counter(place for side in places for place in set(side) if place < WAIT)
    for station, sides in sides_on.items():
        if sides > 1:
            raise BadPosition(
                "shared-station",
                N_("Rivals share station {station}. One would have caught the other."),
                station=station,
            )
    if START in sides_on and (rules.finish == "touch" or not rules.stop_on_0):
        raise BadPosition("on-0", N_("A horse is on station 0, where none stops in this game."))
    for at, landing in rules.landings.items():
        if at in sides_on and landing.sends_to is not None:
            raise BadPosition(
                "on-square", N_("A horse is on a pond or a leap, where none stays. Move it off.")
            )


def _side(rules: Rules, listed: list[_Horse]) -> Side:
    horses = Counter(horse.at for horse in listed)
    stacks = tuple(
        Stack(at, horses[at], _trail(rules, at, listed)) for at in sorted(horses) if at < WAIT
    )
    return new_side(rules)._replace(stacks=stacks, waiting=horses[WAIT], home=horses[HOME])


def _trail(rules: Rules, at: int, listed: list[_Horse]) -> Path:
    """Horses on one station have one trail, so it is enough that one of them says it."""
    vias = sorted({horse.via for horse in listed if horse.at == at and horse.via is not None})
    for via in vias:
        if via not in trails_to(rules, at):
            raise BadPosition(
                "no-way",
                N_("In this game no horse comes to {station} by way of {via}."),
                station=at,
                via=via,
            )
    trails = {trails_to(rules, at)[via] for via in vias}
    if len(trails) > 1:
        raise BadPosition(
            "two-ways",
            N_("The horses on {station} came by different ways. Give only the last one's."),
            station=at,
        )
    return trails.pop() if trails else rules.track.usual_trail(at)
