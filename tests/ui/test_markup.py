import re

from tools import ROOT
from yut.ui.html import Html, el, join


def test_text_and_attributes_are_escaped():
    typed = '"><b>할머니</b>&'
    safe = "&quot;&gt;&lt;b&gt;할머니&lt;/b&gt;&amp;"
    assert (
        el("p", typed, title=typed, classes=typed) == f'<p class="{safe}" title="{safe}">{safe}</p>'
    )


def test_markup_joined_to_text_is_text_again():
    assert join(Html("<i>") + "<b>") == "&lt;i&gt;&lt;b&gt;"


def test_children_nest_and_absent_ones_are_left_out():
    assert el("p.a.b", None, False, 0, [el("br"), ("x",)]) == '<p class="a b">0<br>x</p>'


def test_switches_are_written_as_html_and_aria_each_want():
    markup = el("button", disabled=True, hidden=False, aria_pressed=False, id=None)
    assert markup == '<button disabled aria-pressed="false"></button>'


def test_no_rule_steps_sideways_from_or_to_any_element():
    """Removing any element would then restyle all that lies in its parent."""
    for sheet in (ROOT / "site/css").glob("*.css"):
        selectors = re.findall(r"^[^{\n]*\{", sheet.read_text(encoding="utf-8"), re.MULTILINE)
        assert not [each for each in selectors if re.search(r"\* [+~]|[+~] \*", each)]


def test_no_rule_looks_into_the_whole_page_or_into_any_box():
    """Chromium would then restyle much of the table at each tap, whichever screen it was for."""
    for sheet in (ROOT / "site/css").glob("*.css"):
        assert not re.findall(
            r"(?<![\w.#-])(?:html|body|main|div):has\(", sheet.read_text(encoding="utf-8")
        )


def test_a_rule_that_looks_through_has_ends_in_a_class():
    """Chromium pools the ends of such rules, and restyles all that match at any change inside."""
    sheets = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "site/css").glob("*.css"))
    selectors = re.findall(r"[^{}]*:has\([^{}]*(?={)", re.sub(r"/\*.*?\*/", "", sheets, flags=re.S))
    assert selectors
    for selector in selectors:
        plain = re.sub(r":is\((\.[\w-]+(, )?)+\)", ".class", selector)
        while "(" in plain:
            # It counts inside `:not()` too.
            plain = re.sub(r"\([^()]*\)", lambda inner: ":has" * (":has" in inner[0]), plain)
        for *above, last in map(str.split, plain.split(",")):
            assert ":has" not in "".join(above) or last.startswith("."), selector
