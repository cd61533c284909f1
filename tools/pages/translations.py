"""Where a language's reading pages have fallen behind the English."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path

from tools.pages.contents import PAGES, languages
from tools.pages.words import phrases


def gaps(site: Path) -> Iterator[str]:
    """A line for each language of a built site that lacks something."""
    for code in languages():
        if behind := pages_behind(site, code) + sorted(_keys(phrases("en")) - _keys(phrases(code))):
            yield f"site/pages/{code}/ is behind the English in: {', '.join(behind)}."


def pages_behind(site: Path, code: str) -> list[str]:
    """The pages that are in English, or whose headings, figures, diagrams or links differ."""

    def is_behind(name: str) -> bool:
        theirs, english = (
            (site / "read" / each / f"{name}.html").read_text("utf-8").partition("<main")[2]
            for each in (code, "en")
        )
        translated = f'lang="{code}"' in theirs.partition(">")[0]
        return not translated or _skeleton(theirs) != _skeleton(english)

    return [f"{name}.md" for name in PAGES if is_behind(name)]


def _skeleton(html: str) -> object:
    main = html.partition("</main>")[0]
    text = unescape(re.sub("<[^>]*>", " ", main))
    return (
        # Korean writes percentage points as “%p”, and Spanish has a decimal comma.
        sorted(share.replace(",", ".") for share in re.findall(r"\d[\d.,]*%(?!p)", text)),
        re.findall(r'<(h\d|tr|li|figure)\b|href="([^"]*)"| d="([^"]*)"', main),
    )


def _keys(table: object, within: str = "words.toml") -> set[str]:
    if not isinstance(table, dict):
        return {within}
    return {key for name, value in table.items() for key in _keys(value, f"{within}:{name}")}
