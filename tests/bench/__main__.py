"""`./run bench` measures the bot's speed and memory, and kills it 200 times. It fails only if something is lost."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from importlib import import_module
from itertools import chain
from pathlib import Path

from tests.bench import figures, kills, saving
from tests.bench.stock import SCENARIOS, Originals

STORED = 10_000
DEADLINES = 200
WARS = 10
KILLS = 200
LONG_GAME = "modified-1812"
NO_CAIRO = (
    "The benchmark compares our maps with CairoSVG's, which needs the Cairo library. Install it and run this again:\n"
    "`sudo apt install libcairo2` on Debian or Ubuntu, or `brew install cairo` on macOS."
)
BEGAN = time.monotonic()


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one object, with each figure by its name")
    parser.add_argument("--quick", action="store_true", help="leave out the kills")
    arguments = parser.parse_args()
    try:
        import_module("cairosvg")
    except OSError:
        sys.exit(NO_CAIRO)
    with tempfile.TemporaryDirectory(prefix="sealed-orders-bench-") as folder:
        found = asyncio.run(measure(Path(folder)))
    if not arguments.quick:
        say(f"Killing the bot {KILLS} times")
        found |= kills.run(KILLS, 0)
    say("Done")
    found = figures.rounded(found)
    sys.stdout.write(f"{json.dumps(found, indent=2) if arguments.json else figures.table(found)}\n")
    if faults := figures.faults(found):
        sys.exit(f"These should be 0: {', '.join(faults)}")


async def measure(folder):
    from tests.bench import load, snapshots  # They need the benchmark's own packages.

    say("Drawing the bases, and timing snapshots")
    found = snapshots.measure(folder / "maps")
    say("Playing the campaigns that the rest are cloned from")
    source = folder / "originals.sqlite3"
    async with Originals(source) as originals:
        by_game = {game: await originals.turns(game, DEADLINES // len(SCENARIOS)) for game in SCENARIOS}
        fresh, aged = await originals.first_turn_twice(LONG_GAME, WARS)
    turns, dormant = list(chain(*zip(*by_game.values(), strict=True))), [each[0] for each in by_game.values()]
    say("Timing orders")
    found |= await saving.against_bare_commit(folder, source, by_game)
    found |= await saving.growth_with_campaigns(folder, source, turns, dormant, STORED)
    found |= await saving.growth_with_history(folder, source, fresh, aged)
    say(f"Serving {DEADLINES} deadlines and {load.ORDERS_A_SECOND} orders a second")
    return found | await load.measure(folder / "load", source, folder / "maps", turns, dormant, STORED)


def say(progress):
    sys.stderr.write(f"{time.monotonic() - BEGAN:4.0f} s  {progress}\n")


if __name__ == "__main__":
    main()
