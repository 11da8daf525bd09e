from dataclasses import replace
from typing import get_args

import pytest

from engine.campaigns.library import GAMES, battle_model
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR
from engine.core.engagement import Arm, Body, Contingent, Engagement, Ground
from engine.core.position import Position, Result
from engine.core.scenario import Scenario, ScenarioError
from engine.core.table_top import INCH
from engine.games.madisons_war.board import read_board
from tests.engine.games.madisons_war.table import BRITAIN, GAME, US

WAR = GAMES[GAME]
MODEL = battle_model(GAME)
PLACES = ("York", "Kingston", "Detroit", "Burlington")
SMALL = (("regulars", 24), ("militia", 12))
MARKS_OF = {"farmland": "field", "woods": "woods", "river": "river", "shore": "water", "town": "building"}


def contingent(seat, bodies, name=None):
    return Contingent(
        seat=seat,
        bodies=[
            Body(id=f"{seat}/{number}", name=name or f"{arm} {number}", arm=arm, figures=figures)
            for number, (arm, figures) in enumerate(bodies, start=1)
        ],
    )


def meeting(attackers=SMALL, defenders=SMALL, *, ground="farmland", place="York", attacker=US, name=None):
    return Engagement(
        place=place,
        date="July 1812",
        ground=ground,
        attacker=contingent(attacker.value, attackers, name),
        defender=contingent(attacker.enemy.value, defenders, name),
    )


def laid_out(engagement):
    """Staging refuses units that overlap, stand in water or off the table, or share a name."""
    scenario = Scenario.model_validate_json(WAR.stage(MODEL, engagement).model_dump_json())
    return Position(WAR, scenario, WAR.set_up(scenario, ())[0], [])


@pytest.mark.parametrize("ground", get_args(Ground))
def test_every_layout_suits_its_ground_and_has_room_for_a_full_table(ground):
    full = [("regulars", 32)] * 10 + [("warriors", 32)] * 5
    boards = [read_board(laid_out(meeting(full, full, ground=ground, place=each)).scenario) for each in PLACES]
    assert len({board.terrain for board in boards}) == 4, "two layouts, each either way round"
    assert {board.battle.width for board in boards} == {60 * INCH}
    assert all(MARKS_OF[ground] in {feature.kind for feature in board.terrain} for board in boards)


@pytest.mark.parametrize("ground", get_args(Ground))
@pytest.mark.parametrize("figures", [1, 40, 200, 1000])
def test_any_army_is_drawn_up_whole_on_any_ground(ground, figures):
    army = [(arm, figures) for arm in get_args(Arm)]
    engagement = meeting(army, army[:2], ground=ground, attacker=BRITAIN)
    position = laid_out(engagement)
    view = position.view(SPECTATOR)
    assert [sum(unit.figures for unit in view.army(side)) for side in (BRITAIN, US)] == [4 * figures, 2 * figures]
    fronts = min(unit.stand.y for unit in view.army(BRITAIN)), max(unit.stand.y for unit in view.army(US))
    assert fronts[0] - fronts[1] == 20 * INCH
    assert (view.board.objectives["field"].y, view.holders) == (fronts[1], {"field": US})
    assert set(WAR.aftermath(position, engagement).survivors.values()) == {figures}


def test_an_army_that_no_table_could_hold_is_refused():
    with pytest.raises(ScenarioError, match="Settle the battle by dice"):
        WAR.stage(MODEL, meeting([("regulars", 20_000)]))


@pytest.mark.rule("madisons-war", "campaign-battle")
def test_a_body_is_one_unit_up_to_32_figures_and_then_equal_shares(table):
    table.position = laid_out(meeting([("regulars", 32), ("militia", 33), ("cavalry", 8), ("warriors", 16)]))
    assert "drawn up as units" in table.run(table.first_step).public
    assert sorted((unit.troops, unit.figures, unit.formation) for unit in table.view().army(US)) == [
        ("cavalry", 8, "line"),
        ("militia", 16, "line"),
        ("militia", 17, "line"),
        ("natives", 16, "mass"),
        ("regular", 32, "line"),
    ]


@pytest.mark.parametrize("name", ["A", "north", "D7", "Scott", "Foot, and horse", "the position", "🙂", "x" * 80])
def test_units_get_names_that_can_be_ordered_whatever_the_campaign_calls_them(table, name):
    table.position = laid_out(meeting(name=name))
    table.run(table.first_step)
    for unit in table.view().army(US):
        assert table.desk(US, f"{unit.name} advance 2").draft[0].units == (unit.id,)


def test_survivors_go_back_to_their_bodies_with_those_who_ran():
    engagement = meeting([("regulars", 60), ("militia", 12)])
    position = laid_out(engagement)
    state = position.state
    state.put(replace(state.units["us-1"], figures=21))
    state.remove(replace(state.units["us-2"], figures=9))
    state.remove(replace(state.units["us-3"], figures=0))
    assert WAR.aftermath(position, engagement).survivors == {"us/1": 30, "us/2": 0, "britain/1": 24, "britain/2": 12}


@pytest.mark.parametrize(("winners", "holder"), [((US,), US), ((BRITAIN,), BRITAIN), ((), BRITAIN)])
def test_only_a_win_gives_the_attacker_the_field(winners, holder):
    position = laid_out(meeting())
    position.progress.result = Result(winners=winners, reason="Agreed")
    assert WAR.aftermath(position, meeting()).holder == holder


@pytest.mark.parametrize("ground", get_args(Ground))
def test_the_computer_takes_any_ground_with_four_to_one(ground):
    engagement = meeting([("regulars", 24)] * 3, [("militia", 18)], ground=ground)
    players = dict.fromkeys(("us", "britain"), WAR.choose)
    *_, last = SelfPlay(WAR, WAR.stage(MODEL, engagement), players, 0)
    assert WAR.aftermath(last.position, engagement).holder == US
