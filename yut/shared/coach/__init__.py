"""Grades, luck and reasons: what can truly be said of a move or a game."""
