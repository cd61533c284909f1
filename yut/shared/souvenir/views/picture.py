"""The result picture: one SVG that needs no style sheet, font or script of ours."""

from collections.abc import Iterable, Iterator
from math import cos, pi, sin
from unicodedata import category, combining, east_asian_width

from yut.core.i18n import _, language, punctuate
from yut.shared.board.views.end_card import place_name
from yut.shared.souvenir.views.souvenir import Placing, Souvenir
from yut.shared.souvenir.views.words import award_reason, award_title, day_name
from yut.ui.art.brush import BLUE, GOLD, GREEN, INK, PAPER, RED, STRAW, WHITE, WOOD, YELLOW
from yut.ui.html import Html, el, join

WIDTH = 1080
_MARGIN, _GAP = 48, 20
_SOFT, _SILVER, _BRONZE = "#574531", "#d5d8dc", "#e3ab7c"
_FONTS = "'Apple SD Gothic Neo','Malgun Gothic','Noto Sans KR','Noto Sans CJK KR',sans-serif"
# These go first, since a Korean font draws Han letters in its own way.
_HAN_FONTS = {
    "ja": "'Hiragino Sans','Yu Gothic','Noto Sans CJK JP',",
    "zh": "'PingFang SC','Microsoft YaHei','Noto Sans CJK SC',",
}
_DANCHEONG = (RED, YELLOW, GREEN, WHITE, BLUE)


def _ems(text: str) -> float:
    """A little over how wide a text is in bold. Nothing can be measured from here."""

    def width(letter: str) -> float:
        if east_asian_width(letter) in "WF" or letter in "MWmw@%":
            return 1.25 if letter > "\uffff" else 1.0
        if letter in " ,.·'ijl":
            return 0.33
        if combining(letter) or category(letter) == "Cf":
            return 0.0
        return 0.74 if letter.isupper() else 0.62

    return sum(map(width, text))


def _text(text: str, x: float, y: float, size: float, room: float, **style: object) -> Html:
    """One line, made smaller if it would be wider than `room`."""
    size = min(size, room / max(_ems(text), 1))
    # XML has no place for these two, even escaped.
    text = text.replace("\ufffe", "").replace("\uffff", "")
    return el("text", text, x=round(x), y=round(y), font_size=round(size, 1), **style)


def _wrapped(names: Iterable[str], ems: float) -> list[str]:
    lines: list[str] = []
    for name in names:
        if lines and _ems(f"{lines[-1]} · {name}") <= ems:
            lines[-1] += f" · {name}"
        else:
            lines.append(name)
    return lines


def _placed(art: str, x: float, y: float, size: float) -> Html:
    return el("g", Html(art), transform=f"translate({x:.0f} {y:.0f}) scale({size / 64:.3f})")


def _stripe(y: float) -> Iterator[Html]:
    for i in range(WIDTH // 36):
        yield el("rect", x=36 * i, y=y, width=36, height=22, fill=_DANCHEONG[i % 5])


def _sticks(x: float, lean: int) -> Iterator[Html]:
    for i in range(4):
        flat = (i + (lean > 0)) % 2
        wood = {"fill": "#fdf0cd" if flat else "#7a441d", "stroke": INK, "stroke_width": 3}
        crosses = "".join(f"M-7 {y}l14 18m0-18-14 18" for y in (-152, -114, -76))
        yield el(
            "g",
            el("rect", x=-16, y=-190, width=32, height=170, rx=16, **wood),
            not flat and el("path", d=crosses, stroke=STRAW, stroke_width=4),
            transform=f"translate({x} 480) rotate({(i - 1.5) * 17 + lean}) translate(0 -30)",
        )


def _festival(middle: float) -> Iterator[Html]:
    """Rays and confetti behind the champions."""
    for i in range(0, 32, 2):
        rim = (
            f"{540 + 250 * cos(t * pi / 16):.0f} {middle + 190 * sin(t * pi / 16):.0f}"
            for t in (i, i + 1)
        )
        yield el("path", d=f"M540 {middle}L{' '.join(rim)}z", fill=YELLOW, opacity=0.45)
    for i in range(36):
        x, y = 30 + i * 97 % 170, 50 + i * i * 37 % 190
        place = f"translate({WIDTH - x if i % 2 else x} {y}) rotate({i * 47})"
        yield el(
            "rect",
            width=18,
            height=9,
            rx=2,
            fill=(RED, GOLD, GREEN, BLUE, WOOD)[i % 5],
            transform=place,
        )
    yield from (*_sticks(170, -8), *_sticks(WIDTH - 170, 8))


def _champion(souvenir: Souvenir) -> tuple[Html, float]:
    """With where it ends."""
    entry, room = souvenir.entries[0], WIDTH - 2 * _MARGIN
    crown = {"fill": YELLOW, "stroke": INK, "stroke_width": 5, "stroke_linejoin": "round"}
    honour = " · ".join(filter(None, (souvenir.honour, entry.tally)))
    parts = [
        *_festival(370),
        _placed(entry.art, 420, 262, 240),
        el("path", d="M488 258l-12-62 36 28 28-44 28 44 36-28-12 62z", **crown),
        el("path", d="M300 510h480l-22 34 22 34H300l22-34z", fill=RED),
        _text(honour, 540, 558, 40, 410, fill=WHITE, font_weight=800),
        _text(entry.name, 540, 684, 96, room, font_weight=800),
    ]
    y = 702.0
    for line in _wrapped(entry.members, room / 38):
        parts.append(_text(line, 540, y := y + 52, 38, room, fill=_SOFT))
    y += 14
    for award in entry.awards:
        said = punctuate("★ {}: {}", award_title(award), award_reason(award))
        parts.append(_text(said, 540, y := y + 50, 34, room, fill=BLUE, font_weight=700))
    return el("g", parts, text_anchor="middle"), y + 44


def _card(entry: Placing, width: float) -> tuple[Html, float]:
    """What a team's card holds, and how high it needs to be."""
    wide = width > WIDTH / 2
    art, size = (130, 32) if wide else (84, 26)
    left = art + 40 if wide else 24
    room = width - left - 24
    medal = {2: _SILVER, 3: _BRONZE}.get(entry.place, STRAW)
    parts = [
        _placed(entry.art, 20, 20, art),
        el("rect", x=width - 116, y=24, width=96, height=52, rx=26, fill=medal),
        _text(
            place_name(entry.place), width - 68, 61, 30, 84, font_weight=800, text_anchor="middle"
        ),
        _text(entry.name, art + 40, 66, size * 1.5, width - art - 166, font_weight=800),
    ]
    y = 70.0
    if entry.tally:
        parts.append(_text(entry.tally, art + 40, y := y + size * 1.3, size, 300, fill=_SOFT))
    y = y if wide else max(y, 106)
    for line in _wrapped(entry.members, room / size):
        parts.append(_text(line, left, y := y + size * 1.4, size, room, fill=_SOFT))
    for award in entry.awards:
        title, reason = f"★ {award_title(award)}", award_reason(award)
        said = punctuate("{}: {}", title, reason) if wide else title
        parts.append(
            _text(said, left, y := y + size * 1.55, size, room, fill=BLUE, font_weight=700)
        )
        if not wide:
            parts.append(_text(reason, left + 32, y := y + size * 1.25, size, room - 32, fill=BLUE))
    return join(parts), max(y + 30, art + 40)


def _cards(entries: list[Placing], y: float) -> tuple[Html, float]:
    across = 1 if len(entries) < 4 else 2
    width = (WIDTH - 2 * _MARGIN + _GAP) / across - _GAP
    parts = []
    for start in range(0, len(entries), across):
        row = [_card(entry, width) for entry in entries[start : start + across]]
        height = round(max(needed for _drawn, needed in row))
        edge = {"fill": WHITE, "stroke": STRAW, "stroke_width": 3}
        for column, (drawn, _needed) in enumerate(row):
            ground = el("rect", width=width, height=height, rx=24, **edge)
            place = f"translate({_MARGIN + column * (width + _GAP):.0f} {y:.0f})"
            parts.append(el("g", ground, drawn, transform=place))
        y += height + _GAP
    return join(parts), y


def picture_of(souvenir: Souvenir) -> Html:
    champion, y = _champion(souvenir)
    cards, y = _cards(list(souvenir.entries[1:]), y)
    height, room = round(y + (92 if souvenir.note else 52)), WIDTH - 2 * _MARGIN
    mode = f"{souvenir.title} · {day_name(souvenir.day)}"
    words = el(
        "g",
        _text(_("Yut Nori"), 540, 100, 60, room, font_weight=800, fill=RED),
        _text(mode, 540, 152, 34, 660, font_weight=700),
        souvenir.note and _text(souvenir.note, 540, y + 30, 26, room, fill=_SOFT),
        text_anchor="middle",
    )
    return el(
        "svg",
        el("rect", width=WIDTH, height=height, fill=PAPER),
        _stripe(0),
        champion,
        words,
        cards,
        _stripe(height - 22),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {height}",
        width=WIDTH,
        height=height,
        fill=INK,
        font_family=_HAN_FONTS.get(language(), "") + _FONTS,
        lang=language(),
    )
