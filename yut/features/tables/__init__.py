"""Free play under any rule set, its set-up, and the seven tables."""
