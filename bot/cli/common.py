"""What the commands share."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.settings import Settings
from engine.campaigns.choosing import choose_scenario
from engine.campaigns.library import GAMES, built_in_scenarios, load_built_in, load_path
from engine.campaigns.requests import DeniedError
from engine.campaigns.scenarios.loader import Loaded
from engine.campaigns.service import NewerDatabaseError
from engine.core.game import AnyGame
from engine.core.scenario import ScenarioError, explain

FIRST_GAME = next(iter(GAMES))

GameArgument = Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.", metavar="GAME")]
ScenarioOption = Annotated[
    str, typer.Option(help="A built-in scenario's name, or the path of your own, as a folder or a zip.")
]
OptionsOption = Annotated[str, typer.Option(help="Rule options, with commas between them.")]


def now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def plain_errors() -> Iterator[None]:
    """What the user can mend is told in a line or two, with no traceback."""
    try:
        yield
    except (DeniedError, ScenarioError, NewerDatabaseError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
    except sqlite3.DatabaseError as error:
        typer.echo(f"The database cannot be used: {error}", err=True)
        raise typer.Exit(1) from None
    except ValidationError as error:
        if error.title != Settings.__name__:
            raise
        typer.echo(f"A setting is wrong; see .env.example. {explain(error)}", err=True)
        raise typer.Exit(1) from None


def chosen_scenario(game: AnyGame, name: str) -> Loaded:
    """A built-in scenario's name wins over a folder of that name, which `./` tells apart."""
    path = Path(name)
    is_path = name != path.name or (path.exists() and name not in ("", *built_in_scenarios(game.id)))
    return load_path(game.id, path) if is_path else load_built_in(game.id, choose_scenario(game, name).key)
