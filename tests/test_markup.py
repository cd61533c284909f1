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
