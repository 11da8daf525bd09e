"""`scenario`: making and checking a group's own."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import GameArgument, ScenarioOption, chosen_scenario, plain_errors
from bot.terminal import scenarios
from engine.campaigns.choosing import choose_game
from engine.campaigns.scenarios.export import exported, with_semicolons


def export_scenario(
    game: GameArgument,
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.", metavar="DIR")],
    scenario: ScenarioOption = "",
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="For a spreadsheet that writes decimals with a comma.")
    ] = False,
) -> None:
    """Write a scenario out whole, as files that you can change."""
    with plain_errors():
        files = exported(chosen_scenario(choose_game(game), scenario))
        scenarios.write_export(with_semicolons(files) if semicolons else files, folder)
    typer.echo(f"The scenario is in {folder}. Begin with guide.md, and try your changes with: scenario check {folder}")


def check_scenario(
    path: Annotated[Path, typer.Argument(help="A scenario's folder, or a zip of it.")],
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for its map.")] = Path("maps"),
) -> None:
    """List a scenario's problems, or else play a few quick games and draw its map. Exits with 0 only if sound."""
    with plain_errors():
        for line in scenarios.check(path, out):
            typer.echo(line)
