"""The playable lesson, at `#/lesson`."""
