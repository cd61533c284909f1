"""People round one screen: how many, their faces, and the evening's games."""
