"""Where outlines touch. Neighbours share their points exactly, so the borders are found from the shapes themselves."""

from collections import defaultdict
from functools import lru_cache
from itertools import groupby, pairwise

from render.geography import shapes

Degrees = tuple[float, float]
"""Longitude and latitude."""


@lru_cache(maxsize=4)
def frontiers(outlines: str) -> dict[frozenset[str], list[list[Degrees]]]:
    """The lines along which each pair of regions touch."""
    rings = [(name, ring) for name, polygon in shapes(outlines) for ring in polygon] if outlines else []
    sides = defaultdict(set)
    for name, ring in rings:
        for edge in pairwise(ring):
            sides[frozenset(edge)].add(name)
    found = defaultdict(list)
    for name, ring in rings:
        for pair, run in groupby(pairwise(ring), key=lambda edge: frozenset(sides[frozenset(edge)])):
            if len(pair) > 1 and name == min(pair):
                edges = list(run)
                found[pair].append([edges[0][0], *(end for _, end in edges)])
    return dict(found)
