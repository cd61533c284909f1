"""How a call is set up, remembered for each rule set."""

from dataclasses import replace

from yut.features.call.model.invitation import Invitation
from yut.play.house_rules import changed
from yut.play.seats import Seat
from yut.play.store import Store
from yut.race.rules import Rules
from yut.shared.family.model import family_of
from yut.shared.table.model.setup import SETUPS, Setup, usual_setup

CALL_SETUPS = replace(SETUPS, name="call-setup")


def setup_of(invitation: Invitation) -> Setup:
    return _setup(invitation.game.rules, invitation.seats)


def _setup(rules: Rules, seats: tuple[Seat, ...]) -> Setup:
    """Any seat that is added goes to a person."""
    chairs = len(usual_setup(rules.name).chairs)
    return Setup(rules, (*seats, *[Seat()] * chairs)[:chairs])


def first_setup(store: Store, game: str = "") -> Setup:
    """As the last call had it. Before that, the family by its own rules, with two horses each."""
    family, kept = family_of(store), store.items(CALL_SETUPS)
    game = game or max(kept, key=lambda name: kept[name].changed, default=family.game)
    if game in kept:
        return kept[game]
    rules = family.rules(game)
    if "horses" in rules.options:
        rules = changed(rules, {"horses": 2})
    if any(players == len(family.playing) for players, _sides, _horses in rules.seatings):
        rules = changed(rules, {"players": len(family.playing)})
    return _setup(rules, family.people)
