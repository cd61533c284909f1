"""What the road saves."""

from dataclasses import replace

from yut.features.road.model.saving import replay
from yut.features.road.model.storage import RUNS

SAVE_KINDS = (replace(RUNS, check=replay),)
