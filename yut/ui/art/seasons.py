"""A wash and a picture for each side of a board, too soft to pass for a horse."""

from yut.ui.art.brush import dot, line, moved, wash


def _blossom(x: float, y: float, size: float) -> str:
    petals = (moved(f"rotate({turn})", dot("#f08aa2", 0, -4, 3.1)) for turn in range(0, 360, 72))
    return moved(f"translate({x} {y}) scale({size})", *petals, dot("#fff3c4", 0, 0, 2))


def _soft(*parts: str) -> str:
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</g>'


_PLUM = _soft(
    line("M50 68Q46 48 32 38T20 4M38 43q10-6 11-24M27 32Q16 32 8 38", 2.4, "#a9786a"),
    _blossom(21, 12, 1),
    _blossom(32, 37, 1.25),
    _blossom(48, 22, 0.95),
    _blossom(11, 36, 0.8),
    _blossom(44, 56, 0.75),
    dot("#f08aa2", 19.5, 1, 2),
    dot("#f08aa2", 50, 11, 1.8),
)
_LOTUS = _soft(
    line("M32 34v18M8 50q6-3 12 0t12 0 12 0 12 0M18 57q5-2 9 0t10 0 9 0", 1.6, "#79b99b"),
    wash("#7cc094", "M-4 34Q8 20 22 36 12 47-4 34zM68 32Q54 20 42 38q14 8 26-6z"),
    wash("#f4b3c2", "M32 36Q14 36 12 18q14 0 20 18zm0 0q18 0 20-18-14 0-20 18z"),
    wash("#fbd3dc", "M32 36Q18 28 21 10q12 6 11 26zm0 0q14-8 11-26-12 6-11 26z"),
    wash("#f29bb2", "M32 36Q20 22 32 5q12 17 0 31z"),
)
_MOON = _soft(
    dot("#fff8dc", 32, 26, 19),
    line("M16 22q4-3 7 1 2-5 7-4M34 32q3-3 6 0 2-4 6-3M35 15q3-2 5 1 1-4 5-3", 1.5, "#b07c3c"),
    line("M20 68q2-14-8-22M26 68q0-12 8-18M34 68q4-10 16-14", 1.4, "#c79a4a"),
    line("M12 46q-4-3-8-2M34 50q4-3 8-2M50 54q5-1 8 2", 3.4, "#dfab48"),
)
_PEAKS = _soft(
    wash("#a3c0e2", "M-10 56 8 30l10 11L32 12l15 28 9-11 18 27z"),
    wash("#fff", "M32 12l8 15-5-2-3 5-3-5-5 3zM8 30l5 6-5-1-4 1zm48-1 5 7-5-1-4-1z"),
    line("M-8 57q8-5 16 0t16 0 16 0 16 0 16 0", 2.2, "#fff"),
    *(dot("#fff", x, y, 1.5) for x, y in ((14, 18), (48, 15), (22, 6), (42, 4))),
)

_KITE = _soft(
    line("M33 36Q30 58 6 64", 1.2, "#a08cc4"),
    moved(
        "rotate(12 34 28)",
        wash("#fffaf0", "M16 4h36v46H16z"),
        wash("#f29bb2", "M25 4a9 9 0 0 0 18 0z"),
        wash("#a3c0e2", "M16 50V38l12 12zM52 50V38L40 50z"),
        line("M16 4h36v46H16zl36 46M52 4 16 50", 1.2, "#a08cc4"),
        dot("#c5b3e3", 34, 27, 8),
    ),
)
_BAMBOO = _soft(
    line("M24 64l1-16M25 44l2-18M27 22l3-18M40 64V52M40 48l1-14M41 30l2-12", 4, "#7fbfa4"),
    wash("#5fae92", "M26 24Q14 14 2 22q12 6 24 2zM26 24Q12 28 8 40q14-4 18-16z"),
    wash("#5fae92", "M41 32q10-12 22-8-10 10-22 8zM41 32q14 2 18 14-14-2-18-14z"),
    wash("#8fcdb0", "M30 10q10-12 22-8-10 10-22 8z"),
)

# From the start, the way the horses run: the seasons, then the New Year's kite, and bamboo.
SEASONS = (
    ("#fde1dc", _PLUM),
    ("#d9efd2", _LOTUS),
    ("#fce3a6", _MOON),
    ("#d5e6f7", _PEAKS),
    ("#e8def5", _KITE),
    ("#d2efe8", _BAMBOO),
)

# A lucky cloud, as it is woven into silk.
CLOUD = _soft(
    line(
        "M62 42Q52 47 40 45H13a9 9 0 0 1-1-18 12 12 0 0 1 22-4 9 9 0 0 1 13 9q3 9 15 10z"
        "M12 27q8 0 8 7a4 4 0 0 1-8 1M34 23q3 8-3 11-5 1-5-4M47 32q-1 6-7 6",
        2.2,
        "#e9b949",
    )
)
