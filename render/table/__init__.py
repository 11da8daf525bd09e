"""A miniatures table, seen from above."""
