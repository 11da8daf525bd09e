import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import Viewer
from engine.core.desk import Desk
from engine.core.random_player import choose_at_random
from engine.core.scenario import Scenario
from engine.core.standing import Standing
from engine.games.modified_1812.army_orders import Cross, GroupMove, March, RetreatRule
from engine.games.modified_1812.board import read_board
from engine.games.modified_1812.computer import choose
from engine.games.modified_1812.navy import Build, Launch, Sail
from engine.games.modified_1812.player_turn import PlayerTurn
from engine.games.modified_1812.replacements import Pass
from engine.games.modified_1812.retreat import Retreat, StandOrRetreat
from engine.games.modified_1812.state import Battle, Intent, Recruit, Way
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import Face
from engine.kit.sides import Side

GAME = GAMES["modified-1812"]
WHOLE_WAR = built_in_scenarios(GAME.id)["whole-war"]
FIRST_YEAR = built_in_scenarios(GAME.id)["1812"]
US, BRITAIN = Side.US, Side.BRITAIN
JULY_1812, DECEMBER_1812, MARCH_1813, DECEMBER_1814 = 1, 6, 7, 26


def desk_for(us, britain, *, ships=(), turn=JULY_1812, second=None):
    """The US desk on an otherwise empty board. Armies give the pips of their infantry, by town."""
    state, _ = GAME.set_up(WHOLE_WAR, ())
    state.second, towns = second, read_board(WHOLE_WAR).towns
    for side, army in ((US, us), (BRITAIN, britain)):
        for town, stack in army.items():
            for pips in stack:
                state.enlist(side, Recruit(kind=Kind.INFANTRY, pips=pips), town)
            if towns[town].side is not side:
                state.occupied.append(town)
    for side, place, ready, unready in ships:
        state.add_ships(side, place, ready, unready)
    return Desk(US, GAME.view(WHOLE_WAR, state, turn, Viewer(seat=US)), PlayerTurn(seats=(US,)), Standing())


def arrivals(orders):
    """How many blocks the orders send to each town."""
    return Counter(order.destination for order in orders if isinstance(order, GroupMove) for _ in order.blocks)


def play(us, britain, seed, scenario=WHOLE_WAR):
    return list(SelfPlay(GAME, scenario, {US: us, BRITAIN: britain}, seed))


@pytest.fixture(params=range(3))
def chance(request):
    """An obvious move must be found whatever the computer's whim."""
    return Random(request.param)


class TestArmy:
    def test_attacks_at_good_odds(self, chance):
        desk = desk_for({"sacketts-harbor": [4, 4, 4, 4]}, {"kingston": [2]})
        assert arrivals(choose(desk, chance))["kingston"] >= 3

    def test_does_not_attack_at_bad_odds(self, chance):
        desk = desk_for({"sacketts-harbor": [3, 2]}, {"kingston": [4, 4, 4]})
        assert "kingston" not in arrivals(choose(desk, chance))

    def test_takes_an_empty_town(self, chance):
        desk = desk_for({"detroit": [3, 3]}, {"quebec": [4]})
        assert "amherstburg" in arrivals(choose(desk, chance))

    def test_keeps_a_garrison_in_a_conquest(self, chance):
        desk = desk_for({"montreal": [4, 4, 4]}, {"amherstburg": [3]})
        assert arrivals(choose(desk, chance)).total() in (1, 2)

    def test_retakes_a_lost_town(self, chance):
        desk = desk_for({"utica": [4, 4, 3]}, {"albany": [3]})
        assert "albany" in arrivals(choose(desk, chance))

    def test_covers_a_threatened_naval_base(self, chance):
        desk = desk_for({"burlington": [4, 4]}, {"ile-aux-noix": [3, 3]}, ships=[(US, "plattsburgh", 2, 0)])
        assert "plattsburgh" in arrivals(choose(desk, chance))

    def test_brings_reinforcements_forward(self, chance):
        desk = desk_for({"pittsburgh": [4, 3, 3]}, {"fort-george": [4, 4]}, turn=MARCH_1813)
        sent = arrivals(choose(desk, chance))
        assert sent["erie"] + sent["buffalo"] == 3

    def test_force_marches_for_a_prize_before_scoring(self, chance):
        desk = desk_for({"plattsburgh": [4]}, {"amherstburg": [3]}, turn=DECEMBER_1812)
        assert March(origin="plattsburgh", blocks=("A",), via=("ile-aux-noix",), destination="montreal") in choose(
            desk, chance
        )

    def test_leaves_an_overcrowded_town_before_winter(self, chance):
        desk = desk_for({"youngstown": [3, 3, 3]}, {"quebec": [4]}, turn=DECEMBER_1812)
        sent, towns = arrivals(choose(desk, chance)), desk.view.board.towns
        assert sent.total() >= 2
        assert all(blocks <= towns[town].value for town, blocks in sent.items())

    def test_gambles_in_the_last_month_when_behind(self, chance):
        armies = {"sacketts-harbor": [4, 2]}, {"kingston": [3], "detroit": [3], "fort-meigs": [3]}
        assert "kingston" in arrivals(choose(desk_for(*armies, turn=DECEMBER_1814), chance))

    @pytest.mark.parametrize(("second", "policy"), [(US, "never"), (BRITAIN, "stubborn")])
    def test_fights_the_wars_last_battle_to_the_end(self, chance, second, policy):
        desk = desk_for({"sacketts-harbor": [4, 4]}, {"kingston": [3]}, turn=DECEMBER_1814, second=second)
        assert RetreatRule(town="kingston", policy=policy) in choose(desk, chance)

    def test_leaves_a_rich_town_open_for_a_poor_one_only_with_the_last_word(self, chance):
        armies = {"albany": [4, 4]}, {"ticonderoga": [1], "oswego": [3, 3]}
        first, last = (desk_for(*armies, turn=DECEMBER_1814, second=side) for side in (BRITAIN, US))
        assert arrivals(choose(first, chance)).total() < arrivals(choose(last, chance)).total() == 2

    def test_advises_a_player_who_wanted_to_be_asked_about_this_battle(self, chance):
        desk = desk_for({"kingston": [1]}, {"kingston": [4, 4]})
        view = replace(
            desk.view,
            battle=Battle(town="kingston", attacker=US, approaches=(Way(town="sacketts-harbor"),)),
            faces={US: (Face(1, Kind.INFANTRY),), BRITAIN: (Face(4, Kind.INFANTRY),) * 2},
            intent=Intent(retreat_policies={"kingston": "ask"}),
        )
        asked = replace(desk, view=view, decision=StandOrRetreat(seats=(US,)))
        assert choose(asked, chance) == [Retreat(town="sacketts-harbor")]

    def test_cannot_see_the_strength_of_enemy_blocks(self):
        weak, strong = (desk_for({"buffalo": [4, 3]}, {"fort-george": [pips, pips]}) for pips in (1, 4))
        assert choose(weak, Random(0)) == choose(strong, Random(0))


class TestNavy:
    def test_builds_where_the_race_is_close(self, chance):
        settled = [(US, "lake-erie", 4, 0), (BRITAIN, "lake-champlain", 4, 0)]
        close = [(US, "sacketts-harbor", 1, 0), (BRITAIN, "kingston", 2, 0)]
        desk = desk_for({}, {}, ships=settled + close, turn=MARCH_1813)
        assert choose(desk, chance) == [Build(port="sacketts-harbor")]

    def test_launches_what_it_has_laid_down(self, chance):
        desk = desk_for({}, {}, ships=[(US, "erie", 0, 1)])
        assert choose(desk, chance) == [Launch(port="erie")]

    def test_fights_a_weaker_fleet_for_the_lake_before_scoring(self, chance):
        desk = desk_for({}, {}, ships=[(US, "erie", 3, 0), (BRITAIN, "lake-erie", 1, 0)], turn=DECEMBER_1812)
        assert choose(desk, chance) == [Sail(destination="lake-erie")]

    def test_does_not_flee_a_threatened_port_into_a_stronger_fleet(self, chance):
        ships = [(US, "plattsburgh", 2, 0), (BRITAIN, "lake-champlain", 3, 0)]
        desk = desk_for({}, {"ile-aux-noix": [4, 4]}, ships=ships, turn=MARCH_1813)
        assert not any(isinstance(order, Sail) for order in choose(desk, chance))

    def test_keeps_out_of_the_way_of_a_stronger_fleet(self, chance):
        desk = desk_for({}, {}, ships=[(US, "erie", 1, 0), (BRITAIN, "lake-erie", 4, 0)])
        assert not any(isinstance(order, Sail) for order in choose(desk, chance))

    def test_sails_and_lands_troops_in_one_turn(self, chance):
        desk = desk_for({"oswego": [4]}, {"quebec": [4]}, ships=[(US, "sacketts-harbor", 1, 0)], turn=DECEMBER_1812)
        assert choose(desk, chance) == [
            Sail(destination="lake-ontario"),
            Cross(origin="oswego", blocks=("A",), destination="kingston"),
        ]


class TestDeployment:
    @pytest.fixture
    def desk(self):
        start = next(iter(SelfPlay(GAME, WHOLE_WAR, {}, seed=0)))
        return start.position.desk(US, Standing())

    def test_puts_its_strongest_stack_on_the_border(self, desk, chance):
        board = desk.view.board
        pips = {order.town: sum(desk.view.block(tag).pips for tag in order.blocks) for order in choose(desk, chance)}
        assert BRITAIN in {board.towns[town].side for town in board.roads.neighbours(max(pips, key=pips.get))}

    def test_varies_its_main_front(self, desk):
        plans = [choose(desk, Random(seed)) for seed in range(20)]
        assert len({max(plan, key=lambda order: len(order.blocks)).town for plan in plans}) >= 3


class TestBluntStrategies:
    def test_idle_passes_up_an_empty_town(self, chance):
        assert GAME.strategies["idle"](desk_for({"detroit": [3, 3]}, {}), chance) == [Pass()]

    def test_one_stack_gathers_its_neighbours_and_then_marches_on_quebec(self, chance):
        scattered = desk_for({"plattsburgh": [4, 4], "albany": [2]}, {})
        gathered = desk_for({"plattsburgh": [4, 4, 2]}, {"ile-aux-noix": [4, 4, 4, 4]})
        assert GAME.strategies["one-stack"](scattered, chance)[-1] == March(origin="albany", destination="ticonderoga")
        assert arrivals(GAME.strategies["one-stack"](gathered, chance)) == {"ile-aux-noix": 3}

    @pytest.mark.parametrize(("turn", "grabs"), [(JULY_1812, False), (DECEMBER_1812, True)])
    def test_winter_grab_leaves_the_enemys_towns_alone_until_autumn(self, chance, turn, grabs):
        desk = desk_for({"detroit": [3, 3]}, {}, turn=turn)
        assert ("amherstburg" in arrivals(GAME.strategies["winter-grab"](desk, chance))) is grabs

    @pytest.mark.parametrize("name", GAME.strategies)
    def test_has_orders_to_send_with_no_block_left(self, name):
        desk = desk_for({}, {"detroit": [4]})
        assert desk.holding(GAME.strategies[name](desk, Random(0))).obstacle() is None


class TestWholeGames:
    @pytest.mark.parametrize("options", [(), ("defender-first", "troop-points")])
    def test_has_orders_to_send_for_both_seats_at_every_point_of_a_random_game(self, options):
        players, chance = dict.fromkeys(Side, choose_at_random), Random(0)
        game, asked = SelfPlay(GAME, FIRST_YEAR, players, f"legal{options}", options=options, ask=True), set()
        for moment in game:
            for side in Side:
                desk = moment.position.desk(side, game.standing[side])
                assert desk.holding(choose(desk, chance)).obstacle() is None
                asked.add(desk.decision.name)
        assert asked >= {"deploy", "choose-order", "player-turn", "choose-replacement"}

    def test_self_play_is_a_war_by_land_and_water(self):
        rules = {event.rule for moment in play(choose, choose, seed=0) for event in moment.events}
        assert rules >= {"land-battle", "militia-flight", "force-march", "lake-crossing", "shipbuilding", "sailing"}

    def test_plays_on_a_map_that_it_has_never_seen(self):
        towns = (
            "id,name,side,value,lake,base,supply,latitude,longitude\n"
            "south,South,us,3,,,yes,40,-80\nford,Ford,us,1,,,,41,-80\n"
            "detroit,Island,us,1,,,,41,-82\nnorth,North,britain,2,,,yes,42,-80\n"
        )
        tables = {
            "towns.csv": towns,
            "roads.csv": "from,to\nsouth,ford\nford,north\n",
            "lakes.csv": "id,name,value,latitude,longitude\n",
        }
        scenario = Scenario.model_validate(FIRST_YEAR.model_dump() | {"tables": FIRST_YEAR.tables | tables})
        moments = play(choose, choose, seed=0, scenario=scenario)
        assert max(moments[1].orders, key=lambda order: len(order.blocks)).town == "ford"
        assert moments[-1].position.progress.result

    def test_a_seed_gives_the_same_game_in_any_process(self):
        script = f"from {__name__} import orders_of; print(orders_of(0))"
        other = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            text=True,
            check=True,
        )
        assert other.stdout.strip() == str(orders_of(0)) != str(orders_of(1))


def orders_of(seed):
    return [order.saved() for moment in play(choose, choose, seed, FIRST_YEAR) for order in moment.orders]


def test_a_caretaker_does_not_march_on_a_town_that_the_computer_would_storm():
    desk = desk_for({"detroit": [4, 4, 4, 4]}, {"amherstburg": [1]})

    def marches(player):
        return {
            order.destination
            for seed in range(10)
            for order in player(desk, Random(seed))
            if isinstance(order, GroupMove)
        }

    assert "amherstburg" in marches(choose)
    assert all(desk.view.board.towns[town].side is US for town in marches(GAME.caretake))
