"""The awards and the result picture of a game or a party."""
