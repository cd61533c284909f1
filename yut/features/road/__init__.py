"""The road to the full moon: a run of short games, with charms bought on the way."""
