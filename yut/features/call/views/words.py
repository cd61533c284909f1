"""The words that are said on a call, and the check's pictures."""

from yut.core.i18n import _, join_list, pgettext
from yut.core.sticks import Result
from yut.features.call.model.transcript import Check, Prompt, Said
from yut.play.seats import ELSEWHERE
from yut.shared.board.views.pad import pad_keys
from yut.shared.board.views.roster import Roster
from yut.ui.html import Html, el
from yut.ui.widgets import icon


def spoken_words() -> dict[str, str]:
    return {
        # Translators: keep the sound of each word said aloud. docs/code/languages.md lists them.
        "mango": pgettext("said aloud", "Mango"),
        "pizza": pgettext("said aloud", "Pizza"),
        "bus": pgettext("said aloud", "Bus"),
        "koala": pgettext("said aloud", "Koala"),
        "pudding": pgettext("said aloud", "Pudding"),
        "curry": pgettext("said aloud", "Curry"),
        "coffee": pgettext("said aloud", "Coffee"),
        "lemon": pgettext("said aloud", "Lemon"),
        "ballet": pgettext("said aloud", "Ballet"),
        "yoga": pgettext("said aloud", "Yoga"),
        "sandwich": pgettext("said aloud", "Sandwich"),
        "disco": pgettext("said aloud", "Disco"),
    }


def _pictures() -> dict[str, tuple[Html, str]]:
    return {
        "sun": (icon("sun"), pgettext("picture", "Sun")),
        "moon": (icon("moon"), pgettext("picture", "Moon")),
        "star": (icon("star"), pgettext("picture", "Star")),
        "heart": (icon("heart"), pgettext("picture", "Heart")),
        "fish": (icon("fish"), pgettext("picture", "Fish")),
        "umbrella": (icon("umbrella"), pgettext("picture", "Umbrella")),
        "key": (icon("key-round"), pgettext("picture", "Key")),
        "bell": (icon("bell"), pgettext("picture", "Bell")),
        "house": (icon("house"), pgettext("picture", "House")),
        "tree": (icon("tree-pine"), pgettext("picture", "Tree")),
        "cloud": (icon("cloud"), pgettext("picture", "Cloud")),
        "apple": (icon("apple"), pgettext("picture", "Apple")),
        "crown": (icon("crown"), pgettext("picture", "Crown")),
        "flower": (icon("flower"), pgettext("picture", "Flower")),
        "bird": (icon("bird"), pgettext("picture", "Bird")),
        "car": (icon("car"), pgettext("picture", "Car")),
    }


def says(roster: Roster, prompt: Prompt) -> dict[str, str]:
    """What is said for each action."""
    if not prompt.throwing:
        words = spoken_words()
        return {
            action: " ".join(words[word] for word in phrase)
            for action, phrase in prompt.words().items()
        }
    keys = pad_keys(roster.rules)
    results = {f"throw:{each!s}": roster.result_name(each) for each in Result if str(each) in keys}
    return {**results, "throw:nak": _("Nak"), "throw": pgettext("said aloud", "Screen")}


def word_of(roster: Roster, said: Said) -> str:
    return says(roster, said.prompt)[said.action]


def neutral(roster: Roster) -> Roster:
    """With the names that every device shows: nobody is “you”."""
    seats = (seat._replace(who=ELSEWHERE) if seat.person else seat for seat in roster.seats)
    return Roster(roster.rules, tuple(seats))


def speaker(roster: Roster, prompt: Prompt) -> str:
    return roster.member(prompt.player, prompt.state.mover.turns) or roster.name(prompt.player)


def read_check(check: Check) -> str:
    pictures = _pictures()
    return join_list(pictures[name][1] for name in check)


def check_pictures(check: Check, named: bool = False) -> Html:
    pictures = _pictures()
    each = (
        el("span", pictures[name][0], named and el("b", pictures[name][1]), classes=f"is-{name}")
        for name in check
    )
    label = read_check(check)
    return el("span.check-pictures", each, role="img", aria_label=label, classes=named and "named")
