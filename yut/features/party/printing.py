"""What the party gives to `#/print`."""

from yut.features.party.model import squares
from yut.features.party.model.storage import all_parties
from yut.play.store import Store
from yut.race.rules import Rules


def own_rules(store: Store) -> tuple[Rules, tuple[int, ...]] | None:
    """The latest party's rules and task squares, unless they are the usual ones."""
    return next((squares.own_rules(party.house) for party in all_parties(store)), None)
