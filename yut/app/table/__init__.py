"""Playing the board games: the table, its set-up, and the routes to them."""
