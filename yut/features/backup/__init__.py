"""Exporting and importing all saves, at `#/backup`."""
