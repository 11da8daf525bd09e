"""America in Arms: where a fleet is bound must show nowhere, from the order that sends it until it arrives."""

from contextlib import closing
from functools import cache
from random import Random

import pytest

from engine.core import runner
from engine.core.audience import EVERYONE, SPECTATOR, Viewer
from engine.core.edits import default_answer
from engine.core.parsing import parse
from engine.games.america_in_arms.navy import crossing
from engine.games.america_in_arms.navy.turn import NavalTurn
from render import Renderer
from tests.conformance import secrecy
from tests.conformance.playthroughs import Case, played

GAME_ID = "america-in-arms"
CASE = Case(GAME_ID, "1812", ask=False, options_on=False)
FLEET = "british-fleet-1"
ZONES = ("Western Approaches", "Iberian Atlantic")
ENEMY = Viewer(seat="us")


@cache
def eve_of_sailing():
    return next(
        spot for spot in played(CASE).spots if spot.position.decision == NavalTurn(seats=("britain",), power="britain")
    )


def voyage(zone):
    """Each submission from the fleet's sailing to the last before it arrives, while everyone else stands by."""
    spot, chance = eve_of_sailing(), Random(0)
    dice, seat, position = secrecy.BlankSeals(spot), spot.seat, spot.position
    orders = [parse(spot.desk, f"send I fleet to {zone}")]
    while True:
        resolution = runner.submit(position, seat, orders, spot.standing, dice)
        dice.finish()
        position = resolution.position
        if not position.state.fleets[FLEET].crossing:
            return
        yield resolution
        seat = position.awaited[0]
        orders = default_answer(position.game, position.desk(seat, spot.standing[seat]), chance)


def shown_during(zone, viewer):
    for resolution in voyage(zone):
        yield [event for event in resolution.events if event.audience.includes(viewer)]
        yield list(secrecy.all_shown(secrecy.World(resolution.position, eve_of_sailing().standing), viewer))


@pytest.mark.parametrize("viewer", [SPECTATOR, ENEMY], ids=["public", "enemy"])
def test_no_report_scene_menu_or_computer_choice_depends_on_a_destination(viewer):
    """Unlike the general check, this one goes on past every disclosure."""
    one, other = (list(shown_during(zone, viewer)) for zone in ZONES)
    assert len(one) > 2
    assert one == other


def test_a_planted_leak_of_a_destination_is_caught(monkeypatch):
    honest = crossing.depart

    def depart(play, fleet, destination):
        honest(play, fleet, destination)
        play.tell(EVERYONE, "eastbound", destination, discloses=True)

    eve_of_sailing()
    monkeypatch.setattr(crossing, "depart", depart)
    one, other = (next(shown_during(zone, SPECTATOR)) for zone in ZONES)
    assert one != other


async def test_only_its_commanders_map_shows_a_destination(map_cache):
    with closing(Renderer(map_cache)) as renderer:

        async def look_alike(viewer):
            positions = [next(voyage(zone)).position for zone in ZONES]
            one, other = [await renderer.draw(CASE.game.scene(each.view(viewer), "Waiting")) for each in positions]
            return one == other

        assert await look_alike(ENEMY)
        assert not await look_alike(Viewer(seat="britain"))
