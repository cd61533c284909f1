"""The home screen."""

from yut.app.screen import Screen
from yut.core.i18n import _
from yut.ui.home import live_home
from yut.ui.html import Html


class Home(Screen):
    def title(self) -> str:
        return _("Yut Nori")

    def view(self) -> Html:
        return live_home({})
