"""A saved board game with its seats, menu and help. A feature supplies its `GameMode`."""
