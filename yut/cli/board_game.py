"""A board game in the terminal."""

from collections.abc import Sequence

from yut.cli.coaching import warn_if_untrained
from yut.cli.files import RecordFile
from yut.cli.picture import LETTERS, picture
from yut.cli.prompt import ask, explain, harmless
from yut.cli.records import heading
from yut.cli.telling import tell
from yut.core.errors import IllegalAction
from yut.core.i18n import N_, _
from yut.play.computer import choose
from yut.play.game import Game
from yut.play.seats import PERSON
from yut.race.actions import Action, Move, Pick
from yut.race.augments import AUGMENTS
from yut.race.board import HOME
from yut.race.events import Caught, Landed, Moved
from yut.race.turn import apply, legal
from yut.ui.house_rules import square_words

_HELP = N_(
    "Enter throws, or plays the only action. Otherwise type a number or an action, such as "
    "gae:3-5. With real sticks, type throw:gae. Also: hint, undo, board, help, quit."
)


class BoardGame:
    def __init__(self, game: Game, seats: Sequence[str], file: RecordFile | None) -> None:
        self.game, self.seats, self.file = game, seats, file
        sides = game.rules.sides
        self.names = [f"{LETTERS[side]} ({'+'.join(seats[side::sides])})" for side in range(sides)]

    def run(self) -> None:
        game = self.game
        print(heading(game))
        for scores in () if game.history else game.opening.rounds:
            scored = ", ".join(f"{self.seats[player]} {score}" for player, score in scores)
            print(_("Who starts: {scores}", scores=scored))
        if "sage" in self.seats:
            warn_if_untrained(game.rules)
        if PERSON in self.seats:
            explain(_(_HELP))
        self._save()
        while game.winner is None:
            who = self.seats[game.player]
            if who != PERSON:
                self._play(choose(game, who))
            elif not self._ask():
                break
        if game.winner is not None:
            self._draw()
        if self.file:
            print(_("The record is in {path}.", path=harmless(self.file.path)))

    def _play(self, action: str) -> None:
        for line in tell(self.game.play(action), self.names):
            print(line)
        self._save()

    def _save(self) -> None:
        if self.file:
            self.file.save(self.game)

    def _draw(self) -> None:
        print(picture(self.game.state, self.names), end="\n\n")

    def _ask(self) -> bool:
        """Take one action or undo from the person. False if they would rather stop."""
        game, actions = self.game, self.game.actions()
        if actions != ["throw"]:
            self._draw()
            for number, action in enumerate(legal(game.state), 1):
                label = f"  {number:2}  {action!s:{max(map(len, actions))}}  "
                explain(self._note(action), label)
        hand = "throw" if actions == ["throw"] else ",".join(map(str, game.state.hand))
        shorthand = {str(number): action for number, action in enumerate(actions, 1)}
        if len(actions) == 1:
            shorthand[""] = actions[0]
        while (answer := ask(f"{self.names[game.turn]} {hand}".strip())) is not None:
            try:
                if self._obey(shorthand.get(answer, answer)):
                    return True
            except IllegalAction as error:
                print(error.worded())
        return False

    def _obey(self, answer: str) -> bool:
        """Whether the game has changed."""
        if answer in ("", "?", "help"):
            explain(_(_HELP))
        elif answer == "board":
            self._draw()
        elif answer == "hint":
            warn_if_untrained(self.game.rules)
            print(_("Sage would play {action}.", action=choose(self.game, "sage")))
            self.game.mark("hint")
            self._save()
        elif answer == "undo":
            self._undo()
            return True
        else:
            self._play(answer)
            return True
        return False

    def _undo(self) -> None:
        """Go back to a person's latest choice, or to their latest throw of real sticks."""
        game = self.game
        for back, played in enumerate(reversed(game.history), 1):
            if self.seats[game.player_in(played.before)] == PERSON and not played.drawn:
                game.undo(back)
                self._save()
                print(_("Took back {action}.", action=played.action))
                return
        raise IllegalAction("nothing-to-undo", N_("There is nothing to take back."))

    def _note(self, action: Action) -> str:
        state = self.game.state
        if isinstance(action, Pick):
            return _(AUGMENTS[action.augment].effect)
        if not isinstance(action, Move):
            return ""
        notes = [_("goes home")] if action.to == HOME else []
        for event in apply(state, action)[1]:
            if isinstance(event, Landed):
                notes.append(square_words(event.square).name)
            if isinstance(event, Caught):
                notes.append(_("catches"))
            elif isinstance(event, Moved | Landed) and event.joined:
                notes.append(_("stacks"))
        return ", ".join(dict.fromkeys(notes))
