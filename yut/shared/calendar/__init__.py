"""What the games of the day share: saves, streaks, rankings and challenges."""
