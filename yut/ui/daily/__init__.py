"""What Daily looks like."""
