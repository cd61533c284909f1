"""What Home says of the party."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.party.model.series import disputed, places, ready
from yut.features.party.model.storage import all_parties
from yut.features.party.views.words import match_name, team_name, versus
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    return {"party": status(app)}


def status(app: App) -> Status:
    party = next(iter(all_parties(app.store)), None)
    if party is None or not party.guests.begun:
        return Status()
    if asking := disputed(party):
        question = _("Which result stands?")
        return Status(f"{match_name(asking[0])} · {question}", under_way=True)
    if coming := ready(party):
        return Status(f"{match_name(coming[0])} · {versus(party, coming[0])}", under_way=True)
    return Status(_("Champions: {team}", team=team_name(party, next(iter(places(party))))))
