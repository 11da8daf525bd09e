"""`simulate`: self-play."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bot.screens.text import event_lines
from engine.campaigns.requests import DeniedError
from engine.campaigns.selfplay import Moment, SelfPlay, players_of
from engine.campaigns.simulation import Tally, export_of
from engine.core.audience import SPECTATOR
from engine.core.game import AnyGame, Seat
from engine.core.prose import listed
from engine.core.scenario import Scenario
from engine.core.scene import Scene
from render import Renderer


def seat_names(seats: Sequence[Seat], names: str, known: Sequence[str]) -> dict[str, str]:
    """Who plays each seat, from a list in seat order in which one name stands for all."""
    chosen = [name.strip().lower() for name in names.split(",")]
    chosen *= len(seats) if len(chosen) == 1 else 1
    if len(chosen) != len(seats) or not set(chosen) <= set(known):
        ids = listed(seat.id for seat in seats)
        raise DeniedError(f"--players takes {listed(known, 'or')}: one name for all seats, or one each for {ids}.")
    return {seat.id: name for seat, name in zip(seats, chosen, strict=True)}


def games(
    game: AnyGame, scenario: Scenario, options: Sequence[str], players: str, seed: int, count: int, ask: bool
) -> Iterator[SelfPlay]:
    known = players_of(game)
    seated = {
        seat: known[name] for seat, name in seat_names(game.seats_in(scenario, options), players, list(known)).items()
    }
    return (SelfPlay(game, scenario, seated, f"{seed}/{number}", options=options, ask=ask) for number in range(count))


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


def print_tally(tally: Tally, console: Console) -> None:
    figures = tally.figures()
    table = Table(show_header=False, box=None)
    table.add_row("Games", f"{tally.games}, of which {tally.finished} ended by the rules")
    for seat in tally.seats:
        table.add_row(f"Won by {seat.name}", str(tally.outcomes[seat.id]))
    table.add_row("Drawn", str(tally.outcomes["draw"]))
    table.add_row("Mean turns", str(figures["mean_turns"]))
    table.add_row("Submissions a side a turn", str(figures["submissions_per_side_turn"]))
    table.add_row("Rules applied", ", ".join(f"{key} {count}" for key, count in sorted(tally.rules.items())))
    console.print(table)


async def _draw(maps: dict[str, Scene], folder: Path, map_cache: Path) -> None:
    renderer = Renderer(map_cache)
    try:
        for name, scene in maps.items():
            picture = await renderer.draw(scene)
            await asyncio.to_thread((folder / name).write_bytes, picture.data)
    finally:
        renderer.close()
