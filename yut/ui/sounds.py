"""Every sound, as notes for an oscillator. Tunes keep to the five-note scale."""

from typing import Literal, NamedTuple


class Note(NamedTuple):
    at: float
    seconds: float
    pitch: float
    end_pitch: float
    loudness: float
    wave: Literal["sine", "triangle", "square"] = "triangle"


def _knock(at: float, pitch: float, loudness: float) -> tuple[Note, ...]:
    # Wood is a short tone under a shorter, harsher one that is not its harmonic.
    return (
        Note(at, 0.07, pitch, pitch * 0.9, loudness),
        Note(at, 0.018, pitch * 2.76, pitch * 2.1, loudness * 0.4, "square"),
    )


def _tune(*semitones: int, beat: float = 0.09) -> tuple[Note, ...]:
    pitches = (392 * 2 ** (step / 12) for step in semitones)
    return tuple(Note(i * beat, 0.42, pitch, pitch, 0.2) for i, pitch in enumerate(pitches))


_DRUM = Note(0, 0.28, 170, 55, 0.7, "sine")

SOUNDS: dict[str, tuple[Note, ...]] = {
    "clack": (
        *_knock(0, 820, 0.4),
        *_knock(0.04, 1130, 0.34),
        *_knock(0.095, 690, 0.36),
        *_knock(0.13, 980, 0.28),
        *_knock(0.2, 860, 0.12),
    ),
    "hop": _knock(0, 480, 0.2),
    "stack": (*_knock(0, 560, 0.3), *_knock(0.08, 750, 0.3)),
    "catch": (_DRUM, *_knock(0, 1300, 0.3), Note(0.08, 0.3, 700, 180, 0.15)),
    "again": _tune(5, 12),
    "bust": (_DRUM, Note(0.05, 0.5, 330, 140, 0.25)),
    "bank": _tune(12, 17, beat=0.06),
    "home": _tune(0, 5, 9),
    "charm": _tune(14, 17, 21, beat=0.05),
    "win": _tune(0, 2, 5, 7, 9, 12, 17, beat=0.11),
    "lose": _tune(5, 2, 0, -3, beat=0.18),
}
