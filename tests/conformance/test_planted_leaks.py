"""The secrecy test is only worth having if it fails when it should. Each leak here is planted in Modified 1812."""

from dataclasses import replace
from random import Random

import pytest

from engine.core.audience import EVERYONE, SPECTATOR, Viewer
from engine.core.position import Position
from engine.games.modified_1812 import standing
from engine.games.modified_1812.game import Modified1812
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.replacements import ChooseReplacement
from engine.kit.sides import Side
from tests.conformance import secrecy
from tests.conformance.adapters import adapter_for
from tests.conformance.playthroughs import CASES, Case, played

GAME_ID = Modified1812.id
ASKING = Case(GAME_ID, "whole-war", ask=True, options_on=False)
STANDING = replace(ASKING, ask=False)

SECRETS = {
    "kinds": lambda army: sorted(block.kind for block in army.blocks),
    "strengths": lambda army: sum(block.pips for block in army.blocks),
    "full strengths": lambda army: sum(block.full for block in army.blocks),
    "letters": lambda army: sorted((block.tag, block.town) for block in army.blocks),
    "list order": lambda army: [block.town for block in army.blocks],
    "pool": lambda army: sum(recruit.pips for recruit in army.pool),
    "planned moves": lambda army: [move.destination for move in army.intent.moves],
    "retreat rules": lambda army: army.intent.retreat_policies,
}

either_viewer = pytest.mark.parametrize("viewer", [SPECTATOR, Viewer(seat=Side.US)], ids=["public", "enemy"])


def run(check, spots, viewer):
    chance = Random(0)
    for spot in spots:
        check(spot, viewer, chance)


def plant_in_view(monkeypatch, secret):
    honest = Position.view

    def view(position, viewer):
        seen = honest(position, viewer)
        return replace(seen, options=seen.options | {str(secret(position))})

    monkeypatch.setattr(Position, "view", view)


def plant_in_british_turn(monkeypatch, leak):
    honest = PlayerTurn.resolve

    def resolve(decision, play, desks):
        honest(decision, play, desks)
        if desks[0].seat == Side.BRITAIN:
            leak(play, desks[0])

    monkeypatch.setattr(PlayerTurn, "resolve", resolve)


def turns(case):
    """Call this before planting a leak, so that the shared game is played without it."""
    return [spot for spot in played(case).spots if isinstance(spot.position.decision, PlayerTurn)]


@either_viewer
@pytest.mark.parametrize("secret", SECRETS.values(), ids=list(SECRETS))
def test_a_leak_in_a_view_is_caught(monkeypatch, secret, viewer):
    spots = turns(ASKING)
    plant_in_view(monkeypatch, lambda position: secret(position.state.armies[Side.BRITAIN]))
    with pytest.raises(secrecy.LeakError, match=r"^the view"):
        run(secrecy.check_present, spots, viewer)


def test_a_leak_of_a_sealed_answer_is_caught(monkeypatch):
    spots = [spot for case in CASES if case.game_id == ASKING.game_id for spot in played(case).spots]
    plant_in_view(monkeypatch, lambda position: position.progress.answers)
    with pytest.raises(secrecy.LeakError, match=r"^the view"):
        run(secrecy.check_present, [spot for spot in spots if spot.position.progress.answers], SPECTATOR)


@either_viewer
def test_a_leak_in_an_event_is_caught(monkeypatch, viewer):
    def boast(play, desk):
        play.tell(EVERYONE, "player-turn", f"Britain has {sum(block.pips for block in desk.view.blocks)} pips.")

    spots = turns(ASKING)
    plant_in_british_turn(monkeypatch, boast)
    with pytest.raises(secrecy.LeakError, match=r"(?s)^an event.*Britain has \d+ pips"):
        run(secrecy.check_sequel, spots, viewer)


@either_viewer
def test_a_leak_of_a_standing_order_is_caught(monkeypatch, viewer):
    def boast(play, desk):
        play.tell(EVERYONE, "player-turn", f"Britain is {desk.standing.policy(standing.RETREAT).id}.")

    spots = turns(STANDING)
    plant_in_british_turn(monkeypatch, boast)
    with pytest.raises(secrecy.LeakError, match=r"(?s)^an event.*Britain is steady"):
        run(secrecy.check_sequel, spots, viewer)


@either_viewer
def test_asking_only_a_side_that_has_a_secret_choice_is_caught(monkeypatch, viewer):
    def ask_if_weakened(play, desk):
        play.position.stack.clear()
        weakened = any(block.is_weakened for block in desk.view.blocks)
        play.then((ChooseReplacement if weakened else PlayerTurn)(seats=(desk.seat,)))

    spots = [replace(spot, sequel=spot.sequel[:1]) for spot in turns(ASKING)]
    plant_in_british_turn(monkeypatch, ask_if_weakened)
    with pytest.raises(secrecy.LeakError, match=r"^who is asked"):
        run(secrecy.check_sequel, spots, viewer)


def test_a_scramble_that_changes_nothing_is_caught(monkeypatch):
    monkeypatch.setattr(adapter_for(ASKING.game), "scramble", lambda position, seat, chance: None)
    with pytest.raises(AssertionError, match="changed nothing"):
        run(secrecy.check_present, turns(ASKING), SPECTATOR)
