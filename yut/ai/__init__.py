"""The computer players. They are given a state, and never the seed."""
