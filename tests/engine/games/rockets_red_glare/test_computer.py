from functools import cache
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay, players_of
from engine.core.standing import Standing
from engine.games.rockets_red_glare.computer.admiralty import hiding_places
from engine.games.rockets_red_glare.land.marches import Move
from engine.games.rockets_red_glare.ocean.squadrons import ports_off
from tests.conformance.adapters.rockets_red_glare import check_invariants
from tests.engine.games.rockets_red_glare.table import BRITAIN, US

GAME = GAMES["rockets-red-glare"]
SCENARIO = built_in_scenarios(GAME.id)[GAME.default_scenario]


@cache
def played(seed):
    return list(SelfPlay(GAME, SCENARIO, {US: GAME.choose, BRITAIN: GAME.choose}, seed))


def told(rule):
    moments = (moment for seed in (0, 1) for moment in played(seed))
    return "\n".join(event.text for moment in moments for event in moment.events if event.rule == rule)


@pytest.mark.parametrize(
    ("rule", "deed"),
    [
        ("sea-boxes", "in the British Isles, with 35 points"),
        ("sea-boxes", "in the Pacific, with 50 points"),
        ("prizes", "The US scores"),
        ("blockade", "Britain scores"),
        ("raids", "Squadron I lands"),
        ("creek-rising", "The Creek Nation rises"),
        ("land-battle", "Battle in 06"),
        ("land-battle", "Battle at Detroit"),
    ],
)
def test_self_play_uses_all_three_wars(rule, deed):
    assert deed in told(rule)


def test_self_play_keeps_the_invariants_varies_and_costs_two_submissions_a_turn():
    one, other = (played(seed) for seed in (0, 1))
    for moment in (*one, *other):
        check_invariants(moment.position)
    assert one[1].orders != other[1].orders
    assert [sum(moment.seat == side for moment in one) for side in (US, BRITAIN)] == [22, 22]


def test_the_caretaker_moves_only_between_its_own_places():
    moves = 0
    for moment in played(0)[:20]:
        position = moment.position
        desk = position.desk(position.awaited[0], Standing())
        desk = desk.holding(GAME.caretake(desk, Random(0)))
        assert {order.syntax.verb for order in desk.draft} <= {"move", "pass"}
        assert all(desk.view.holder(order.destination) == desk.seat for order in desk.drafted(Move))
        moves += len(desk.drafted(Move))
    assert moves


def plan(table, side, player="computer"):
    """The lines that a player gives for the decision in hand, which must be fit to send."""
    desk = table.desk(side)
    desk = desk.holding(players_of(GAME)[player](desk, Random(0)))
    assert desk.obstacle() is None
    return [desk.write(order) for order in desk.draft]


@pytest.mark.parametrize(("enemy", "fights"), [("moira", True), ("st-lawrence", False)])
def test_it_fights_for_a_lake_only_with_the_stronger_fleet(table, enemy, fights):
    table.vessels("Sackets Harbor", "madison")
    table.vessels("Lake Ontario", enemy)
    table.open_land(US)
    assert ("Battle on Lake Ontario" in table.order(US, *plan(table, US)).public) == fights


def test_a_fleet_with_nothing_to_watch_stays_where_it_is(table):
    table.vessels("Whitehall", "growler")
    table.vessels("Lake Ontario", "oneida")
    table.open_land(US)
    assert plan(table, US) == ["pass"]


def test_every_squadron_blockades_and_then_keeps_its_station(table):
    table.squadrons(**{letter: f"22{row:02}" for row, letter in enumerate("ABCDEFGH", start=3)})
    table.ships("Norfolk", "essex")
    table.open_ocean()
    table.ocean(britain=plan(table, BRITAIN))
    view = table.view()
    assert set(view.blockaded) == set(view.board.ports)
    assert all(ports_off(view, station) for station in view.squadrons.values())
    table.open_ocean()
    assert plan(table, BRITAIN) == ["pass"]


def test_the_hexes_where_squadrons_could_hide_come_in_the_same_order_in_any_process(table):
    table.squadrons(A="2201", B="2202", C="2203")
    table.ships("Portsmouth", "essex")
    assert hiding_places(table.view()) == ["0114", "0115", "0116"]


def test_new_ships_are_based_together_in_one_line(table):
    table.ships("Boston", "chesapeake", "enterprise")
    table.ships("Norfolk", "constellation")
    table.open_ocean()
    (base,) = (line for line in plan(table, US) if line.startswith("base"))
    table.ocean(base)
    assert len({ship.place for ship in table.state.ships.values()}) == 1


def test_the_us_mans_the_town_off_which_the_raiders_lie(table):
    table.put(BRITAIN, "raid box", "4B")
    table.squadrons(I="1406")
    table.put(US, "Philadelphia", "6C")
    table.open_land(US)
    table.order(US, *plan(table, US))
    assert table.state.force(US, table.where("Washington")).size >= 3


def test_raiders_stay_ashore_when_the_box_can_spare_them_and_march_on_the_next_town(table):
    table.turn = 8
    table.put(BRITAIN, "raid box", "20A")
    table.squadrons(I="1406")
    table.open_land(BRITAIN)
    table.order(BRITAIN, *plan(table, BRITAIN))
    assert table.troops(BRITAIN, "Washington") == "12A"
    table.state.squadrons.clear()
    table.open_land(BRITAIN)
    assert plan(table, BRITAIN) == ["move 12A from Washington to New York"]


@pytest.mark.parametrize(("turn", "moves"), [(9, True), (11, False)])
def test_troops_do_not_set_out_for_what_they_cannot_reach_before_the_peace(table, turn, moves):
    table.play_without("creek-nation", turn=turn)
    table.put(US, "Nashville", "2C")
    table.put(US, "Albany", "2B")
    table.open_land(US)
    assert (plan(table, US) != ["pass"]) == moves


def test_idle_passes_and_one_stack_gathers_on_the_road_to_montreal(table):
    table.put(US, "Albany", "2B")
    table.put(US, "Whitehall", "6B")
    table.put(US, "Ogdensburg", "1B")
    table.put(BRITAIN, "Montreal", "9A")
    table.open_land(US)
    assert plan(table, US, "idle") == ["pass"]
    table.order(US, *plan(table, US, "one-stack"))
    assert (table.troops(US, "Isle aux Noix"), table.troops(US, "Plattsburgh")) == ("7B", "2B")


def test_plunder_seeks_out_squadrons_and_leaves_its_raiders_ashore(table):
    table.ships("Norfolk", "constitution", "hornet")
    table.squadrons(C="1705", I="1112")
    table.put(BRITAIN, "raid box", "4B")
    table.open_ocean()
    assert "Squadron C finds nothing" in table.ocean(*plan(table, US, "plunder")).public
    table.open_land(BRITAIN)
    table.order(BRITAIN, *plan(table, BRITAIN, "plunder"))
    assert table.troops(BRITAIN, "Charleston") == "4B"
