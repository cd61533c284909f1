"""A link as a QR code. It is apart from the rest so that segno is fetched only to show one."""

import segno

from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.ui.html import Html, el


def qr_code(link: str) -> Html:
    try:
        # Any mask scans, and trying all eight takes a phone seconds.
        code = segno.make_qr(link, mask=2)
    except segno.DataOverflowError:
        raise YutError("long-qr", N_("This is too long for a QR code. Send the link.")) from None
    drawing = Html(code.svg_inline(omitsize=True, light="#fff"))
    return el("div.qr", drawing, role="img", aria_label=_("QR code"))
