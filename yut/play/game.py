"""A board game over time. It alone holds the seed."""

import os
from collections.abc import Iterator
from typing import NamedTuple, Self

from yut.core.errors import BadRecord, IllegalAction, YutError, quote
from yut.core.i18n import N_
from yut.play.draws import Opening, draw_fall, draw_offer, draw_opening
from yut.play.record import MARKS, Record, read_record, write_record
from yut.race.actions import Action, Choice, Fall, Throw
from yut.race.events import Event, TurnBegan
from yut.race.notation import plain_word, read_action
from yut.race.options import house_rules, make_rules, spell
from yut.race.position import read_position, write_position
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import apply, legal, resume, start

LONGEST_SEED = 200


class Played(NamedTuple):
    """One action of a game, with the state before it and what came of it."""

    before: State
    action: Choice | Fall
    events: tuple[Event, ...]

    @property
    def drawn(self) -> bool:
        """Whether it is a throw drawn from the seed."""
        return isinstance(self.action, Fall) and bool(self.action.sticks)


class Game:
    """A game of `family`, `augments`, `yoot` or `nyout`. Without a seed it makes its own."""

    def __init__(
        self,
        rules: str = "family",
        sides: int | None = None,
        seed: str | int | None = None,
        position: str | None = None,
        **options: object,
    ) -> None:
        self._begin(rules, seed, position, {"sides": sides, **options})

    def _begin(
        self, name: str, seed: object, position: str | None, options: dict[str, object]
    ) -> None:
        options = {option: value for option, value in options.items() if value is not None}
        self.seed = _read_seed(seed)
        self._picture: str | None = None
        if position is None:
            rules = make_rules(name, options)
            self.opening = draw_opening(rules, self.seed)
            state = start(rules, self.opening.first % rules.sides)
        else:
            picture = read_position(position, name, options)
            self.opening, self._picture = Opening(0), write_position(picture)
            state = resume(picture)
        self.history: list[Played] = []
        self.marks: frozenset[str] = frozenset()
        self._throws = 0
        self._enter(state)

    def _enter(self, state: State) -> None:
        if state.draft is not None and not state.offer:
            state, _ = apply(state, draw_offer(self.seed, state.draft, state.turn))
        self.state = state
        self._legal = {str(action): action for action in legal(state)}

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def position(self) -> str:
        return write_position(self.state)

    @property
    def turn(self) -> int:
        """The side to act, from 0. After a win, the winner."""
        return self.state.turn

    @property
    def winner(self) -> int | None:
        return self.state.winner

    @property
    def player(self) -> int:
        """The player to act. Player p is on side p modulo the number of sides."""
        return self.player_in(self.state)

    def player_in(self, state: State) -> int:
        """The player to act in any state of this game."""
        turns = sum(side.turns for side in state.sides)
        return (self.opening.first + max(turns - 1, 0)) % self.rules.players

    def actions(self) -> list[str]:
        """Every legal action, as text."""
        return list(self._legal)

    def play(self, action: str) -> tuple[Event, ...]:
        """Play an action, given as text, and return what happened."""
        known = self._legal.get(action) if isinstance(action, str) else None
        return self._play(known or read_action(action, self.state))

    def _play(self, action: Action | Fall) -> tuple[Event, ...]:
        if isinstance(action, Throw):
            self._throws += 1
            action = draw_fall(self.rules, self.seed, self._throws)
        state, events = apply(self.state, action)
        self.history.append(Played(self.state, action, events))
        self._enter(state)
        return events

    def mark(self, help_used: str) -> None:
        """Note for good that a `hint` or an `undo` was used."""
        if help_used not in MARKS:
            raise YutError(
                "unknown-mark", N_("A mark is hint or undo, not {mark}."), mark=quote(help_used)
            )
        self.marks |= {help_used}

    def undo(self, actions: int = 1) -> None:
        """Take back the latest actions. A drawn throw comes again as it was."""
        if not isinstance(actions, int) or not 1 <= actions <= len(self.history):
            raise IllegalAction(
                "nothing-to-undo",
                N_("Cannot take back {asked} actions: {played} have been played."),
                asked=quote(actions),
                played=len(self.history),
            )
        undone = self.history[-actions:]
        del self.history[-actions:]
        self._throws -= sum(played.drawn for played in undone)
        self.mark("undo")
        self._enter(undone[0].before)

    def record(self) -> str:
        """The game as text, which `Game.load` turns back into the same game."""
        options = {"players": self.rules.players, **house_rules(self.rules)}
        spelled = {name: spell(value) for name, value in options.items()}
        head = Record(self.rules.name, self.seed, spelled, self._picture, self.marks)
        return write_record(head, self._turns())

    def _turns(self) -> Iterator[list[str]]:
        words: list[str] = []
        for _, action, events in self.history:
            drawn = isinstance(action, Fall) and action.sticks and f"throw={action.name}"
            words.append(drawn or str(action))
            if events and isinstance(events[-1], TurnBegan):
                yield words
                words = []
        if words:
            yield words

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Replay a record, checking each action against the rules and each throw the seed."""
        record = read_record(text)
        game = cls.__new__(cls)
        try:
            game._begin(record.rules, record.seed, record.position, dict(record.options))
        except YutError as error:
            raise BadRecord(
                "bad-head", N_("The record's game cannot be set up. {cause}"), cause=error
            ) from None
        for line, word in record.actions:
            try:
                game._replay(word)
            except YutError as error:
                code = error.code if isinstance(error, BadRecord) else "bad-action"
                raise BadRecord(
                    code, N_("Line {line} of the record: {cause}"), line=line, cause=error
                ) from None
        game.marks = record.marks
        return game

    def _replay(self, word: str) -> None:
        action, _, noted = word.partition("=")
        self.play(action if action == "throw" and noted else word)
        fall = self.history[-1].action
        if noted and isinstance(fall, Fall) and plain_word(noted) != fall.name:
            raise BadRecord(
                "wrong-throw",
                N_("Throw {n} is noted as {noted}, but the seed gives {drawn}."),
                n=self._throws,
                noted=quote(noted),
                drawn=fall.name,
            )

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), history=list(self.history))
        return twin

    def __repr__(self) -> str:
        return f"<Game {self.rules.name} {self.position}>"


def _read_seed(seed: object) -> str:
    if seed is None:
        return os.urandom(8).hex()
    text = str(seed)
    unwritable = any("\ud800" <= letter <= "\udfff" for letter in text[:LONGEST_SEED])
    if not isinstance(seed, str | int) or len(text) > LONGEST_SEED or unwritable:
        raise YutError(
            "bad-seed",
            N_("The seed {seed} cannot be used. A seed is text of up to {most} characters."),
            seed=quote(seed),
            most=LONGEST_SEED,
        )
    return text
