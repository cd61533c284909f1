"""Pages for reading: site/pages/<language>/<page>.md becomes read/<language>/<page>.html."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import jinja2

from tools import messages
from tools.pages import figures, markup, rule_tables
from tools.pages.contents import PAGES, SOURCE, cards, languages, title_and_lede, written_in
from tools.pages.drawings import Drawings, face
from tools.pages.words import Words
from yut.core import i18n
from yut.shared.board.views.roster import computer_name
from yut.ui.sticks import result_name
from yut.ui.widgets import picture

ROOT_FROM_PAGE = "../../"


def write(out: Path, stylesheet: str, head: Callable[[str, str], str], catalogues: Path) -> None:
    """Write every page in every language. `catalogues` holds the compiled gettext files."""
    templates = _templates(autoescape=True)
    frame = partial(
        templates.get_template("frame.html").render,
        root=ROOT_FROM_PAGE,
        stylesheet=stylesheet,
        languages={code: Words(code)["language"] for code in languages()},
    )
    for code in languages():
        with messages.speaking(code, catalogues):
            headed = partial(frame, head=head(ROOT_FROM_PAGE, code))
            _write_language(out / "read" / code, Words(code), headed)


def _write_language(folder: Path, words: Words, frame: Callable[..., str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # What goes into Markdown is markup already, and none of it comes from a player.
    prose = _templates(autoescape=False)
    prose.filters.update(figures.FORMATS)
    prose.globals.update(
        figures.facts(),
        _=i18n._,
        draw=Drawings(words),
        face=face,
        who=computer_name,
        result_name=result_name,
        cards=partial(cards, words.code),
        comparison=rule_tables.comparison(words),
        house_rules=rule_tables.house_rules(words),
        **{kind: markup.badge(kind, text) for kind, text in words["badges"].items()},
    )
    for name, page in PAGES.items():
        title, lede = title_and_lede(words.code, name)
        language, body = _body(prose, written_in(words.code, name), name)
        html = frame(
            code=words.code,
            language=language,
            words=words,
            name=name,
            page=page,
            art=picture(page.art),
            title=title,
            lede=lede,
            body=markup.render(body),
            further=page.further and cards(words.code, *page.further),
        )
        (folder / f"{name}.html").write_bytes(html.encode())


def _body(prose: jinja2.Environment, code: str, name: str) -> tuple[str, str]:
    """A page's Markdown after its title and first paragraph, and the language that it is in."""
    try:
        return code, prose.get_template(f"{code}/{name}.md").render().split("\n\n", 2)[2]
    except jinja2.UndefinedError:
        if code in i18n.MAIN_LANGUAGES:
            raise
        # The translation asks for a figure that is gone. The build reports it.
        return _body(prose, "en", name)


def _templates(autoescape: bool) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(SOURCE),
        autoescape=autoescape,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
