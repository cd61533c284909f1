"""One folder a feature. `registry.py` lists them, and docs/code/architecture.md has the plan."""
