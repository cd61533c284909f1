"""What takes a screen's place after a fault of ours, so that nothing stale is shown or saved."""

from yut.app.frame import BaseScreen, Frame
from yut.app.sharing import Sharing
from yut.core.i18n import _
from yut.ui.failure import failure_page
from yut.ui.html import Html


class Failure(BaseScreen):
    def __init__(self, app: Frame, sharing: Sharing, details: str) -> None:
        self._app, self._sharing, self._details = app, sharing, details

    def title(self) -> str:
        return _("Something went wrong")

    def view(self) -> Html:
        return failure_page(self._details, self._app.store.saving)

    def do_reload(self, _value: str) -> None:
        self._app.host.reload()

    def do_copy_details(self, _value: str) -> None:
        self._sharing.copy(self._details)
