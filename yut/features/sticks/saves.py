"""What the sticks alone save."""

from yut.features.sticks.model import TALLIES

SAVE_KINDS = (TALLIES,)
