"""What Daily saves."""

from yut.features.daily.model.score import DAILY

SAVE_KINDS = DAILY.save_kinds
