"""What can truly be said of a move: its risks, and the reasons for it."""
