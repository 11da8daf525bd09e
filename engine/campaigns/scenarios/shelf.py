"""A server's own scenarios. A campaign takes a copy of its scenario, so nothing here can change one."""

import asyncio
from dataclasses import dataclass

from engine.campaigns import founding
from engine.campaigns.choosing import choose, choose_scenario
from engine.campaigns.library import GAMES, built_in_scenarios, load_built_in
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.bundle import from_zip, zipped
from engine.campaigns.scenarios.export import exported, with_semicolons
from engine.campaigns.scenarios.loader import Loaded
from engine.campaigns.scenarios.sources import built_in_names
from engine.campaigns.service import Service
from engine.core.cells import LONGEST_NAME, slug
from engine.core.game import AnyGame
from engine.core.names import Choice
from engine.core.scenario import Scenario
from engine.store.records import Shelved

__all__ = ["Shelved"]


@dataclass(frozen=True)
class Upload:
    """A scenario that has passed its checks."""

    game_id: str
    scenario: Scenario
    archive: bytes
    """Its export."""
    has_secrets: bool

    @classmethod
    def of(cls, loaded: Loaded) -> "Upload":
        """It goes by its title. Its set-up is a secret if the rules hide it and no built-in scenario has the same."""
        game, key = loaded.game, slug(loaded.scenario.title)[:LONGEST_NAME].strip("-") or "scenario"
        key = f"our-{key}" if any(key in built_in_names(each) for each in GAMES) else key
        has_secrets = any(
            all(file.rows(loaded.scenario) != file.rows(public) for public in built_in_scenarios(game.id).values())
            for file in game.files
            if file.secret
        )
        return cls(game.id, loaded.scenario.model_copy(update={"key": key}), zipped(exported(loaded), key), has_secrets)


async def shelve(
    service: Service, request: Request, venue: founding.Venue, upload: Upload, shared: bool = False
) -> tuple[Shelved, bool]:
    """Keep a scenario, in place of the uploader's own of the same title. Says whether there was one."""
    scenario = upload.scenario
    entry = Shelved(
        key=scenario.key,
        game=upload.game_id,
        title=scenario.title,
        owner=request.user_id,
        owner_name=request.user_name,
        secret=upload.has_secrets and not shared,
    )
    async with service.answering(request) as writer:
        await founding.require_role(writer, request, venue)
        shelf = {each.key: each for each in await writer.shelf(venue.guild_id)}
        earlier = shelf.get(entry.key)
        if earlier and earlier.owner != request.user_id:
            raise DeniedError("Someone else has a scenario of that title here. Change `title` in scenario.toml.")
        if not earlier and len(shelf) >= limits.SCENARIOS_A_SERVER:
            raise DeniedError(
                f"This server has {limits.SCENARIOS_A_SERVER} scenarios, which is the most. "
                "Remove one with `/scenario delete`."
            )
        await writer.shelve(venue.guild_id, entry, scenario, upload.archive)
    return entry, earlier is not None


async def remove(service: Service, request: Request, guild_id: int, name: str) -> tuple[Shelved, bytes | None]:
    """Hands back its export, so that nothing is lost, unless that is another's secret."""
    async with service.answering(request) as writer:
        entry = _named(await writer.shelf(guild_id), name)
        if request.user_id != entry.owner and request.manages_guild != guild_id:
            raise DeniedError("Only whoever uploaded a scenario, or someone with Manage Server, can delete it.")
        archive = await writer.shelved_archive(guild_id, entry.key)
        await writer.unshelve(guild_id, entry.key)
    return entry, archive if entry.is_open_to(request.user_id) else None


async def entries(service: Service, guild_id: int | None, game_id: str = "") -> list[Shelved]:
    shelf = await service.reader.shelf(guild_id) if guild_id else []
    return [entry for entry in shelf if game_id in ("", entry.game)]


async def scenario_for(
    service: Service, user_id: int, guild_id: int | None, game_id: str, name: str
) -> tuple[AnyGame, Scenario]:
    """One of the server's own, which needs no game to be named, or else a built-in one."""
    entry = await _own(service, user_id, guild_id, game_id, name)
    if entry and (scenario := await service.reader.shelved_scenario(guild_id or 0, entry.key)):
        return GAMES[entry.game], scenario
    game = GAMES.get(game_id) or next(iter(GAMES.values()))
    return game, choose_scenario(game, name)


async def export(
    service: Service, user_id: int, guild_id: int | None, game_id: str, name: str, semicolons: bool
) -> tuple[str, bytes]:
    """A scenario's key, and a zip of its files."""
    game, scenario = await scenario_for(service, user_id, guild_id, game_id, name)
    archive = await service.reader.shelved_archive(guild_id or 0, scenario.key)

    def packed() -> bytes:
        files = from_zip(archive) if archive else exported(load_built_in(game.id, scenario.key))
        return zipped(with_semicolons(files), scenario.key) if semicolons else archive or zipped(files, scenario.key)

    return scenario.key, await asyncio.to_thread(packed)


async def _own(service: Service, user_id: int, guild_id: int | None, game_id: str, name: str) -> Shelved | None:
    """Whoever opens a campaign may see all of it as its referee, so a secret set-up is for its owner alone to open."""
    entry = next(
        (each for each in await entries(service, guild_id) if slug(name) in (each.key, slug(each.title))), None
    )
    if entry is None or (slug(name) != entry.key and any(slug(name) in built_in_names(each) for each in GAMES)):
        return None
    if game_id not in ("", entry.game):
        raise DeniedError(f"That scenario is for {GAMES[entry.game].title}. Pick that game, or leave the game out.")
    if not entry.is_open_to(user_id):
        raise DeniedError(
            "That scenario has a secret set-up, so only whoever uploaded it can open or export it. "
            "`/scenario list` says who that is."
        )
    return entry


def _named(shelf: list[Shelved], name: str) -> Shelved:
    by_key = {entry.key: entry for entry in shelf}
    choices = [Choice(entry.key, entry.key, (entry.title,)) for entry in shelf]
    return by_key.get(name) or by_key[choose(name, choices, "one of this server's scenarios").id]
