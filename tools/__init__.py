"""Build steps, checks, training and benchmarks. None of this is shipped."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
