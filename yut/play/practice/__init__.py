"""Practice: the daily puzzle, past mistakes, and positions set up by hand."""
