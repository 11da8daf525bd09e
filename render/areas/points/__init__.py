"""Regions that have no outline. Each is a point, joined to its neighbours by lines, in room that is found for it."""
