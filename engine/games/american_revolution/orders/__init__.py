"""The orders of a turn."""
