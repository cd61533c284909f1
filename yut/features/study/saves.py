"""What practice saves."""

from yut.features.study.model.drills import DRILLS
from yut.features.study.model.mistakes import ANSWERS_SEEN
from yut.features.study.model.puzzles import ATTEMPTS

SAVE_KINDS = (ATTEMPTS, DRILLS, ANSWERS_SEEN)
