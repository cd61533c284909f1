"""Games over time: seeds, records, undo, saves and results."""
