"""The lake fleets."""
