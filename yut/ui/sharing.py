"""The dialogs that offer text, a file or a picture."""

from base64 import b64encode
from typing import NamedTuple

from yut.core.i18n import _
from yut.ui.html import Html, el
from yut.ui.widgets import button, icon, sheet


class FileOptions(NamedTuple):
    """What this browser can do with a file. Any can copy its text."""

    download: bool
    share: bool


def text_sheet(text: str) -> Html:
    return sheet(
        _("Select and copy"),
        el("textarea.copy", text, readonly=True, rows=8, aria_label=_("Text to copy")),
        stays=True,
    )


def file_buttons(ways: FileOptions) -> Html:
    offered = [
        (ways.download, icon("download"), _("Download"), "save-file"),
        (ways.share, icon("share-2"), _("Share as a file"), "share-file"),
        (True, icon("copy"), _("Copy as text"), "copy-file"),
    ]
    return _buttons(offered)


def _buttons(offered: list[tuple[bool, Html, str, str]]) -> Html:
    possible = [way for can, *way in offered if can]
    return el(
        "div.row",
        (
            button(mark, label, do=do, classes="" if n else "primary")
            for n, (mark, label, do) in enumerate(possible)
        ),
    )


def file_sheet(name: str, buttons: Html) -> Html:
    return sheet(_("Save or send"), el("p", el("code", name)), buttons)


def picture_sheet(png: bytes, text: str, ways: FileOptions) -> Html:
    # Android's in-app browsers can save a long-pressed data address, but not a blob's.
    source = "data:image/png;base64," + b64encode(png).decode()
    offered = [
        (ways.share, icon("share-2"), _("Share"), "share-file"),
        (ways.download, icon("download"), _("Download"), "save-file"),
        (bool(text), icon("copy"), _("Copy as text"), "copy-file"),
    ]
    return sheet(
        _("Your picture"),
        el("img.souvenir", src=source, alt=text.partition("\n")[0] or _("Your picture")),
        not any(ways) and el("p.note", _("Press and hold the picture to save or send it.")),
        _buttons(offered),
    )
