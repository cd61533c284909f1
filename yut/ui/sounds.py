"""Every sound: a few instruments made of decaying partials, and what is played on them."""

from typing import Literal, NamedTuple


class Partial(NamedTuple):
    """A tone, or a band of noise round a pitch, that dies away as it glides."""

    pitch: float
    seconds: float
    loudness: float
    glide: float = 1
    wave: Literal["sine", "triangle", "noise"] = "sine"
    attack: float = 0.001


class Strike(NamedTuple):
    at: float
    instrument: str
    loudness: float = 1
    # Above 1 is higher and shorter.
    rate: float = 1


def _brass(seconds: float) -> tuple[Partial, ...]:
    # A small gong's modes are no harmonics of each other, and rise a little as it rings.
    modes = (1130, 1187, 1722, 2391, 3105, 4066, 5240, 6610)
    ringing = (Partial(hz, seconds * (1 - n / 12), 0.075, 1.012) for n, hz in enumerate(modes))
    return *ringing, Partial(5200, seconds / 4, 0.3, wave="noise")


INSTRUMENTS: dict[str, tuple[Partial, ...]] = {
    # A free bar rings at 1, 2.76 and 5.4 times its pitch, after the click of the contact.
    "wood": (
        Partial(840, 0.085, 0.42),
        Partial(2318, 0.05, 0.24),
        Partial(4536, 0.025, 0.1),
        Partial(2600, 0.018, 0.55, wave="noise"),
    ),
    "mat": (Partial(135, 0.11, 0.5, 0.55), Partial(420, 0.06, 0.6, wave="noise")),
    "air": (Partial(500, 0.34, 0.4, 3.4, "noise", 0.12),),
    # The janggu's two heads: the mallet's deep kung, and the bamboo's dry deok.
    "kung": (
        Partial(148, 0.5, 0.6, 0.6),
        Partial(236, 0.24, 0.22, 0.7),
        Partial(330, 0.12, 0.12, 0.75),
        Partial(260, 0.04, 0.5, wave="noise"),
    ),
    "deok": (
        Partial(410, 0.13, 0.3, 0.88),
        Partial(655, 0.08, 0.2, 0.9),
        Partial(2300, 0.055, 0.7, wave="noise"),
    ),
    # The kkwaenggwari, ringing and stopped with a finger; and the big gong, the jing.
    "gaeng": _brass(0.8),
    "gaet": _brass(0.13),
    "jing": tuple(Partial(hz, 2.4, 0.16, 1.02, attack=0.02) for hz in (138, 141, 279, 424, 571)),
    "string": (Partial(392, 0.7, 0.26, 1.006, "triangle"), Partial(784, 0.3, 0.08)),
    "sigh": (Partial(349, 0.75, 0.3, 0.5, "triangle", 0.04), Partial(520, 0.6, 0.07, 0.5)),
}

# Drummers' syllables. Deong is both heads at once.
_SYLLABLES = {
    "D": (("kung", 1.0), ("deok", 0.9)),
    "k": (("kung", 0.8),),
    "t": (("deok", 0.8),),
    "G": (("gaeng", 0.9),),
    "g": (("gaet", 0.6),),
    "J": (("jing", 1.0),),
    ".": (),
}


def _rhythm(*lines: str, beat: float = 0.09) -> tuple[Strike, ...]:
    return tuple(
        Strike(n * beat, instrument, loudness)
        for line in lines
        for n, syllable in enumerate(line)
        for instrument, loudness in _SYLLABLES[syllable]
    )


def _tune(*semitones: int, beat: float = 0.09, after: float = 0) -> tuple[Strike, ...]:
    """Tunes keep to the five-note scale."""
    notes = enumerate(semitones)
    return tuple(Strike(after + n * beat, "string", 1, 2 ** (step / 12)) for n, step in notes)


def _knocks(*knocks: tuple[float, float, float]) -> tuple[Strike, ...]:
    return tuple(Strike(at, "wood", loudness, rate) for at, loudness, rate in knocks)


SOUNDS: dict[str, tuple[Strike, ...]] = {
    "toss": (Strike(0, "air"), *_knocks((0, 0.3, 1.2), (0.03, 0.25, 1.45), (0.14, 0.2, 1.3))),
    "clack": (
        Strike(0, "mat"),
        Strike(0.07, "mat", 0.7, 1.2),
        *_knocks((0, 1, 1), (0.028, 0.8, 1.34), (0.066, 0.9, 0.84), (0.095, 0.7, 1.17)),
        *_knocks((0.16, 0.45, 1.03), (0.2, 0.35, 1.3), (0.225, 0.3, 0.87), (0.27, 0.14, 1.15)),
    ),
    "teeter": _rhythm("t.t.tttt", beat=0.06),
    "settle": (Strike(0, "mat", 0.7), *_knocks((0, 0.9, 0.95), (0.06, 0.3, 0.97))),
    "hop": _knocks((0, 0.5, 0.62)),
    "stop": (Strike(0, "mat", 0.6, 1.3), *_knocks((0, 0.8, 0.55))),
    "result": _rhythm("t"),
    "again": _rhythm("D.tkD", "G.ggG"),
    "again-2": _rhythm("D.D.tktkD", "G.G.ggggG", beat=0.08),
    "again-3": _rhythm("DtDtDtktktD", "GgGgGgggggG", "..........J", beat=0.07),
    "bust": (Strike(0, "kung", 1, 0.8), Strike(0.04, "sigh")),
    "stack": (*_knocks((0, 0.8, 0.7), (0.08, 0.8, 0.93)), *_tune(5, 12, after=0.1)),
    "stack-2": (*_rhythm("t.tkD"), *_tune(5, 9, 12, 17, after=0.1)),
    "catch": (*_rhythm("D..t", "G"), *_knocks((0, 1, 1.5)), Strike(0.05, "air", 1, 1.3)),
    "catch-2": (*_rhythm("D.DtD", "G.GgG"), *_knocks((0, 1, 1.5)), Strike(0.05, "air")),
    "catch-3": (*_rhythm("D.DtDtktD", "G.GgGgggG", "J"), *_knocks((0, 1, 1.5))),
    "home": (*_rhythm("k.tD"), *_tune(0, 5, 9, 12)),
    "home-2": (*_rhythm("D.tkt.D", "......G"), *_tune(0, 5, 7, 9, 12, 14, 17)),
    "splash": (Strike(0, "kung", 0.8, 1.9), Strike(0.03, "air", 1, 1.7), Strike(0.2, "sigh")),
    "leap": (Strike(0, "air"), *_tune(0, 5, 12, 17, beat=0.05)),
    # The palace's gong, and a ship's two calls.
    "seoul": (*_rhythm("t.tD", "...J"), *_tune(0, 7, 12, 19, beat=0.07)),
    "busan": (*_rhythm("k..k.tD"), *_tune(-5, -5, 7, beat=0.27)),
    "bank": (*_rhythm("t"), *_tune(12, 17, beat=0.06)),
    "charm": _tune(14, 17, 21, beat=0.05),
    "time-up": _rhythm("JJ", beat=0.7),
    "cleared": (*_rhythm("D.tD.tkt.D", "G.gG.g...G"), *_tune(5, 9, 12, 17, beat=0.27)),
    # Hwimori, the quickest of the farmers' band's rhythms, closed by the jing.
    "win": _rhythm("D.D.ktk.D.D.ktk.DtDtD", "G.G.gGg.G.G.gGg.GgGgG", "J" + "." * 19 + "J"),
    "lose": (*_tune(5, 2, 0, -3, beat=0.24), Strike(0.72, "kung", 0.7, 0.8)),
}


def louder(name: str, level: int) -> str:
    """The sound for `level` horses or throws in a row: the biggest of its kind up to that."""
    return next((big for n in range(level, 1, -1) if (big := f"{name}-{n}") in SOUNDS), name)
