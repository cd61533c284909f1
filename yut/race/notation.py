"""Reading an action's text, and saying why one is refused."""

import re

from yut.core.errors import IllegalAction, YutError, as_text, quote
from yut.core.i18n import N_
from yut.core.spelling import RESULTS, tidy
from yut.core.sticks import Result
from yut.race.actions import Action, Fall, Move
from yut.race.moves import barred
from yut.race.odds import fall_odds
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import legal

# Every state keeps its hand, so endless yuts entered by hand would make a record slow to load.
FULLEST_HAND = 100

# Half the actions of a game with real sticks, and they need no tidying.
_PLAIN_FALLS = frozenset(str(Fall(result)) for result in (*Result, None))

_BARS = {
    "overshoot": N_("Going home takes the exact throw, and that one is too big."),
    "stop-on-0": N_("No horse may stop on the last station. It must go exactly one beyond."),
    "truce": N_("Truce: those horses cannot be caught this turn."),
}


def why_barred(why: str) -> IllegalAction:
    """The reason of a `Barred` move, in words."""
    if why in _BARS:
        return IllegalAction(why, _BARS[why])
    return IllegalAction("guarded", N_("An augment guards that stack: no rival may land on it."))


def game_over() -> IllegalAction:
    return IllegalAction("game-over", N_("The game is over, so nothing more can be played."))


def plain_word(word: str) -> str:
    """Any spelling of a result, or of 낙, as the notation has it. Other words stay as they are."""
    return "nak" if word == "낙" else str(RESULTS.get(word, word))


def _clean(text: object) -> str:
    if isinstance(text, str) and text in _PLAIN_FALLS:
        return text
    words = re.sub(" ?([:>-]) ?", r"\1", tidy(as_text(text)[:200])).replace("->", "-").split(":")
    clean = ":".join(map(plain_word, words))
    # "Head Start" is an augment's name, and "3-5 x1" a move.
    return re.sub(r" x ?(?=\d)", "x", clean).replace(" ", "-")


def read_action(text: object, state: State) -> Action | Fall:
    """The legal action, or the fall of real sticks, that `text` names."""
    clean, actions = _clean(text), legal(state)
    for action in actions:
        if clean == str(action):
            return action
        if isinstance(action, Move) and not action.counted and clean == f"{action}x{action.horses}":
            return action
    if state.winner is not None:
        raise game_over()
    throwing = state.owed and state.draft is None
    if throwing and clean.startswith("throw:"):
        return _read_fall(clean.removeprefix("throw:"), state)
    values = {"action": quote(text), "legal": ", ".join(map(str, actions))}
    for move, why in () if state.owed else barred(state):
        if clean == str(move):
            raise IllegalAction(
                why_barred(why).code,
                N_("{action} is barred. {cause} Legal now: {legal}."),
                cause=why_barred(why),
                **values,
            )
    if throwing:
        raise IllegalAction(
            "throw-owed", N_("{action} cannot be played: a throw is owed. Play “throw”."), **values
        )
    raise IllegalAction(
        "illegal-action", N_("{action} is not legal now. Legal: {legal}."), **values
    )


def results_in_play(rules: Rules) -> str:
    return ", ".join(str(result) for result in fall_odds(rules) if result)


def not_in_play(result: Result, rules: Rules) -> YutError | None:
    """Why the sticks never show a result under these rules. None if they can."""
    if result > 0 or result is rules.marked:
        return None
    if result is Result.BACK and not rules.back_do:
        return YutError(
            "no-back-do", N_("This game has no back-do: the marked stick alone is a do.")
        )
    return YutError(
        "other-mark",
        N_("In this game the marked stick alone is “{marked}”, never “{result}”."),
        marked=str(rules.marked),
        result=str(result),
    )


def _read_fall(word: str, state: State) -> Fall:
    if word == "nak":
        return Fall(None)
    if word not in RESULTS:
        raise IllegalAction(
            "unknown-result",
            N_("The sticks cannot show {word}. They show: {results}."),
            word=quote(word),
            results=f"{results_in_play(state.rules)}, nak",
        )
    if error := not_in_play(RESULTS[word], state.rules):
        raise IllegalAction(error.code, error.template, **error.values)
    if RESULTS[word].throws_again and len(state.hand) >= FULLEST_HAND:
        raise IllegalAction(
            "hand-full",
            N_("The hand already holds {most} results, more than any game can use."),
            most=FULLEST_HAND,
        )
    return Fall(RESULTS[word])
