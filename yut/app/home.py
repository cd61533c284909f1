"""The home screen."""

from yut.app.apart.status import status as apart
from yut.app.daily.status import status as daily
from yut.app.party.status import status as party
from yut.app.pasted import TakesLinks
from yut.app.shell import Route
from yut.app.table import status as table
from yut.app.today.status import status as today
from yut.core.i18n import _
from yut.race.rules import FAMILY, RULE_SETS
from yut.ui.home import NEW_FAMILY_GAME, Status, home
from yut.ui.html import Html, join
from yut.ui.keeping import way_out_bar
from yut.ui.paste import link_field
from yut.ui.widgets import settings_button, sheet


class Home(TakesLinks):
    def title(self) -> str:
        return _("Yut Nori")

    def enter(self) -> None:
        if self.app.host.phone.chat_app:
            # Home has the way out for good.
            self.app.keeping.do_dismiss_advice()

    def view(self) -> Html:
        app = self.app
        statuses = {rules: table.status(app, rules) for rules in RULE_SETS}
        statuses |= {
            # The big button resumes the family game, so its card always sets up a new one.
            "quick": statuses[FAMILY.name],
            FAMILY.name: Status(route=NEW_FAMILY_GAME),
            "daily": daily(app),
            "today": today(app),
            "party": party(app),
            "apart": apart(app),
            "tables": table.tables_status(app),
        }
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


ROUTES: dict[str, Route] = {"": Home}
