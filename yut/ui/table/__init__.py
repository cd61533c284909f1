"""The table: the one screen on which every board game is played."""
