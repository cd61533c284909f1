"""The `yut` command. See docs/cli.md."""
