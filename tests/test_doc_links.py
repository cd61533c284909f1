"""Every relative link in the README and the docs leads to a file, and to a heading in it."""

import re

import pytest
from markdown_it import MarkdownIt

from tools import ROOT

DOCS = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def tokens(doc):
    return MarkdownIt("js-default").parse(doc.read_text(encoding="utf-8"))


def anchors(doc):
    """As GitHub makes them."""
    found = tokens(doc)
    titles = (found[n + 1].content for n, token in enumerate(found) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(doc):
    inline = (child for token in tokens(doc) for child in token.children or ())
    links = (token.attrGet("href") or token.attrGet("src") for token in inline)
    return [link for link in links if link and "://" not in link and not resolves(doc, link)]


def resolves(doc, link):
    name, _, anchor = link.partition("#")
    target = doc.parent / name if name else doc
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.relative_to(ROOT).as_posix())
def test_every_link_resolves(doc):
    assert broken_links(doc) == []


def test_a_lost_file_or_heading_is_found(tmp_path):
    doc = tmp_path / "page.md"
    doc.write_text("# It's `here`\n\n[a](#its-here) [b](page.md#gone) ![c](gone.png)")
    assert broken_links(doc) == ["page.md#gone", "gone.png"]
