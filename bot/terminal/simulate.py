"""`simulate`: self-play."""

import asyncio
import gc
import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table

from bot.screens.text import event_lines
from engine.campaigns.library import own_rules
from engine.campaigns.requests import DeniedError
from engine.campaigns.selfplay import Moment, SelfPlay
from engine.campaigns.simulation import CONFIDENCE, DRAW, Series, Tally, export_of, interval
from engine.core.audience import SPECTATOR
from engine.core.game import AnyGame, Seat
from engine.core.prose import listed
from engine.core.scene import Scene
from render import Renderer

ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def seat_names(seats: Sequence[Seat], names: str, known: Sequence[str]) -> dict[str, str]:
    """Who plays each seat, from a list in seat order in which one name stands for all."""
    chosen = [name.strip().lower() for name in names.split(",")]
    chosen *= len(seats) if len(chosen) == 1 else 1
    if len(chosen) != len(seats) or not set(chosen) <= set(known):
        ids = listed(seat.id for seat in seats)
        raise DeniedError(f"--players takes {listed(known, 'or')}: one name for all seats, or one each for {ids}.")
    return {seat.id: name for seat, name in zip(seats, chosen, strict=True)}


def run(series: Series, numbers: range, jobs: int | None) -> Iterator[Tally]:
    """Each game's tally, in order, from as many processes as are asked for or else as there are cores."""
    workers = min(jobs or os.cpu_count() or 1, len(numbers))
    if workers <= 1:
        yield from map(series.tally, numbers)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), initializer=_prepare_worker)
    try:
        yield from pool.map(series.tally, numbers)
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    """Ctrl-C is for the parent to handle. Fewer searches for garbage save a tenth of the time."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)


def progress_bar() -> Progress:
    """On standard error, and only at a terminal."""
    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def write_out(play: SelfPlay, moments: Sequence[Moment], folder: Path, map_cache: Path) -> None:
    """The game's public report, a public map for each turn, and its export."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "export.json").write_text(export_of(play, moments).model_dump_json(indent=1), "utf-8")
    lines = [f"# {play.game.title}: {play.scenario.title}", "", "A self-play game, as the channel would see it."]
    maps = {}
    for turn, run in groupby(enumerate(moments), key=lambda pair: moments[max(pair[0] - 1, 0)].position.progress.turn):
        played = [moment for _, moment in run]
        public = [event for moment in played for event in moment.events if event.audience.is_public]
        lines += (f"{line}  " for line in event_lines(public, fold=False))
        position = played[-1].position
        for scene in play.game.scenes(position.view(SPECTATOR), position.status):
            name = "-".join(filter(None, (f"turn-{turn:02}", scene.name.lower()))) + ".jpg"
            maps[name] = scene
            lines += ["", f"![The map after turn {turn}]({name})"]
    (folder / "report.md").write_text("\n".join(lines) + "\n", "utf-8")
    asyncio.run(_draw(maps, folder, map_cache))


def print_tally(game: AnyGame, tally: Tally, console: Console) -> None:
    figures, lengths = tally.figures(), tally.lengths
    table = Table(show_header=False, box=None)
    table.add_column(no_wrap=True)
    table.add_row("Games", f"{tally.games}, of which {tally.finished} ended by the rules")
    for seat in tally.seats:
        table.add_row(f"Won by {seat.name}", _share(tally.outcomes[seat.id], tally.games))
    table.add_row("Drawn", _share(tally.outcomes[DRAW], tally.games))
    table.add_row(
        "Turns", f"mean {figures['mean_turns']}, median {median(lengths):g}, from {min(lengths)} to {max(lengths)}"
    )
    table.add_row("Submissions a side a turn", str(figures["submissions_per_side_turn"]))
    if tally.longest_thought:
        table.add_row("Computer's slowest decision", f"{tally.longest_thought:.2f} s")
    table.add_row("Orders given", _counts(tally.verbs))
    table.add_row("Rules applied", _counts(tally.rules))
    table.add_row("Rules never applied", ", ".join(sorted(set(own_rules(game.id)) - set(tally.rules))) or "none")
    console.print(table)


def _share(count: int, games: int) -> str:
    least, most = interval(count, games)
    return f"{count} ({count / games:.0%}; {CONFIDENCE:.0%} confidence interval {least:.0%} to {most:.0%})"


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{key} {count}" for key, count in sorted(counts.items()))


async def _draw(maps: dict[str, Scene], folder: Path, map_cache: Path) -> None:
    renderer = Renderer(map_cache)
    try:
        for name, scene in maps.items():
            picture = await renderer.draw(scene)
            await asyncio.to_thread((folder / name).write_bytes, picture.data)
    finally:
        renderer.close()
