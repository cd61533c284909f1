"""The review of a board game, drawn."""
