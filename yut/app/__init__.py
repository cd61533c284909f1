"""What each screen does, over a `Host` that stands for the browser."""
