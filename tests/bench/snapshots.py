"""Our snapshots beside those of the `diplomacy` package and CairoSVG.

Each of our pictures is of a position that has not been drawn before, so no cache holds it or its arrangement. The base
is in memory, and so are the sprites that the turns before it have left, as in a bot that has been running.
"""

import io
import math
import time
from collections import defaultdict
from random import Random
from statistics import median

import cairosvg
import diplomacy
from PIL import Image

from engine.campaigns.library import GAMES, load_built_in
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import Viewer
from render.base_cache import BaseCache
from render.picture import compose, take_picture
from tests.bench.stock import SCENARIOS

SAMPLES = 9
WARM_UP = 30
THEIR_SHAPE = 1835 / 1360
THEIR_PHASES = 12


def measure(map_cache):
    """This leaves every game's bases in `map_cache`."""
    bases, theirs, by_picture = BaseCache(map_cache), _their_mid_game(), {}
    _their_picture(theirs, 10**6)
    for game in SCENARIOS:
        samples = defaultdict(list)
        for name, ours, png, size, pixels in our_pictures(game, bases):
            samples[name].append((ours, png, _timed(_their_picture, theirs, pixels)[0], size))
        for name, taken in samples.items():
            *times, sizes = zip(*taken, strict=True)
            by_picture[name] = (*map(median, times), max(sizes))
    ours, _, baseline, _ = min(by_picture.values(), key=lambda each: each[2] / each[0])
    return {
        "snapshot_speedup": baseline / ours,
        "snapshot_speedup_png": min(baseline / png for _, png, baseline, _ in by_picture.values()),
        "snapshot_bytes": max(size for *_, size in by_picture.values()),
        "snapshot_ms": 1000 * ours,
        "snapshot_baseline_ms": 1000 * baseline,
        "snapshot_speedup_by_picture": {name: each[2] / each[0] for name, each in by_picture.items()},
        "snapshot_ms_by_picture": {name: 1000 * each[0] for name, each in by_picture.items()},
    }


def our_pictures(game, bases):
    """For each: its name, its seconds from the position to a JPEG and to a PNG, the JPEG's bytes, and its pixels."""
    earlier, later = mid_game(game)
    drawn, counts = [scene for position in earlier for scene in scenes_of(position)], defaultdict(int)
    for scene in drawn:
        take_picture(scene, bases.base(scene.chart), ())
    for position in later:
        describing, scenes = _timed(scenes_of, position)
        for scene in scenes:
            if counts[scene.name] < SAMPLES and not any(map(scene.looks_like, drawn)):
                drawn.append(scene)
                counts[scene.name] += 1
                drawing, png, jpeg, pixels = _both_ways(scene, bases)
                yield f"{game} {scene.name}".strip(), describing + drawing, describing + png, len(jpeg), pixels


def mid_game(game_id):
    """The last positions before the middle of a seeded game, and those from there on."""
    game, scenario = GAMES[game_id], load_built_in(game_id, SCENARIOS[game_id]).scenario
    players = {seat.id: game.choose for seat in game.seats_in(scenario, scenario.default_options)}
    positions = [moment.position for moment in SelfPlay(game, scenario, players, seed=0)][:-1]
    first = (len(positions) - SAMPLES) // 2
    return positions[max(0, first - WARM_UP) : first], positions[first:]


def scenes_of(position):
    return position.game.scenes(position.view(Viewer(seat=position.awaited[0])), position.status, None)


def _both_ways(scene, bases):
    """Composing it again is quicker, so the PNG is charged with the difference that the first time made."""

    def snapshot():
        return take_picture(scene, bases.base(scene.chart), ())

    (first, picture), (again, _) = _timed(snapshot), _timed(snapshot)
    png, _ = _timed(lambda: compose(scene, bases.base(scene.chart), ()).save(io.BytesIO(), "PNG", compress_level=1))
    return first, png + max(0, first - again), picture.data, math.prod(Image.open(io.BytesIO(picture.data)).size)


def _their_mid_game():
    """After seeded random orders, with those of the next phase on the board as arrows."""
    game, chance = diplomacy.Game(), Random(0)
    while True:
        possible = game.get_all_possible_orders()
        for power, places in game.get_orderable_locations().items():
            game.set_orders(power, [chance.choice(sorted(possible[place])) for place in places if possible[place]])
        if len(game.order_history) >= THEIR_PHASES and game.phase_type == "M":
            return game
        game.process()


def _their_picture(game, pixels):
    width = round(math.sqrt(pixels * THEIR_SHAPE))
    return cairosvg.svg2png(game.render().encode(), output_width=width, output_height=round(pixels / width))


def _timed(work, *arguments):
    start = time.perf_counter()
    outcome = work(*arguments)
    return time.perf_counter() - start, outcome
