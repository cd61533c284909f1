"""A board game as it is played in the page: who sits where, saves and results."""
