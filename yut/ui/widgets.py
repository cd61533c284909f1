"""Small parts that every screen uses.

A control names what it does: `data-action` plays a game's action, and `data-do` calls the
screen's `do_<name>` with `data-value`.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from yut.core.i18n import _, language
from yut.ui.html import Child, Html, el


def icon(name: str) -> Html:
    """A Lucide icon. The build finds them by their literal names."""
    return Html(f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"></use></svg>')


@cache
def picture(art: str, classes: str = "") -> Html:
    """One of the drawings in `yut.ui.art`, as decoration."""
    return el("svg.art", Html(art), viewBox="0 0 64 64", aria_hidden=True, classes=classes)


def unseen(text: str) -> Html:
    """Text for screen readers alone."""
    return el("span.visually-hidden", text)


def button(*label: Child, do: str, value: object = None, **attributes: object) -> Html:
    return el("button.button", *label, type="button", data_do=do, data_value=value, **attributes)


def link(*label: Child, href: str, **attributes: object) -> Html:
    return el("a.button", *label, href=href, **attributes)


@lru_cache(maxsize=64, typed=True)
def icon_button(picture: Html, label: str, do: str, **attributes: object) -> Html:
    named = {"aria_label": label, "title": label, "id": f"do-{do}", **attributes}
    return el("button.icon-button", picture, type="button", data_do=do, **named)


def icon_link(picture: Html, label: str, href: str) -> Html:
    return el("a.icon-button", picture, href=href, aria_label=label, title=label)


def settings_button() -> Html:
    return icon_button(icon("settings"), _("Settings"), "settings")


def reading_page(page: str) -> str:
    """The address of a page for reading, in the player's language."""
    return f"read/{language()}/{page}.html"


def top_bar(title: Child, *tools: Child, back: str = "#/") -> Html:
    label = _("Home") if back == "#/" else _("Back")
    return el(
        "header.top-bar",
        icon_link(icon("chevron-left"), label, back),
        el("h1", title, tabindex=-1),
        el("div.tools", tools),
    )


def page(title: str, *content: Child, back: str = "#/", classes: str = "") -> Html:
    """A screen that scrolls under its top bar."""
    bar = top_bar(title, settings_button(), back=back)
    return el("main.page", bar, el("div.page-body", content), classes=classes)


def card(title: Child, *content: Child, classes: str = "") -> Html:
    return el("section.card", title and el("h2", title), content, classes=classes)


def facts(pairs: Iterable[tuple[str, str]]) -> Html:
    return el("dl.facts", ((el("dt", name), el("dd", value)) for name, value in pairs))


def door(art: Child, name: Child, line: Child, href: str, status: str = "", **more: object) -> Html:
    """A link with a picture, a name, a line about it and how the player stands there."""
    words = el("span.words", el("b", name), el("span", line), status and el("small", status))
    return el("a.game", art, words, href=href, **more)


def sheet(title: str, *content: Child, stays: bool = False) -> Html:
    """What a dialog shows. One whose closing loses something `stays` at a tap outside it."""
    heading = el("h2", title, id="dialog-title")
    close = icon_button(icon("x"), _("Close"), "close")
    body = el("div.sheet-body", content, tabindex=0)
    return el("div.sheet", el("header", heading, close), body, data_stays=stays)


def confirm_sheet(question: str, detail: str, yes: str, do: str, value: str = "") -> Html:
    answers = button(_("Cancel"), do="close"), button(yes, do=do, value=value, classes="primary")
    return sheet(question, el("p", detail), el("div.row", answers))


def choices(label: str, do: str, options: Mapping[str, Child], chosen: str, key: str = "") -> Html:
    """One of a few. The handler gets the option, after `key:` if there is a key."""
    buttons = (
        el(
            "button",
            text,
            type="button",
            data_do=do,
            data_value=f"{key}:{option}" if key else option,
            aria_pressed=option == chosen,
        )
        for option, text in options.items()
    )
    group = el("div.choices", buttons, role="group", aria_label=label)
    return el("div.field", el("span.label", label, aria_hidden=True), group)


def switch(label: str, do: str, on: bool, value: object = None, note: str = "") -> Html:
    return el(
        "button.switch",
        el("span", label, note and el("small", note)),
        el("span.knob", icon("check") if on else None),
        type="button",
        role="switch",
        aria_checked=on,
        data_do=do,
        data_value=value,
    )


def text_field(do: str, text: str, **attributes: object) -> Html:
    """The handler gets the text as it is typed."""
    named = {"id": do, "autocomplete": "off", **attributes}
    return el("input", type="text", data_input=do, value=text, **named)


def explainer(*content: Child) -> Html:
    return el("details.explainer", el("summary", _("What these figures mean")), content)


def progress(label: str, done: float | None) -> Html:
    """With no figure, the bar only shows that work is going on."""
    value = None if done is None else f"{done:.2f}"
    return el("label.working", el("span", label), el("progress", value=value))


def notices(texts: list[str], place: str = "page") -> Html:
    dismiss = icon_button(icon("x"), _("Dismiss"), "dismiss")
    shown = el("div.notice", el("div", (el("p", text) for text in texts)), dismiss)
    return el("div.notices", shown if texts else None, id=f"{place}-notices", role="status")
