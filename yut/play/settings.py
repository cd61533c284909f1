"""The player's settings. The page's loader reads `language`, `theme` and `text` too."""

from typing import Any, NamedTuple

from yut.play.store import SaveKind, expect

SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("auto", "light", "dark")
TEXT_SIZES = ("auto", "usual", "large")
LAYOUTS = ("auto", "upright", "flat")


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    sound: bool = True
    speed: str = "normal"
    auto_move: bool = True
    letter_keys: bool = True
    lesson_offered: bool = False
    voice: bool = True
    vibration: bool = True
    commentary: bool = True
    call_turns: bool = True
    text: str = "auto"
    layout: str = "auto"
    # The coach's switches hold only for the game with this id.
    coached_game: str = ""
    win_bar: bool = False
    risks: bool = False
    tutor: bool = False
    # When each setting was last chosen, in seconds since 1970.
    chosen: tuple[tuple[str, int], ...] = ()

    def choose(self, when: int, **change: Any) -> "Settings":
        chosen = dict(self.chosen) | dict.fromkeys(change, when)
        return self._replace(**change, chosen=tuple(sorted(chosen.items())))


_USUAL = {name: value for name, value in Settings()._asdict().items() if name != "chosen"}
_LEFT_OUT_IF_USUAL = (
    "voice",
    "vibration",
    "commentary",
    "coached_game",
    "tutor",
    "call_turns",
    "text",
    "layout",
)


def _read(data: Any) -> Settings:
    given = expect(data, dict)
    values = {name: expect(given.get(name, usual), type(usual)) for name, usual in _USUAL.items()}
    times = expect(given.get("chosen", {}), dict)
    chosen = sorted((name, expect(when, int)) for name, when in times.items() if name in _USUAL)
    settings = Settings(**values, chosen=tuple(chosen))
    choices = {"speed": SPEEDS, "theme": THEMES, "text": TEXT_SIZES, "layout": LAYOUTS}
    if any(values[name] not in known for name, known in choices.items()):
        raise ValueError(settings)
    return settings


def _write(settings: Settings) -> dict[str, Any]:
    data = {
        name: getattr(settings, name)
        for name, usual in _USUAL.items()
        if name not in _LEFT_OUT_IF_USUAL or getattr(settings, name) != usual
    }
    return {**data, "chosen": dict(settings.chosen)} if settings.chosen else data


def _merge(*both: Settings) -> Settings:
    """The later choice of each setting. Where no time was noted, any choice beats none."""
    merged = Settings()
    for name, usual in _USUAL.items():
        when, _, value = max(
            (dict(each.chosen).get(name, 0), getattr(each, name) != usual, getattr(each, name))
            for each in both
        )
        merged = merged.choose(when, **{name: value}) if when else merged._replace(**{name: value})
    return merged


SETTINGS = SaveKind("settings", _read, _write, _merge)
# Advice that is given once. It is true of this browser alone, so backups leave it out.
TOLD = SaveKind("told", lambda data: expect(data, bool), bool)
