"""Today's table: one game a day against Grandma, scored by its moves, at `#/today`."""
