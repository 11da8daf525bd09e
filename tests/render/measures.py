"""Ways to measure an area chart."""

from itertools import combinations, pairwise

from render.geometry import Box

SHORTEST_BORDER = 20
"""In pixels. Anything less would not be seen as one."""


def overlaps(boxes):
    return [(one, other) for one, other in combinations(boxes, 2) if one.grown(-0.5).touches(other)]


def pixels_shared(atlas, lines):
    """In the panel that shows the most of them."""
    drawn = ((each, [[each(y, x) for x, y in line] for line in lines]) for each in atlas.projections.values())
    return max(
        sum(
            abs(end - start)
            for line in shown
            for start, end in pairwise(line)
            if each.frame.touches(Box.holding([start, end]).grown(1))
        )
        for each, shown in drawn
    )
