"""A board game over time. It alone holds the source of chance."""

from collections.abc import Generator, Iterator
from copy import copy
from typing import NamedTuple, Self

from yut.core.errors import BadRecord, IllegalAction, YutError, quote
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.play.draws import Draw, Moment, Opening, Source, draw_offer
from yut.play.record import MARKS, MOST_ACTIONS, Record, reading_record, write_record
from yut.play.sources import read_source, write_source
from yut.play.versions import later_augments, pool
from yut.race.actions import Action, Choice, Fall, Pass, Throw
from yut.race.augments import AUGMENTS
from yut.race.events import Event, TurnBegan
from yut.race.handicap import Handicap, read_handicap
from yut.race.notation import plain_word, read_action
from yut.race.options import house_rules, make_rules, spell
from yut.race.position import check_hand, read_position, with_turn, write_position
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import apply, legal, resume, start

# Actions that are replayed between pauses.
SLICE = 50
# Another seed gives the same result about one time in four, so it is found out within so many.
_FIRST_THROWS = 4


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
        *,
        chance: object = None,
        **options: object,
    ) -> None:
        source = read_source(chance, seed)
        self._begin(rules, source, position, {"sides": sides, **options}, later_augments())
        check_hand(self.state)

    def _begin(
        self,
        name: str,
        chance: Source,
        position: str | None,
        options: dict[str, object],
        later: tuple[str, ...],
    ) -> None:
        options = {option: value for option, value in options.items() if value is not None}
        self.chance = chance
        self._picture: str | None = None
        self.handicap: Handicap = ()
        if position is None:
            handicap = options.pop("handicap", ())
            rules = make_rules(name, options)
            self.handicap = read_handicap(rules, handicap)
            self.opening = chance.opening(rules)
            state = start(rules, self.opening.first % rules.sides, self.handicap)
        elif "handicap" in options:
            raise YutError(
                "handicap-and-position",
                N_("A position says which horses are home, so it cannot have a handicap too."),
            )
        else:
            turn = options.pop("turn", 0)
            picture = with_turn(read_position(position, name, options), turn)
            self.opening, self._picture = Opening(picture.turn), write_position(picture, ways=True)
            state = resume(picture)
        self._start(state, later)

    def _start(self, state: State, later: tuple[str, ...] = ()) -> None:
        self._later = later if state.rules.drafts else ()
        self.history: list[Played] = []
        self.marks: frozenset[str] = frozenset()
        self._throws = 0
        self._enter(state)

    def _enter(self, state: State) -> None:
        lost = self.chance.lost_turns
        while lost and sum(side.turns for side in state.sides) in lost:
            state, _ = apply(state, Pass())
        if state.draft is not None and not state.offer:
            seed = self.chance.offer_seed(self._moment(state, len(self.history), self._throws))
            if seed is not None:
                offer = draw_offer(seed, pool(state.draft, self._later), state.turn)
                state, _ = apply(state, offer)
        self.state = state
        self._legal = {str(action): action for action in legal(state)}

    def _moment(self, state: State, actions: int, throws: int) -> Moment:
        """The moment of a state that came after so many actions and drawn throws."""
        history, turn, in_turn, turns = self.history, state.turn, 0, 0
        while actions and (before := history[actions - 1].before).turn == turn:
            # After a rival's lost turn, a side has two in a row.
            if before.sides[turn].turns != state.sides[turn].turns:
                break
            actions -= 1
            in_turn += history[actions].drawn
        for side in state.sides:
            turns += side.turns
        return Moment(turn, state.sides[turn].turns, turns, in_turn + 1, throws + 1)

    def draws(self) -> list[tuple[Played, Draw]]:
        """Each drawn throw, with the draw that anyone can check it by."""
        found: list[tuple[Played, Draw]] = []
        for index, played in enumerate(self.history):
            if played.drawn:
                found.append((played, self._draw(self._moment(played.before, index, len(found)))))
        return found

    def _draw(self, at: Moment) -> Draw:
        if (known := self.chance.throw_draw(at)) is None:
            raise IllegalAction("not-known", N_("This throw cannot be made here yet."))
        return known

    @property
    def seed(self) -> str:
        return self.chance.seed

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def position(self) -> str:
        return write_position(self.state)

    @property
    def full_position(self) -> str:
        """`position`, with the way that a horse came wherever that changes its moves."""
        return write_position(self.state, ways=True)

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
        if len(self.history) >= MOST_ACTIONS:
            raise IllegalAction(
                "too-long",
                N_("This game has had {most:,} actions, the most that a record holds."),
                most=MOST_ACTIONS,
            )
        if isinstance(action, Throw):
            at = self._moment(self.state, len(self.history), self._throws)
            action = self.chance.fall(self.state.rules, at.side, self._draw(at))
            self._throws += 1
        elif isinstance(action, Fall) and not self.chance.takes_real_sticks:
            raise IllegalAction(
                "no-real-sticks", N_("Every throw of this game is drawn. None can be entered.")
            )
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

    def branch(self, actions: int, chance: Source | None = None) -> Self:
        """A copy as it stood after so many actions. A new `chance` must agree on those."""
        twin, undone = copy(self), self.history[actions:]
        del twin.history[actions:]
        twin._throws -= sum(played.drawn for played in undone)
        state = undone[0].before if undone else self.state
        if chance is not None:
            twin.chance, state = chance, state._replace(offer=())
        twin._enter(state)
        return twin

    def head(self) -> Record:
        """The record without its actions: all that `Game.begin` needs."""
        options = {"players": self.rules.players, **house_rules(self.rules)}
        if self._picture and self.opening.first:
            options["turn"] = self.opening.first
        if self.handicap:
            options["handicap"] = ",".join(map(str, self.handicap))
        spelled = {name: spell(value) for name, value in options.items()}
        head = Record(self.rules.name, self.seed, spelled, self._picture, self.marks)
        return head._replace(chance=write_source(self.chance), augments=self._later)

    def record(self) -> str:
        """The game as text, which `Game.load` turns back into the same game."""
        return write_record(self.head(), self._turns())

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
    def begin(cls, head: Record) -> Self:
        """The game that a record is of, before its first action."""
        for augment in head.augments:
            if augment not in AUGMENTS:
                raise BadRecord(
                    "newer-augment",
                    N_("It drafts the augment {name}, from a newer Yut. Update to open it."),
                    name=quote(augment),
                )
        game = cls.__new__(cls)
        chance = read_source(head.chance, head.seed)
        game._begin(head.rules, chance, head.position, dict(head.options), head.augments)
        game.marks = head.marks
        return game

    @classmethod
    def load(cls, text: str | bytes) -> Self:
        """Replay a record, checking each action against the rules and each throw the seed."""
        return finish(cls.loading(text))

    @classmethod
    def loading(cls, text: str | bytes) -> Generator[None, None, Self]:
        """As `load`, pausing often so that a page stays alive."""
        record = yield from reading_record(text)
        try:
            game = cls.begin(record)
        except YutError as error:
            raise BadRecord(
                "bad-head", N_("The record's game cannot be set up. {cause}"), cause=error
            ) from None
        for count, (line, word) in enumerate(record.actions, 1):
            try:
                game._replay(word)
            except YutError as error:
                raise game._refusal(line, word, error) from None
            if count % SLICE == 0:
                yield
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

    def _refusal(self, line: int, word: str, error: YutError) -> BadRecord:
        code = error.code if isinstance(error, BadRecord) else "bad-action"
        unoffered = bool(self.state.offer) and word.removeprefix("pick:") in AUGMENTS
        if self._throws <= _FIRST_THROWS and (code == "wrong-throw" or unoffered):
            message = N_(
                "Line {line} of the record: {cause} It goes wrong at the very start, so the seed"
                " may have been altered on the way. It now reads {seed}."
            )
            return BadRecord(code, message, line=line, cause=error, seed=quote(self.seed))
        return BadRecord(code, N_("Line {line} of the record: {cause}"), line=line, cause=error)

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), history=list(self.history))
        return twin

    def __repr__(self) -> str:
        return f"<Game {self.rules.name} {self.position}>"
