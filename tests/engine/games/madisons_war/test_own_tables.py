import pytest

from engine.campaigns.library import battle_model
from engine.campaigns.scenarios.trial import Bout, try_out
from engine.campaigns.selfplay import SelfPlay
from engine.core.position import Position
from engine.core.table_top import INCH
from engine.games.madisons_war.board import read_board
from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.madisons_war.own_tables import otter_kill
from tests.engine.games.madisons_war.table import GAME, US

BOUTS = (Bout("Trial", ("computer", "random"), 8),)


def tried(draft):
    loaded = draft.load()
    return try_out(loaded.game, loaded.scenario, BOUTS)


def test_a_new_table_plays_to_its_end_and_is_drawn_as_its_files_say():
    trial = tried(otter_kill())
    assert trial.outcomes[0].endswith("after 3 turns.")
    (scene,) = trial.opening
    assert (scene.title, scene.chart.width, scene.chart.depth) == ("Otter Kill, May 1815", 36 * INCH, 24 * INCH)
    assert [len(feature.points) for feature in scene.chart.features] == [3, 2, 2, 4, 4, 2]
    assert scene.chart.features[2].points == ((-INCH, 12 * INCH), (37 * INCH, 12 * INCH))
    assert [piece.stance.facing for piece in scene.table.pieces[:5]] == [90, 90, 45, 270, 315]


def test_a_bare_table_with_no_objective_plays_its_one_turn():
    draft = otter_kill().remove("terrain.csv", "objectives.csv").set("battle.turns", 1)
    assert tried(draft).outcomes[0].endswith("after 1 turn.")


def test_a_built_in_battle_plays_with_a_shape_and_a_unit_added_and_others_removed():
    draft = Draft(GAME, "thames").drop("terrain.csv", "Beech Woods").drop("units.csv", "wyandot")
    draft.add("terrain.csv", kind="fence", name="Rails", points="25 24 | 25 32").set("battle.turns", 1)
    kit = {"troops": "militia", "weapon": "musket", "figures": "8", "formation": "line"}
    draft.add("units.csv", name="Kent", side="britain", general="procter", x="52", y="26", facing="west", **kit)
    (scene,) = tried(draft).ending
    names = {each.name for each in (*scene.chart.features, *scene.table.pieces)}
    assert names & {"Rails", "Kent", "Beech Woods", "Wyandot"} == {"Rails", "Kent"}


@pytest.mark.parametrize(
    "points", ["1 7 | 9 7 | 9 11 | 1 11 | 1 7 | 3 8 | 3 10 | 7 10 | 7 8 | 3 8", "-9 -9 | 50 -9 | 50 50 | -9 50"]
)
def test_ground_may_have_a_clearing_or_cover_the_whole_table(points):
    board = read_board(otter_kill().add("terrain.csv", kind="field", points=points).load().scenario)
    assert board.terrain[-1].holds((2 * INCH, 9 * INCH))


def test_a_column_may_start_on_a_bridge():
    assert read_board(otter_kill().change("units.csv", "Greys", x="18").load().scenario).units["greys"].x == 18 * INCH


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("Cavalry move to the bridge", "the-bridge"),
        ("Cavalry move to the nearest bridge", "any:bridge"),
        ("Cavalry move to Signal Hill", "signal-hill"),
        ("Cavalry move to the forest", "woods:4"),
        ("Cavalry move to the woods", "any:woods"),
    ],
)
def test_a_scenarios_own_names_come_before_our_words_for_arms_and_ground(table, line, place):
    scenario = otter_kill().load().scenario
    state, first_step = table.game.set_up(scenario, ())
    table.position = Position(table.game, scenario, state, [])
    table.run(first_step)
    (order,) = table.desk(US, line).draft
    assert (order.units, order.place) == (("cavalry",), place)


def test_the_computer_finds_a_ford_and_takes_its_troops_over_one_behind_another():
    draft = otter_kill().change("terrain.csv", "bridge", kind="ford", points="14 3 | 18 4 | 21 7")
    draft.drop("objectives.csv", "The Bridge").drop("units.csv", "Voltigeurs").drop("terrain.csv", "wall")
    draft.change("units.csv", "Greys", formation="line").change("units.csv", "Guns", x="58", y="2", facing="east")
    draft.drop("units.csv", "Cavalry").set("battle.width", 60)
    loaded = draft.set("battle.turns", 6).set("command.radius", 400).load()
    players = {"us": loaded.game.choose, "britain": loaded.game.strategies["idle"]}
    stands = [each.position.state.units for each in SelfPlay(loaded.game, loaded.scenario, players, 0)]
    over = {unit.id for units in stands for unit in units.values() if unit.side is US and unit.stand.x > 19 * INCH}
    assert over == {"greys", "scouts"}


def test_the_layouts_of_campaign_battles_are_no_part_of_a_groups_scenario():
    draft = Draft(GAME)
    assert "grounds.csv" not in draft.files
    assert "staging" not in draft.text("scenario.toml")
    assert "grounds.csv" in battle_model(GAME).tables
