"""Daily, the solo push-your-luck run, at `#/daily`."""
