"""What Home says of the party."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import all_parties
from yut.features.party.views.words import games_done, match_name, party_title, team_name, versus
from yut.ui.status import Status


def status(app: App) -> Status:
    party = next(iter(all_parties(app.store)), None)
    if party is None or not party.begun:
        return Status()
    found = schedule(party)
    if found.over:
        return Status(_("Champions: {team}", team=team_name(party, next(iter(found.places)))))
    if found.disputed:
        told = match_name(party, found.disputed[0]), _("Which result stands?")
    elif party.is_contest:
        told = party_title(party), games_done(party)
    else:
        told = match_name(party, found.ready[0]), versus(party, found.ready[0])
    return Status(" · ".join(told), under_way=True)


def statuses(app: App) -> dict[str, Status]:
    return {"party": status(app)}
