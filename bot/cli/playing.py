"""The commands that play and explain the games."""

import asyncio
import json
import secrets
import signal
import sys
import tempfile
import webbrowser
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.common import FIRST_GAME, GameArgument, OptionsOption, ScenarioOption, chosen_scenario, now, plain_errors
from bot.settings import Settings
from bot.terminal import simulate as simulation
from bot.terminal.hot_seat import COMPUTER, HUMAN, HotSeat
from bot.terminal.printer import Printer, print_markdown
from bot.terminal.verdict import describe_verdict
from engine.campaigns.choosing import choose_game, choose_options, choose_seat
from engine.campaigns.library import rulebook
from engine.campaigns.requests import DeniedError
from engine.campaigns.selfplay import players_of
from engine.campaigns.service import Service
from engine.campaigns.simulation import Series, Tally
from engine.core import verify as verification
from render import Renderer


def demo(
    game: GameArgument = FIRST_GAME,
    scenario: ScenarioOption = "",
    side: Annotated[str, typer.Option(help="The side that you play. Default: the first.")] = "",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The loopback port. Default: any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play the computer in a simulated Discord in your browser. Needs no token."""

    async def show() -> None:
        from bot.demo import demo

        rules = choose_game(game)
        loaded = chosen_scenario(rules, scenario)
        chosen = loaded.scenario
        seats = rules.seats_in(chosen, chosen.default_options)
        seat = choose_seat(seats, side) if side else seats[0]
        typer.echo("Setting up the campaign. The first map takes a few seconds.", err=True)
        async with demo(loaded, seat.id, Settings().map_cache, port) as page:
            typer.echo(
                f"You play {seat.name} against the computer, at\n{page.url}\nPress Ctrl-C to stop; nothing is kept."
            )
            if browser:
                await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()

    with plain_errors():
        if find_spec("simcord") is None:
            raise DeniedError('The demo needs an extra package. Use ./run demo, or in a clone: pip install ".[demo]"')
        asyncio.run(show())


def play(
    game: GameArgument,
    scenario: ScenarioOption = "",
    options: OptionsOption = "",
    players: Annotated[str, typer.Option(help="human or computer, in seat order; one name stands for all.")] = HUMAN,
    seed: Annotated[int | None, typer.Option(help="The same seed and lines give the same game.")] = None,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for maps.")] = Path("maps"),
    save: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Keep the campaign in this file, or resume it.")
    ] = None,
) -> None:
    """Play hot seat in the terminal. Reads order lines from standard input; `help` lists them."""

    async def run(database: Path) -> None:
        rules, console = choose_game(game), Console()
        chosen = chosen_scenario(rules, scenario).scenario
        switches = choose_options(chosen, options)
        seated = simulation.seat_names(rules.seats_in(chosen, switches), players, (HUMAN, COMPUTER))
        if HUMAN not in seated.values():
            raise DeniedError("--players needs a human in some seat. To watch the computer play itself, use simulate.")
        entropy = secrets.token_bytes if seed is None else Random(seed).randbytes
        renderer = Renderer(Settings().map_cache)
        service = await Service.open(database, now, entropy)
        try:
            table = HotSeat(service, Printer(console, renderer, out))
            await table.play(await table.open(rules, chosen, switches, seated), _read_line)
        finally:
            await service.close()
            renderer.close()

    with plain_errors(), tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(save or Path(folder) / "campaign.sqlite3"))


def simulate(
    game: GameArgument,
    scenario: ScenarioOption = "",
    options: OptionsOption = "",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[
        str, typer.Option(help="computer, random or a blunt strategy, in seat order; one name stands for all.")
    ] = COMPUTER,
    ask: Annotated[bool, typer.Option("--ask", help="Turn standing orders off.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Write the first game's report, maps and export here.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many games to play at once. Default: one a core.")
    ] = None,
) -> None:
    """Have the computer play itself, and count what happened."""
    with plain_errors():
        rules = choose_game(game)
        chosen = chosen_scenario(rules, scenario).scenario
        switches = choose_options(chosen, options)
        seated = simulation.seat_names(rules.seats_in(chosen, switches), players, list(players_of(rules)))
        series = Series(rules.id, chosen, tuple(switches), seated, seed, ask)
        tally = Tally(series.seats)
        with simulation.progress_bar() as bar:
            task = bar.add_task("", total=games)
            if out:
                first, moments, tally = series.play(0)
                simulation.write_out(first, moments, out, Settings().map_cache)
            for each in simulation.run(series, range(tally.games, games), jobs):
                tally.merge(each)
                bar.update(task, completed=tally.games)
    if as_json:
        typer.echo(json.dumps(tally.figures()))
    else:
        simulation.print_tally(rules, tally, Console())


def rules(
    game: GameArgument, key: Annotated[str, typer.Argument(help="One rule's key, or words to look for.")] = ""
) -> None:
    """Print a game's rulebook with its keys, or one rule."""
    with plain_errors():
        book = rulebook(choose_game(game).id)
        found = book.find(key) if key else list(book.rules.values())
        if not found:
            raise DeniedError(f"No rule fits that. The keys are: {', '.join(book.rules)}.")
    parts = [*([] if key else [book.preface]), *(f"**{rule.title}** (`{rule.key}`)\n\n{rule.text}" for rule in found)]
    print_markdown(Console(), "\n\n".join(parts))


def verify(file: Annotated[Path, typer.Argument(help="A campaign's export.")]) -> None:
    """Check an exported campaign's dice and seals. Exits with 0 only if all hold."""
    with plain_errors():
        verdict = verification.verify(file.read_bytes())
        if verdict.problem:
            raise DeniedError(f"FAILED. {verdict.problem}")
    typer.echo(describe_verdict(verdict))


def _read_line(prompt: str) -> str | None:
    """A script's lines are echoed, so that its transcript reads like a sitting at the keyboard."""
    # asyncio's own handler would hold Ctrl-C back until the line was ended.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        line = input(prompt)
    except (EOFError, KeyboardInterrupt):
        typer.echo()
        return None
    finally:
        signal.signal(signal.SIGINT, handler)
    if not sys.stdin.isatty():
        typer.echo(line)
    return line
