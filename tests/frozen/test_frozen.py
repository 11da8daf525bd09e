import hashlib
import json
import lzma
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.campaigns import lookups, proof
from engine.campaigns.library import GAMES
from engine.campaigns.outlook import Status
from engine.campaigns.scenarios import shelf
from engine.campaigns.scenarios.bundle import from_zip
from engine.campaigns.scenarios.loader import load as load_scenario
from engine.core import runner
from engine.core.audience import UMPIRE
from engine.core.ledger import Dealer
from engine.core.position import load
from engine.core.scenario import Scenario
from engine.core.standing import Standing
from engine.core.verify import verify
from render.base_cache import BaseCache
from render.picture import compose
from tests.engine.campaigns.club import ANN, GUILD, REFEREE, Club, Match

FROZEN = Path(__file__).parent
FOLDERS = sorted(file.parent.name for file in FROZEN.glob("*/campaigns.sqlite3.xz"))
GROWING = ("revisions", "reports", "ledger", "secret_rolls", "seals", "messages", "shelf")

every_folder = pytest.mark.parametrize("folder", FOLDERS)
every_game = pytest.mark.parametrize("game_id", GAMES)


class LaterDealer(Dealer):
    """A save's seals are in its campaign's ledger, which these do without."""

    def open(self, number):
        pass


def thawed(folder, name):
    return lzma.decompress((FROZEN / folder / f"{name}.xz").read_bytes())


@cache
def positions(folder, game_id):
    frozen = json.loads(thawed(folder, f"{game_id}.json"))
    scenarios = {digest: Scenario.model_validate(scenario) for digest, scenario in frozen["scenarios"].items()}
    return {
        name: load(GAMES[game_id], scenarios[save["scenario"]], save["position"])
        for name, save in frozen["saves"].items()
    }


def test_nothing_frozen_has_been_changed_or_dropped():
    sums = dict(line.split()[::-1] for line in (FROZEN / "SHA256SUMS").read_text().splitlines())
    files = [file for folder in FOLDERS for file in (FROZEN / folder).iterdir()]
    assert FOLDERS
    assert {f"{file.parent.name}/{file.name}": hashlib.sha256(file.read_bytes()).hexdigest() for file in files} == sums


@every_game
def test_every_step_has_a_frozen_save(game_id):
    frozen = {each.stack[-1].name for folder in FOLDERS for each in positions(folder, game_id).values() if each.stack}
    assert {step.name for step in GAMES[game_id].steps} <= frozen


@every_folder
@every_game
def test_every_save_opens_is_drawn_and_plays_on(folder, game_id, map_cache):
    """A save that does not rest at a decision is drawn once it has run on to one."""
    game, bases, drawn = GAMES[game_id], BaseCache(map_cache), set()
    for name, position in positions(folder, game_id).items():
        standing = {seat.id: Standing() for seat in game.seats}
        dice = LaterDealer.for_new_campaign(Random(name).randbytes)
        if not position.decision:
            position = runner.advance(position, standing, dice).position
        scene = game.scene(position.view(UMPIRE), position.status)
        if (resting := position.decision and position.decision.name) not in drawn:
            drawn.add(resting)
            assert compose(scene, bases.base(scene.chart), ()).getbbox(), name
        if not position.progress.result:
            seat = position.awaited[0]
            orders = game.choose(position.desk(seat, standing[seat]), Random(0))
            assert runner.submit(position, seat, orders, standing, dice).position.save() != position.save(), name


@every_folder
@every_game
def test_an_exported_scenario_still_loads(folder, game_id):
    loaded = load_scenario(from_zip((FROZEN / folder / f"{game_id}.zip").read_bytes()), "frozen")
    assert (loaded.game.id, loaded.notes) == (game_id, ())


@every_folder
def test_an_exported_campaign_still_verifies(folder):
    verdict = verify(thawed(folder, "export.json"))
    assert (verdict.problem, verdict.rolls > 0, verdict.opened_seals > 0) == (None, True, True)


@every_folder
async def test_the_database_opens_whole_and_every_campaign_in_it_plays_on(folder, tmp_path):
    club = Club(tmp_path / "campaigns.sqlite3", seed=1)
    club.path.write_bytes(thawed(folder, "campaigns.sqlite3"))
    club.skip_requests(1_000_000)
    before = club.dump()
    async with club:
        opened = club.dump()
        assert {table: len(opened[table]) for table in GROWING} == {table: len(before[table]) for table in GROWING}
        cards = await lookups.cards_of_guild(club.service, GUILD)
        assert {card.game.id for card in cards} >= {file.stem for file in (FROZEN / folder).glob("*.zip")}
        assert {card.status for card in cards} == {Status.LOBBY, Status.RUNNING, Status.FINISHED}
        for card in cards:
            match = Match(club, card.id)
            assert len(await match.reports(ANN)) == card.reports
            if card.status is Status.RUNNING:
                assert (await match.look(lookups.outlook)).scenes()
                await match.send((await match.awaited())[0], "suggest")
            assert verify((await match.look(proof.export, ANN)).model_dump_json()).problem is None
        await club.wait(days=4)
        waiting = [parcel.letter for card in cards for parcel in await club.service.reader.outbox(card.id)]
        assert {(letter.kind, letter.user) for letter in waiting} <= {("reminder", ANN)}  # She has quiet hours.
        _, island = await shelf.scenario_for(club.service, REFEREE, GUILD, "", "gull-island")
        assert list(island.backdrops) == ["island.png"]
