"""The `yut` command. See docs/package/cli.md."""
