"""Honest people play by link through a chat that loses, delays, repeats and crosses messages.

Each has up to three browsers, and a link opens in any of them. They do only what a page asks or
offers. When nobody is asked anything, one who is waiting sends their link again, and that has to
get the game going. At the end every browser has to have the same game.
"""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from yut.features.by_link.model import codes
from yut.features.by_link.model.local_game import BrokenSeal, LocalGame, SeatTaken
from yut.features.by_link.model.protocol import Fork, Key, LinkGame
from yut.play.seats import ELSEWHERE, Seat
from yut.race.options import make_rules

RESULTS = Path(__file__).with_suffix(".json")
GAMES = 1000
# The baseline, in which no page asks for a link to be sent again.
_GAMES_UNASKED = 100
_SEATINGS = ("pp", "pp", "ppp", "ppp", "pcp", "pppp")
# Of each delivery; of each opening in a browser with no seat; of each step.
_LOST, _REPEATED = 0.15, 0.15
_MOVES, _CARRIES = 0.1, 0.15
_RESIGNS = 0.01
_MOST_STEPS = 5000


class Stuck(Exception):  # noqa: N818 - it names what the players are
    """Nobody is prompted, or the browsers do not agree on the end."""


@dataclass(eq=False)
class Person:
    browsers: list[LocalGame | None]
    # The browser in hand. Only its prompts are seen.
    at: int = 0
    # Their seat's first one, once they have answered.
    commitment: str = ""

    @property
    def local(self) -> LocalGame | None:
        return self.browsers[self.at]

    def keep(self, local: LocalGame) -> None:
        self.browsers[self.at] = local

    def step(self) -> str:
        return self.local.step if self.local else ""


def _ending(game: LinkGame) -> tuple[object, ...]:
    return game.chance, game.picks, game.given_up, game.winner


def _up_to(game: LinkGame, leg: int) -> tuple[object, ...]:
    return game.chance.seed, game.chance.legs[: leg + 1], game.picks[: leg + 1]


class Chat:
    def __init__(self, seed: int, asks_again: bool = True) -> None:
        self.random = random = Random(seed)
        self.asks_again, self.counts = asks_again, Counter[str]()
        seats = [Seat(ELSEWHERE if kind == "p" else "uncle") for kind in random.choice(_SEATINGS)]
        self.people = [Person([None] * random.randint(1, 3)) for s in seats if not s.computer]
        self.on_the_way: list[tuple[Person, LinkGame]] = []
        # Each version of each leg, by when it was first sent.
        self.told: dict[tuple[object, ...], int] = {}
        rules, key = make_rules("family", {"horses": 2, "players": len(seats)}), self.key()
        game = LinkGame.invitation(rules, seats, key, 1_800_000_000)
        self.people[0].keep(LocalGame(game, frozenset({key}), unsent=True))
        self.people[0].commitment = key.commitment

    def key(self) -> Key:
        return Key.of(self.random.randbytes(16).hex())

    def happens(self, what: str, chance: float = 1) -> bool:
        happened = self.random.random() < chance
        self.counts[what] += happened
        return happened

    def run(self) -> LinkGame:
        """Returns the game as it ended, or raises `Stuck`."""
        for _step in range(_MOST_STEPS):
            prompted = self.prompted()
            if prompted or self.on_the_way:
                self.go_on(prompted)
            elif waiting := self.waiting():
                self.nudge(self.random.choice(waiting))
            elif ended := self.compare_ends():
                return ended
        raise Stuck("it never ends")

    def prompted(self) -> list[Person]:
        return [person for person in self.people if person.step() in ("play", "send")]

    def waiting(self) -> list[Person]:
        return [
            person
            for person in self.people
            if person.step() == "wait"
            and not any(local and local.step == "over" for local in person.browsers)
        ]

    def go_on(self, prompted: list[Person]) -> None:
        pick = self.random.randrange(len(prompted) + len(self.on_the_way))
        if self.random.random() < _RESIGNS:
            self.resign(self.random.choice(self.people))
        elif pick >= len(prompted):
            self.open(*self.on_the_way.pop(pick - len(prompted)))
        elif prompted[pick].step() == "play":
            self.play(prompted[pick])
        else:
            self.post(prompted[pick])

    def play(self, person: Person) -> None:
        """The leg, or now and then only its first action."""
        local = person.local
        assert local
        game, pauses = local.replay(), self.random.random() < 0.2
        while (local := local.played(game)).step == "play" and not (pauses and local.draft):
            game.play(self.random.choice(game.actions()[:2]))
        person.keep(local)

    def resign(self, person: Person) -> None:
        at = self.random.randrange(len(person.browsers))
        if (local := person.browsers[at]) and not local.game.over and local.resign() != local:
            self.happens("resignations")
            person.at = at
            person.keep(local.resign())

    def send(self, person: Person) -> LinkGame:
        local = person.local
        assert local
        person.keep(local.sent())
        link = codes.decode(codes.encode(local.game))
        for leg in range(len(link.picks)):
            self.told.setdefault(_up_to(link, leg), self.counts["links"])
        self.happens("links")
        return link

    def post(self, sender: Person) -> None:
        link = self.send(sender)
        for person in self.people:
            if person is not sender and not self.happens("lost", _LOST):
                self.on_the_way.append((person, link))
            if self.happens("repeated", _REPEATED):
                self.on_the_way.append((person, link))

    def nudge(self, sender: Person) -> None:
        self.happens("nudges")
        link = self.send(sender)
        # Being asked about two versions is a prompt too, and is answered with a link.
        before = self.everything(), self.counts["links"]
        for person in self.people:
            if person is not sender:
                self.open(person, link)
        if not self.prompted() and (self.everything(), self.counts["links"]) == before:
            raise Stuck("a link was sent again, and nobody is prompted")

    def everything(self) -> list[object]:
        browsers = (local for person in self.people for local in person.browsers)
        return [local and _ending(local.game) for local in browsers]

    def compare_ends(self) -> LinkGame | None:
        """All send their last link again, and open each in every browser."""
        before = self.everything()
        for link in [self.send(person) for person in self.people if person.local]:
            for person in self.people:
                self.open_everywhere(person, link)
        if self.prompted() or self.on_the_way or self.everything() != before:
            return None
        last = self.people[0].local
        if not (last and last.game.over) or set(before) != {_ending(last.game)}:
            raise Stuck("the browsers do not agree on the end")
        return last.game

    def open(self, person: Person, link: LinkGame) -> None:
        """A tap in the chat, and then “I am …” if that browser has no seat."""
        person.at = self.random.randrange(len(person.browsers))
        local = self.arrive(person, link)
        if local.player is not None:
            return
        seats, game = local.game.chance.commitments, local.game
        to_play = game.seat_can_move and seats[game.awaited or 0] == person.commitment
        keys = [each.key for each in person.browsers if each and each.key]
        if to_play and self.happens("moved seats", _MOVES):
            person.keep(local.take_seat(key=self.key()))
        elif keys and self.happens("carried secrets", _CARRIES):
            person.keep(local.holding(keys[0]))
            self.arrive(person, link)
        if person.local and person.local.player is None:
            self.open_everywhere(person, game if to_play else link)

    def open_everywhere(self, person: Person, link: LinkGame) -> None:
        """They stay in a browser that asks something of them, or else in one that has the seat."""
        found = []
        for at in range(len(person.browsers)):
            person.at = at
            local = self.arrive(person, link)
            found.append((local.step in ("play", "send"), local.player is not None, person.at))
        person.at = max(found)[-1]

    def arrive(self, person: Person, link: LinkGame) -> LocalGame:
        local = person.local or LocalGame.watching(link)
        try:
            local = local.receive(link)
        except SeatTaken as taken:
            local = local.follow(link, taken)
        except BrokenSeal:
            raise Stuck("an honest link was called altered") from None
        except Fork as fork:
            local = self.agree(person, local, link, fork)
        if not person.commitment and local.game.free:
            local = local.take_seat(key=(key := self.key()))
            person.commitment = key.commitment
        if local.again and not self.asks_again:
            local = local.sent()
        person.keep(local)
        return local

    def agree(self, person: Person, local: LocalGame, link: LinkGame, fork: Fork) -> LocalGame:
        """Of two versions, the family keeps the one that was in the chat first."""
        self.happens("two versions")
        mine, theirs = (
            self.told.get(_up_to(game, fork.leg), _MOST_STEPS) for game in (local.game, link)
        )
        if theirs < mine:
            return local.follow(link, fork)
        person.keep(local)
        self.post(person)
        return local.sent()


def _measure(games: int, asks_again: bool) -> dict[str, int]:
    counts = Counter(games=games, stuck=0)
    for seed in range(games):
        chat = Chat(seed, asks_again)
        try:
            counts["won on the board"] += chat.run().winner is not None
        except Stuck as stuck:
            if asks_again:
                print(f"Game {seed}: {stuck}")
            counts["stuck"] += 1
        counts.update(chat.counts)
    return dict(counts)


def main() -> None:
    results = {"asking": _measure(GAMES, True), "not asking": _measure(_GAMES_UNASKED, False)}
    text = json.dumps(results, indent=1)
    print(text)
    RESULTS.write_text(text + "\n", encoding="utf-8")
