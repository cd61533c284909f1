"""Programmers' own players: finding one by name, and asking it for an action."""

import importlib
import sys
from collections.abc import Callable
from functools import cache
from operator import attrgetter
from pathlib import Path
from traceback import extract_tb

from yut.core.errors import IllegalAction, YutError, quote
from yut.core.i18n import N_
from yut.play.computer import choose, read_player
from yut.play.game import Game
from yut.play.view import View

Bot = Callable[[View], str]
Contestant = str | Bot
"""A computer player's name, a bot, or `module:function` for a bot in the current folder."""

_OUR_FILES = (str(Path(__file__).parents[1]), "<frozen", str(Path(importlib.__file__).parent))


def read_contestant(given: Contestant) -> Contestant:
    """The same, tidied, once it is known to name someone."""
    if callable(given):
        return given
    if not isinstance(given, str) or ":" not in given:
        return read_player(given)
    _find(given.strip(), Path.cwd())
    return given.strip()


def name_of(who: Contestant) -> str:
    if isinstance(who, str):
        return who
    return f"{who.__module__}:{getattr(who, '__qualname__', type(who).__name__)}"


def act(game: Game, who: Contestant) -> None:
    """Play a contestant's next action. A bot is asked only when there is a choice."""
    actions = game.actions()
    if len(actions) == 1:
        game.play(actions[0])
    elif not isinstance(who, str):
        _ask(game, who, name_of(who))
    elif ":" in who:
        _ask(game, _find(who, Path.cwd()), who)
    else:
        game.play(choose(game, who))


def _ask(game: Game, bot: Bot, name: str) -> None:
    where = {"bot": name, "position": game.full_position, "seed": repr(game.seed)}
    try:
        answer = bot(View(game.state))
    # A worker process that exits would leave the match waiting for ever.
    except (Exception, SystemExit) as error:
        raise YutError(
            "bot-crashed",
            N_("The bot {bot} failed at “{position}” (seed {seed}): {cause}"),
            cause=_cause(error),
            **where,
        ) from error
    if not isinstance(answer, str) or answer not in game.actions():
        raise IllegalAction(
            "bot-illegal",
            N_("The bot {bot} answered {answer} at “{position}” (seed {seed}). Legal: {legal}."),
            answer=quote(answer),
            legal=", ".join(game.actions()),
            **where,
        )
    game.play(answer)


def _cause(error: BaseException) -> str:
    """The error, and the last line of the bot's own that led to it."""
    frames = [f for f in extract_tb(error.__traceback__) if not f.filename.startswith(_OUR_FILES)]
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}".removesuffix(": ") + place


@cache
def _find(name: str, folder: Path) -> Bot:
    module_name, _, function = name.rpartition(":")
    module_name = module_name.removeprefix("./").removesuffix(".py").replace("/", ".")
    if not all(word.isidentifier() for word in f"{module_name}.{function}".split(".")):
        raise YutError(
            "bad-bot",
            N_("{name} does not name a bot. For choose() in mybot.py, write mybot:choose."),
            name=quote(name),
        )
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
        own = folder / f"{module_name}.py"
        if own.is_file() and Path(getattr(module, "__file__", "")).resolve() != own.resolve():
            raise ImportError(f"another module is already called {module_name}; rename {own.name}")
        bot: Bot = attrgetter(function)(module)
        if not callable(bot):
            raise TypeError(f"{function} is not a function")
    except (Exception, SystemExit) as error:
        raise YutError(
            "bot-not-loaded",
            N_("The bot {bot} could not be loaded from this folder. {cause}"),
            bot=name,
            cause=_cause(error),
        ) from error
    return bot
