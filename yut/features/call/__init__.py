"""A game on a call: every device plays all of it, and people say their choices aloud."""
