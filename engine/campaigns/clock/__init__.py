"""Deadlines, and all that moves, stops or enforces them."""
