"""The sticks alone, at `#/sticks`: to throw, and to learn the odds from."""
