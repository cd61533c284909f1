"""Programs that use `yut` as its users would."""
