"""The commands for whoever hosts the bot."""

import asyncio
import secrets
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import now, plain_errors
from bot.settings import Settings
from engine.campaigns import backups, erasure
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import Service
from engine.core.prose import counted, listed


def serve() -> None:
    """Run the bot on Discord, with settings from the environment or .env."""
    from bot.serve import NEEDS_THE_HOST, CannotServeError, serve

    with plain_errors():
        try:
            asyncio.run(serve(Settings(), typer.echo))
        except CannotServeError as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(NEEDS_THE_HOST) from None


def doctor(
    offline: Annotated[bool, typer.Option("--offline", help="Do not ask Discord about the token.")] = False,
) -> None:
    """Check the settings, the token, the database and the deliveries. Exits with 0 only if all are in order."""
    from bot.doctor import findings

    async def examine() -> bool:
        is_well = True
        async for finding in findings(Settings(), offline):
            typer.echo(f"{'PROBLEM' if finding.is_fault else 'ok':8}{finding.subject}: {finding.text}")
            is_well &= not finding.is_fault
        return is_well

    with plain_errors():
        is_well = asyncio.run(examine())
    raise typer.Exit(0 if is_well else 1)


def backup(file: Annotated[Path, typer.Argument(help="A new file, or an earlier backup to replace.")]) -> None:
    """Copy the database to one file. The bot may be running."""
    with plain_errors():
        backups.back_up(Settings().database, file)
    typer.echo(f"The backup is in {file}. It holds every secret, so keep it to yourself.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Go back to a backup, with the bot stopped. Every open campaign is told, and gets fresh dice."""
    with plain_errors():
        restored = asyncio.run(backups.restore(file, Settings().database, now, secrets.token_bytes))
    typer.echo(f"Restored. {counted(restored.told, 'open campaign')} will be told when you start the bot.")
    if restored.lost:
        typer.echo(
            f"Opened after the backup, and so gone: {listed(f'#{each}' for each in restored.lost)}. Tell their players."
        )
    if restored.set_aside:
        typer.echo(f"The database that was replaced is kept as {restored.set_aside}")


def forget(user_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1, help="A Discord user's id.")]) -> None:
    """Remove a user from the database at their request, as /forget-me does. The bot may be running."""

    async def run(database: Path) -> int:
        service = await Service.open(database, now, secrets.token_bytes)
        try:
            return await erasure.forget(service, user_id)
        finally:
            await service.close()

    with plain_errors():
        database = Settings().database
        if not database.is_file():
            raise DeniedError(f"There is no database at {database}.")
        campaigns = asyncio.run(run(database))
    typer.echo(f"That user is forgotten. They were in {counted(campaigns, 'campaign')}.")
