"""What the party saves."""

from yut.features.party.model.games import PARTY_GAMES
from yut.features.party.model.storage import PARTIES

SAVE_KINDS = (PARTIES, PARTY_GAMES)
