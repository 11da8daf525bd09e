"""`python -m tests.frozen.freeze NAME` adds a folder of what this version stores: when a format or a step is new."""

import asyncio
import hashlib
import json
import lzma
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from engine.campaigns import dispatches, endings, founding, preferences, proof, seats
from engine.campaigns.clock import absence
from engine.campaigns.library import GAMES, built_in_scenarios, load_path
from engine.campaigns.referee import appeals
from engine.campaigns.scenarios import shelf
from engine.campaigns.scenarios.bundle import zipped
from engine.core.steps import Decision
from engine.store import copies
from tests.conformance.playthroughs import CASES, RareDecisions, played
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, GUILD, REFEREE, Club, person
from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.campaigns.test_table_battles import on_table, take_turn

FROZEN = Path(__file__).parent
ISLAND = FROZEN.parents[1] / "docs" / "gull-island"
SUBMISSIONS = 8


def saves_of(game):
    """The first position at each step of the conformance suite's games, or of a ruling in one, and the last of one."""
    saves, scenarios = {}, {}

    def keep(name, position, step=None):
        if name not in saves:
            position = position.copy()
            position.stack += [step] if step else []
            saves[name] = {"scenario": position.scenario.digest, "position": position.save()}
            scenarios[position.scenario.digest] = position.scenario.model_dump(mode="json")

    def watched(run):
        return lambda step, play: keep(step.name, play.position, step) or run(step, play)

    cases = [case for case in CASES if case.game_id == game.id]
    with ExitStack() as stack:
        for kind, run in [(kind, kind.run) for kind in game.steps if not issubclass(kind, Decision)]:
            stack.enter_context(patch.object(kind, "run", watched(run)))
        spots = [*(spot for case in cases for spot in played(case).spots), *RareDecisions(game.id).sample()]
    for spot in spots:
        keep(spot.position.decision.name + ", half answered" * bool(spot.position.progress.answers), spot.position)
    for spot in spots:
        edited = spot.position.copy()
        for step in edited.stack.pop().reopened(), *game.after_edits:
            keep(step.name, edited if step not in game.after_edits else spot.position, step)
    keep("the end", next(end for case in cases if (end := played(case).moments[-1].position).progress.result))
    return {"scenarios": scenarios, "saves": saves}


async def fill(club):
    """A campaign of each game, and each other thing that a database can hold. Returns the export of one."""
    clock = founding.read_timekeeping()
    for game in GAMES.values():
        scenario = built_in_scenarios(game.id)[game.default_scenario]
        options = scenario.default_options
        match = await club.started(ANN, BEN, game=game, scenario=scenario, options=options, clock=clock)
        for _ in range(SUBMISSIONS):
            await take_turn(match)
        await match.say((await match.awaited())[0], "suggest")
    await take_turn(await on_table(club))
    await (await club.lobby()).do(seats.take, ANN, "us")
    disputed = await club.at_war(referee=ANN, clock=clock)
    await disputed.say(BEN, "standing retreat never; pass; queue")
    await disputed.do(dispatches.send, ANN, "britain", "A truce?")
    await disputed.do(appeals.appeal, BEN, 1, "Is that right?")
    await disputed.do(seats.invite, BEN, person(CAT))
    await disputed.rule(ANN, "dice 6 6")
    upload = shelf.Upload.of(load_path("modified-1812", ISLAND))
    await shelf.shelve(club.service, club.request(REFEREE), founding.Venue(GUILD, 1), upload)
    await club.started(CAT, COMPUTER, scenario=upload.scenario, clock=clock)
    await absence.go(club.service, club.request(CAT), "10 days")
    await preferences.revise(club.service, ANN, quiet="22:00-08:00 Europe/London")
    finished = await club.at_war()
    await finished.send(ANN, "move Detroit to Amherstburg")
    await finished.rule(REFEREE, f"rollback to {await finished.latest() - 1} reopen")
    await club.settle()
    await finished.do(endings.concede, BEN)
    await finished.accept_result()
    return await finished.look(proof.export, ANN)


async def stored(path):
    async with Club(path) as club:
        export = await fill(club)
    copies.back_up(path, path.with_suffix(".copy"))
    return {
        "campaigns.sqlite3": path.with_suffix(".copy").read_bytes(),
        "export.json": export.model_dump_json().encode(),
    }


def main(name):
    folder = FROZEN / name
    with tempfile.TemporaryDirectory() as scratch:
        files = asyncio.run(stored(Path(scratch) / "campaigns.sqlite3"))
    for game in GAMES.values():
        files[f"{game.id}.json"] = json.dumps(saves_of(game)).encode()
        files[f"{game.id}.zip"] = zipped(Draft(game.id).files, game.id)
    folder.mkdir()
    with (FROZEN / "SHA256SUMS").open("a") as sums:
        for file, content in files.items():
            packed = folder / (file if file.endswith(".zip") else f"{file}.xz")
            packed.write_bytes(content if file.endswith(".zip") else lzma.compress(content))
            sums.write(f"{hashlib.sha256(packed.read_bytes()).hexdigest()}  {name}/{packed.name}\n")


if __name__ == "__main__":
    main(sys.argv[1])
