"""What Today's table saves."""

from yut.features.today.model.score import TODAY

SAVE_KINDS = TODAY.save_kinds
