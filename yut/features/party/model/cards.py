"""The cards that a task square or a last place draws."""

from collections.abc import Collection, Sequence

from yut.core.chance import draw
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.names import clean_name
from yut.play.game import Played
from yut.race.events import Moved

MOST_CARDS = 60
LONGEST_CARD = 120

# All can be done sitting down, and none costs money, food or face.
_USUAL = (
    N_("Sing one line of a song. Everyone else joins in."),
    N_("Say something kind about the person on your left."),
    N_("Make the sound of a pig, a dog, a sheep, an ox and a horse."),
    N_("Give everyone a New Year's wish."),
    N_("Dance with your shoulders for ten seconds."),
    N_("Tell the best thing that happened to you this year."),
    N_("Make your funniest face, and hold it for a count of five."),
    N_("Act out an animal until someone guesses it."),
    N_("Make the biggest heart that you can with your arms."),
    N_("Thank someone in the room, and say what for."),
    N_("Lead a cheer for another team."),
    N_("Name five things to eat on a holiday, in one breath."),
    N_("Tell a joke or a riddle."),
    N_("Write your name in the air with your nose."),
    N_("Lead everyone in one long stretch."),
    N_("Hum a song until someone guesses it."),
    N_("Tell what you liked to play when you were small."),
    N_("Clap a rhythm for everyone to copy."),
    N_("Laugh as a giant would, and then as a mouse would."),
    N_("Choose a pose, and have everyone hold it for a photo."),
)


def usual_cards() -> str:
    """With blank lines between, since a card may wrap in the box where they are edited."""
    return "\n\n".join(map(_, _USUAL))


def _lines(typed: str) -> list[str]:
    return [line for line in typed.splitlines() if line.strip()]


def check_cards(typed: str) -> None:
    lines = _lines(typed)
    if len(lines) > MOST_CARDS or any(len(line) > LONGEST_CARD for line in lines):
        raise YutError(
            "many-cards",
            N_("There is room for {most} cards of up to {longest} letters, one a line."),
            most=MOST_CARDS,
            longest=LONGEST_CARD,
        )


def read_cards(typed: str | None) -> list[str]:
    """The family's cards, or the usual ones if it has none."""
    cards = (clean_name(line, LONGEST_CARD) for line in _lines(typed or "")[:MOST_CARDS])
    return [card for card in cards if card] or _lines(usual_cards())


def draw_card(cards: Sequence[str], seed: str, n: int, passed: int = 0) -> str:
    """Card n of a shuffled pack, from 0. None comes twice before the pack has run out.

    Once that card has been `passed` up, the others are gone through in an order of their own.
    """
    order = sorted(range(len(cards)), key=lambda i: draw(seed, "card", i + 1))
    card = cards[order[n % len(cards)]]
    others = [other for other in cards if other != card]
    return draw_card(others, f"{seed}:{n}", passed - 1) if passed and others else card


def stops_on_task(played: Played, stations: Collection[int]) -> bool:
    return any(isinstance(event, Moved) and event.move.to in stations for event in played.events)
