"""Every kind of save, and so all that a backup holds."""

from typing import Any

from yut.features.registry import parts
from yut.play.archive import OUTCOMES, RECORDS
from yut.play.named_rules import NAMED_RULES
from yut.play.settings import SETTINGS
from yut.play.store import SaveKind
from yut.shared.calendar.model.saves import PLAYER
from yut.shared.coach.model.reports import REPORTS
from yut.shared.family.model import FAMILIES
from yut.shared.table.model.saved_game import SAVED_GAMES
from yut.shared.table.model.setup import SETUPS

_SHARED = (SETTINGS, PLAYER, FAMILIES, SAVED_GAMES, SETUPS, NAMED_RULES, OUTCOMES, RECORDS, REPORTS)

SAVE_KINDS: tuple[SaveKind[Any], ...] = (
    *_SHARED,
    *(kind for saves in parts("saves") for kind in saves.SAVE_KINDS),
)
