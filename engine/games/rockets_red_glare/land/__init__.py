"""The land war, on both maps."""
