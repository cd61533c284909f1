"""Markdown to HTML, with tables that can fold into a list on a narrow screen."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token

from yut.ui.html import Html, el

_MARKDOWN = MarkdownIt("commonmark").enable("table")
# A table with a longer cell than this holds sentences, and folds sooner than one of figures.
_LONGEST_FIGURE = 20


def render(text: str) -> str:
    tokens = _MARKDOWN.parse(text)
    starts = [i for i, token in enumerate(tokens) if token.type == "table_open"]
    ends = [i for i, token in enumerate(tokens) if token.type == "table_close"]
    for start, end in zip(starts, ends, strict=True):
        _label_cells(tokens[start:end])
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html


def badge(kind: str, text: str) -> Html:
    return el("span.rule-origin", text, data_origin=kind)


def _label_cells(table: Sequence[Token]) -> None:
    """Make each row's first cell its heading, and let every other cell name its column."""
    heads = [_plain(table[i + 1]) for i, token in enumerate(table) if token.type == "th_open"]
    cells = [table[i : i + 3] for i, token in enumerate(table) if token.type == "td_open"]
    for n, (start, content, end) in enumerate(cells):
        if column := n % len(heads):
            start.attrSet("data-column", heads[column])
            if len(_plain(content)) > _LONGEST_FIGURE:
                table[0].attrSet("class", "wordy")
        else:
            start.tag = end.tag = "th"
            start.attrSet("scope", "row")


def _plain(cell: Token) -> str:
    return "".join(part.content for part in cell.children or () if part.type == "text").strip()
