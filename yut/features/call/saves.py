"""What games on a call save."""

from yut.features.call.model.setup import CALL_SETUPS
from yut.features.call.model.storage import CALLS

SAVE_KINDS = (CALLS, CALL_SETUPS)
