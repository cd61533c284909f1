"""Puzzles and the set-up board, drawn."""
