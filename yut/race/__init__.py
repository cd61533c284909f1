"""The four board games: one engine, with rule sets and augments as values."""
