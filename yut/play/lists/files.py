"""The text of a list that a spreadsheet has saved."""

import re
from collections.abc import Callable

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.spelling import decode

MOST_BYTES = 200_000
# How .xlsx and .hwpx files begin, and how .xls and .hwp do.
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


def list_text(data: bytes | None, decode_as: Callable[[bytes, str], str]) -> str:
    """`decode_as` is the browser's decoder, since the page's Python has no Korean code page."""
    if data is None:
        raise YutError("big-list", N_("That file is far bigger than a list of names."))
    if data.startswith(_WORKBOOKS):
        raise YutError("workbook", N_("Save that file as CSV first, or copy its cells and paste."))
    try:
        return decode(data)
    except YutError:
        # Excel's plain CSV is in the code page of its Windows, and does not say which.
        korean = decode_as(data, "euc-kr")
        if "\ufffd" not in korean and re.search("[가-힣]{2}", korean):
            return korean
        return decode_as(data, "windows-1252")
