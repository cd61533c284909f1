"""One sheet of paper. It is 180 by 250 mm, which A4 and Letter both have room for."""

from yut.ui.html import Child, Html, el


def leaf(name: str, title: str, *content: Child, aside: str = "") -> Html:
    heading = el("h2", el("span", "윷놀이", lang="ko"), " ", title, aside and el("small", aside))
    return el("section.leaf", el("div", heading, content), data_sheet=name)
