"""Fleets: sailing, crossings, blockade and battle."""
