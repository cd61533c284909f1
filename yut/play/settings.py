"""The player's settings. The page's loader reads `language` and `theme` too."""

from typing import Any, NamedTuple

from yut.play.store import Shelf, expect

SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("auto", "light", "dark")


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    sound: bool = True
    speed: str = "normal"
    auto_move: bool = False
    letter_keys: bool = True
    win_bar: bool = False
    risks: bool = False
    lesson_offered: bool = False


def _read(data: Any) -> Settings:
    usual, given = Settings()._asdict(), expect(data, dict)
    settings = Settings(**{k: expect(given.get(k, v), type(v)) for k, v in usual.items()})
    if settings.speed not in SPEEDS or settings.theme not in THEMES:
        raise ValueError(settings)
    return settings


def _merge(mine: Settings, theirs: Settings) -> Settings:
    """The backup's choice, wherever none has been made here."""
    trios = zip(mine, theirs, Settings(), strict=True)
    return Settings._make(there if here == usual else here for here, there, usual in trios)


SETTINGS = Shelf("settings", _read, Settings._asdict, _merge)
