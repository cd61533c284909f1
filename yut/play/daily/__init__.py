"""Daily over time: a run, its link, finished results, streaks and the ranking."""
