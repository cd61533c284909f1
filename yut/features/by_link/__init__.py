"""Playing apart, a turn a message, at `#/apart`."""
