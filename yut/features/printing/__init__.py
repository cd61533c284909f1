"""A board, horses and a rule card on paper, at `#/print`."""
