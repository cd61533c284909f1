"""Sage's trainer: `python3 -m tools.train`."""
