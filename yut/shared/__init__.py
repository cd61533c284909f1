"""What several features are built on."""
