"""What Home says of the party."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.play.party.party import Party
from yut.play.party.series import disputed, is_over, places, ready
from yut.play.party.shelves import all_parties
from yut.ui.home import Status
from yut.ui.party.words import match_name, team_name, versus

_EVENING_S = 12 * 3600


def has_ended(app: App, party: Party) -> bool:
    """Whether it is over, and long enough ago that `#/party` should begin the next."""
    return is_over(party) and app.host.now().timestamp() - party.changed > _EVENING_S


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
