"""Cut Pretendard down to the letters that the site shows, as "Yut Sans"."""

import io
import logging
import re
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build.cache import cached
from tools.build.output import Output
from tools.build.setup import NODE_MODULES
from yut.core.i18n import MAIN_LANGUAGES

SOURCE = NODE_MODULES / "pretendard/dist/public/variable/PretendardVariable.ttf"
# The Open Font License keeps the name Pretendard for the unchanged font.
FAMILY = "Yut Sans"
LIGHTEST, BOLDEST = 400, 900
_ASCII = {chr(code) for code in range(0x20, 0x7F)}
_ACCENTED = re.compile("[¡¿«»ªºÀ-ÖØ-öø-ſ]")
# Kana, Han and their full-width punctuation.
_LEFT_TO_THE_DEVICE = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_COPYRIGHT, _LICENCE, _LICENCE_URL = 0, 13, 14


def font_faces(output: Output, first_screens: Mapping[str, str]) -> tuple[str, str]:
    """Write four fonts, and return the CSS of the first two and of the rest.

    They have the main languages' first screens' letters, accented Latin, the rest of the source's,
    and the translations' and reading pages'. A browser fetches one only when it shows one of its
    letters. Addresses are from the site's root.
    """
    first = _ASCII | set("".join(first_screens[code] for code in MAIN_LANGUAGES)) - {"\n"}
    source = _letters("yut/**/*.py", "site/css/*.css") - first
    prose = _letters("yut/locale/*.po", "site/*.html", "site/pages/**/*", "tools/pages/*.py")
    latin = {letter for letter in source | prose if _ACCENTED.match(letter)} - first
    parts = (first, latin, source - latin, prose - first - source - latin)
    faces = [_face(output, "".join(sorted(letters))) if letters else "" for letters in parts]
    return "".join(faces[:2]), "".join(faces[2:])


def _letters(*patterns: str) -> set[str]:
    paths = (path for pattern in patterns for path in ROOT.glob(pattern) if path.is_file())
    texts = (path.read_text(encoding="utf-8", errors="ignore") for path in paths)
    letters = {letter for text in texts for letter in set(text) if letter >= " "}
    return {letter for letter in letters if not _LEFT_TO_THE_DEVICE.match(letter)}


def _face(output: Output, letters: str) -> str:
    font = cached("Cutting the font", [Path(__file__), letters], lambda: _subset(letters))
    name = output.asset("yut-sans.woff2", font.read_bytes())
    ranges = ",".join(["U+20-7E"] * ("A" in letters) + _codes(set(letters) - _ASCII))
    return (
        f'@font-face{{font-family:"{FAMILY}";font-weight:{LIGHTEST} {BOLDEST};font-display:swap;'
        f'src:url({name}) format("woff2");unicode-range:{ranges}}}\n'
    )


def _codes(letters: set[str]) -> list[str]:
    return [f"U+{ord(letter):X}" for letter in sorted(letters)]


def _subset(letters: str) -> bytes:
    # Slow to import, and seldom needed.
    from fontTools import subset
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(SOURCE, recalcTimestamp=False)
    options = subset.Options(
        layout_features=["kern", "tnum", "case", "calt", "ccmp", "locl"],
        name_IDs=[_COPYRIGHT, 1, 2, 3, 4, 5, 6, _LICENCE, _LICENCE_URL],
        hinting=False,
    )
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    instantiateVariableFont(font, {"wght": (LIGHTEST, BOLDEST)}, inplace=True)
    for record in font["name"].names:
        if record.nameID not in (_COPYRIGHT, _LICENCE, _LICENCE_URL):
            record.string = record.toUnicode().replace("Pretendard", FAMILY.replace(" ", ""))
    font.flavor = "woff2"
    packed = io.BytesIO()
    font.save(packed)
    return packed.getvalue()
