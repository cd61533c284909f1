"""One folder a feature. `registry.py` lists them, and docs/architecture.md has the plan."""
