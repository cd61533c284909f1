"""What is said on a call: a word for each choice, and the pictures that show the boards agree.

Both are drawn from the history. Devices of different releases must draw the same ones.
"""

from functools import lru_cache
from itertools import chain, product, takewhile
from typing import NamedTuple

from yut.core.chance import draw
from yut.features.call.model.invitation import Invitation
from yut.play.game import Game, Played
from yut.play.packing import options
from yut.play.seats import Seat
from yut.race.actions import Throw
from yut.race.state import State
from yut.race.turn import legal

# Loanwords that Korean, English, Japanese, Chinese and Spanish share. Choices take the two sets
# in turn, so a word that is said twice, or a word that was missed, finds no button.
WORDS = (
    ("mango", "pizza", "bus", "koala", "pudding", "curry"),
    ("coffee", "lemon", "ballet", "yoga", "sandwich", "disco"),
)
PICTURES = (
    *("sun", "moon", "star", "heart", "fish", "umbrella", "key", "bell"),
    *("house", "tree", "cloud", "apple", "crown", "flower", "bird", "car"),
)
_CHECK_LENGTH = 3

Check = tuple[str, ...]


def _is_said(seat: Seat, state: State) -> bool:
    """Whether the other devices have to be told what this seat does next."""
    actions = legal(state)
    return not seat.computer and (len(actions) > 1 or (seat.real_sticks and actions == [Throw()]))


class Prompt(NamedTuple):
    """A moment at which something is to be said."""

    state: State
    player: int
    # How many actions came before it, how many of them were said, and their digest.
    actions: int
    said: int
    digest: str

    @property
    def throwing(self) -> bool:
        """Whether it is a throw of real sticks, which is told by its result."""
        return legal(self.state) == [Throw()]

    def words(self) -> dict[str, tuple[str, ...]]:
        """For each action: one word or, among more actions than words, one from each set."""
        sets = [
            sorted(WORDS[(self.said + n) % 2], key=lambda word: draw(self.digest, word, 1))
            for n in range(2)
        ]
        actions = options(legal(self.state))
        phrases: list[tuple[str, ...]] = [(word,) for word in chain(*sets)]
        while len(phrases) < len(actions):
            phrases = list(product(*sets))
            sets.append(sets[-2])
        return dict(zip(actions, phrases, strict=False))


class Said(NamedTuple):
    prompt: Prompt
    action: str
    # Of the history up to and including it.
    digest: str

    @property
    def check(self) -> Check:
        """What the devices show once they have played it."""
        return _check(self.digest)


@lru_cache(maxsize=8)
def _check(digest: str) -> Check:
    return tuple(sorted(PICTURES, key=lambda picture: draw(digest, picture, 1))[:_CHECK_LENGTH])


class Transcript:
    """All that has been said in a game. Call `follow` whenever that has changed."""

    def __init__(self, invitation: Invitation) -> None:
        game, self._seats = invitation
        self._played: list[Played] = []
        # Before each action, and after the last.
        self._digests = [":".join((invitation.id, *game.head().augments))]
        self.said: list[Said] = []
        self.prompt: Prompt | None = None
        self.follow(game)

    @property
    def check(self) -> Check:
        """It changes only with a word: each device plays what lies between at its own pace."""
        return self.said[-1].check if self.said else _check(self._digests[0])

    def follow(self, game: Game) -> None:
        same = min(len(self._played), len(game.history))
        while same and self._played[same - 1] is not game.history[same - 1]:
            same -= 1
        del self._played[same:], self._digests[same + 1 :]
        while self.said and self.said[-1].prompt.actions >= same:
            self.said.pop()
        for played in game.history[same:]:
            prompt, action = self._prompt(game, played.before), str(played.action)
            self._played.append(played)
            self._digests.append(draw(self._digests[-1], action, 1).hex())
            if prompt:
                self.said.append(Said(prompt, action, self._digests[-1]))
        self.prompt = self._prompt(game, game.state)

    def _prompt(self, game: Game, state: State) -> Prompt | None:
        player = game.player_in(state)
        if not _is_said(self._seats[player], state):
            return None
        return Prompt(state, player, len(self._played), len(self.said), self._digests[-1])


def in_common(mine: Game, theirs: Game) -> int:
    """For how many actions two devices' games go the same way."""
    pairs = zip(mine.history, theirs.history, strict=False)
    return sum(takewhile(bool, (one.action == other.action for one, other in pairs)))
