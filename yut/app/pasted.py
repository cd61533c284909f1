"""Finding one of our links in a pasted message, and opening it."""

import re
from urllib.parse import unquote

from yut.app.links import LONGEST_LINK
from yut.app.screen import Screen
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.spelling import UNSEEN

# A longer text would take the browser seconds to lay out in its field.
LONGEST_SHOWN = 100_000

_WITH_CODE = re.compile(
    r"#/(together|apart|call|replay|backup)\?(.*?[&;])?(g|saves)=[A-Za-z0-9_-]+"
)


def pasted_route(text: str) -> str:
    """The route of a message's last link. One with a long code may be wrapped or quoted.

    Nothing marks where a wrapped code ends, so the next words may come with it. A code is
    compressed, and what follows its end is not read.
    """
    text = UNSEEN.sub("", text[-2 * LONGEST_LINK :])
    if "#/" not in text and "%23%2F" in text.upper():
        # Inside another address, as mail and Facebook pass links on.
        text = unquote(re.sub(r"&\S*", "", text[text.upper().index("%23%2F") :]))
    unbroken = "".join(re.findall(r"#/[^\s#]*", text)[-1:])
    _before, mark, last = re.sub(r"\s[\s>]*", "", text).rpartition("#/")
    rejoined = _WITH_CODE.match(mark + last)
    if rejoined and rejoined[0] not in unbroken:
        return rejoined[0]
    if not unbroken:
        raise YutError("no-link", N_("There is no Yut Nori link in that. Copy the whole link."))
    return unbroken


class TakesLinks(Screen):
    """A screen that shows a `link_field`."""

    pasted = ""

    def do_typed(self, text: str) -> None:
        self.pasted = text

    def do_paste(self, text: str) -> None:
        route = pasted_route(text)
        self.app.notices.clear()
        self.app.go(route)
