from itertools import product
from random import Random

from render.chits.room import Steps
from render.geometry import Box, Point


def test_the_free_steps_are_those_that_trying_each_would_find_nearest_first():
    chance, steps, inside = Random(0), Steps((12, 3)), Box(0, 0, 60, 60)
    every = sorted(product(range(-12, 13, 3), repeat=2), key=lambda step: (abs(Point(*step)), step))
    for _ in range(100):
        start, *obstacles = (Box.around(Point(chance.randrange(60), chance.randrange(60)), 12, 8) for _ in range(6))
        moved = (start.moved(Point(*step)) for step in every)
        free = [box for box in moved if inside.holds(box) and not any(map(box.touches, obstacles))]
        assert list(steps.free(start, inside, obstacles)) == free
