"""What games on a call save."""

from yut.features.call.model.storage import CALL_SETUPS, CALLS

SAVE_KINDS = (CALLS, CALL_SETUPS)
