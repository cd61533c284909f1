"""The home screen, and its door to learning."""

from yut.app.pasted import TakesLinks
from yut.app.screen import Screen
from yut.app.shell import Route
from yut.core.i18n import _
from yut.features.home.views import home, learn_page
from yut.features.registry import parts
from yut.ui.html import Html, join
from yut.ui.paste import link_field
from yut.ui.storage_warnings import way_out_bar
from yut.ui.widgets import settings_button, sheet

_STATUS = parts("status")


class Home(TakesLinks):
    def title(self) -> str:
        return _("Yut Nori")

    def enter(self) -> None:
        if self.app.host.phone.chat_app:
            # Home has the way out for good.
            self.app.storage_warnings.do_dismiss_advice()

    def view(self) -> Html:
        app = self.app
        statuses = {card: each for part in _STATUS for card, each in part.statuses(app).items()}
        phone, newcomer = app.host.phone, not app.preferences.settings.lesson_offered
        # An installed app has no address bar, and on iOS it is never given a tapped link.
        front = home(statuses, settings_button(), newcomer, takes_links=phone.installed)
        return join(front, phone.chat_app and way_out_bar(phone.chat_app))

    def do_open_link(self, _value: str) -> None:
        self.app.dialog = lambda: sheet(_("Open a link"), link_field(self.pasted, autofocus=True))

    def leave(self) -> None:
        # The lesson stands out on a first visit only.
        if not self.app.preferences.settings.lesson_offered:
            self.app.preferences.change(lesson_offered=True)


class Learn(Screen):
    def title(self) -> str:
        return _("Learn")

    def view(self) -> Html:
        return learn_page()


ROUTES: dict[str, Route] = {"": Home, "learn": Learn}
