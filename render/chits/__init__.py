"""Maps for cardboard counters: towns, hexes and holding boxes."""
