"""Daily, the solo push-your-luck game: its rules, its odds and the best that a day allows."""
