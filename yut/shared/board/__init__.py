"""A board that can be played on, and all that is drawn round it."""
