"""The text of a list that a spreadsheet has saved."""

import re
from collections.abc import Callable

from yut.core.errors import YutError
from yut.core.i18n import N_, language
from yut.core.spelling import decode

MOST_BYTES = 200_000
# How .xlsx and .hwpx files begin, and how .xls and .hwp do.
_WORKBOOKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")
# A Chinese file is sound Korean too, so only the language in use can tell them apart.
_CODE_PAGES = {"ja": "shift_jis", "zh": "gbk"}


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
        if code_page := _CODE_PAGES.get(language()):
            text = decode_as(data, code_page)
            if "\ufffd" not in text and re.search("[ぁ-ヺ一-鿿]{2}", text):
                return text
        korean = decode_as(data, "euc-kr")
        if "\ufffd" not in korean and re.search("[가-힣]{2}", korean):
            return korean
        return decode_as(data, "windows-1252")
