"""The orders of a move."""
