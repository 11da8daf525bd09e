from collections import Counter
from dataclasses import replace
from itertools import islice, takewhile
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.desk import Desk
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.computer import choose
from engine.games.america_in_arms.economy.builds import Builds
from engine.games.america_in_arms.economy.reinforcement import Reinforce
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.pieces import EuropeanPower, Leader
from engine.games.america_in_arms.politics.surrender import NameTerms
from tests.engine.games.america_in_arms.crowds import crowd
from tests.engine.games.america_in_arms.table import BRITAIN, FRANCE, SPAIN, US

GAME = GAMES["america-in-arms"]
SCENARIOS = built_in_scenarios(GAME.id)


def desk_of(table, kind, power, **fields):
    asked = Builds(seats=(power.value,)) if kind is Builds else kind(seats=(power.value,), power=power, **fields)
    return Desk(power.value, table.view(power.value), asked, Standing())


def lines(table, kind, power, **fields):
    desk = desk_of(table, kind, power, **fields)
    return [desk.write(order) for order in checked(desk, Random(1))]


def checked(desk, chance):
    orders = choose(desk, chance)
    assert desk.holding(orders).obstacle() is None
    return orders


@pytest.fixture
def war(table):
    table.war()
    table.fund(US, 20, 10)
    table.fund(BRITAIN, 20, 4)
    return table


def test_it_marches_on_a_weak_capital_with_a_depot_behind_it(war):
    war.corps("us-corps", "Sackets Harbor", us_infantry=6)
    war.garrison(BRITAIN, "York", canadian_militia=1)
    assert lines(war, LandTurn, US) == [
        "move US corps to Eastern Upper Canada",
        "depot at Northern New York",
        "depot at Eastern Upper Canada",
    ]


def test_it_does_not_march_a_remnant_against_an_army(war):
    war.corps("us-corps", "Sackets Harbor", us_militia=1)
    war.corps("british-1", "York", leader="brock", british_infantry=3)
    assert "move US corps to Eastern Upper Canada" not in lines(war, LandTurn, US)


def test_it_garrisons_a_captured_capital(war):
    war.corps("us-corps", "York", us_infantry=5, us_militia=1)
    assert lines(war, LandTurn, US)[0] == "garrison 1 US militia from US corps in city"


def test_it_marches_to_free_washington(war):
    war.corps("us-corps", "Philadelphia", leader="brown", us_infantry=6, us_cavalry=1)
    war.corps("british-1", "Washington", british_infantry=3)
    assert "move US corps to Chesapeake" in lines(war, LandTurn, US)


def test_warbands_raid_an_unguarded_depot(war):
    war.warband(BRITAIN, "Amherstburg")
    war.depot(US, "Michigan")
    assert lines(war, LandTurn, BRITAIN) == ["move warbands from Western Upper Canada to Michigan"]


def test_it_ships_a_corps_to_the_coast_of_washington_and_lands_it(war):
    war.corps("british-2", "Portsmouth", british_infantry=3)
    war.fleet("british-fleet-3", "Portsmouth", 6)
    assert lines(war, NavalTurn, BRITAIN) == [
        "embark British II corps on British III fleet",
        "send British III fleet westbound to Mid-Atlantic Coast",
    ]
    war.fleet("british-fleet-3", "Mid-Atlantic Coast", 6)
    war.corps("british-2", aboard="british-fleet-3", british_infantry=3)
    assert lines(war, LandTurn, BRITAIN)[0] == "land British II corps at Chesapeake"


def test_one_fleet_goes_back_for_the_troops_that_wait_in_europe(war):
    war.fleet("british-fleet-1", "Halifax", 4)
    war.fleet("british-fleet-2", "Kingston", 2)
    assert not [line for line in lines(war, NavalTurn, BRITAIN) if "eastbound" in line]
    war.garrison(BRITAIN, "Portsmouth", british_infantry=3)
    assert len([line for line in lines(war, NavalTurn, BRITAIN) if "eastbound" in line]) == 1


@pytest.mark.parametrize(("bateaux", "orders"), [(6, ["attack Canadian Erie fleet with US Erie fleet"]), (1, ["pass"])])
def test_it_fights_for_a_lake_only_when_stronger(war, bateaux, orders):
    war.fleet("us-erie-fleet", "Cleveland", bateaux)
    war.fleet("canadian-erie-fleet", "Lake Erie", 3)
    assert lines(war, NavalTurn, US) == orders


def test_it_fills_its_corps_but_keeps_gold_for_supply(war):
    war.corps("us-corps", "Sackets Harbor", us_infantry=1)
    war.fund(US, 12, 4)
    assert lines(war, Builds, US) == ["build 2 US infantry at US corps"]


@pytest.mark.parametrize(
    ("points", "status", "suits"),
    [
        (60, 25, []),
        (70, 25, []),
        (80, 25, ["sue Britain for informal peace"]),
        (30, 24, ["sue Britain for informal peace"]),
        (30, 10, ["sue Britain for terms"]),
    ],
)
def test_it_sues_when_either_side_cannot_catch_up(war, points, status, suits):
    war.set_date("June 1814")
    war.state.victory_points |= {US: points, BRITAIN: 62}
    war.state.political_points[US] = status
    assert [line for line in lines(war, LandTurn, US) if line.startswith("sue")] == suits


def test_britain_denies_a_hostile_us_what_trade_it_can(war):
    war.state.europe["austria"] = EuropeanPower(trades_with_britain=False)
    assert lines(war, LandTurn, BRITAIN) == ["deny to Austria"]


def test_it_splits_a_fleet_to_carry_two_corps(war):
    war.corps("british-2", "Portsmouth", british_infantry=3)
    war.fleet("british-fleet-3", "Portsmouth", 6)
    assert lines(war, LandTurn, BRITAIN) == ["pass"]
    war.garrison(BRITAIN, "Portsmouth", british_infantry=3)
    assert lines(war, LandTurn, BRITAIN) == [
        "raise British I corps at Portsmouth",
        "transfer 3 ships from British III fleet to British I fleet",
    ]


def test_it_unites_fleets_that_lie_together(war):
    war.fleet("us-fleet-1", "Boston", 3)
    war.fleet("us-fleet-2", "Boston", 2)
    assert lines(war, LandTurn, US) == ["transfer 2 ships from US II fleet to US I fleet"]


def test_it_crosses_a_lake_that_saves_a_march(war):
    war.corps("us-corps", "Detroit", us_infantry=6)
    war.fleet("us-huron-fleet", "Detroit", 3)
    assert lines(war, NavalTurn, US) == ["embark US corps on US Huron fleet", "sail US Huron fleet to Lake Huron"]


def test_it_feeds_a_landing_from_an_ocean_port_and_not_from_a_lake(war):
    war.corps("british-2", "Washington", british_infantry=3)
    war.garrison(US, "Washington", us_militia=1)
    war.fleet("british-fleet-3", "Mid-Atlantic Coast", 6)
    war.depot(BRITAIN, "York")
    assert {"depot at Quebec", "depot at British III fleet"} <= set(lines(war, LandTurn, BRITAIN))


def test_asked_to_reinforce_it_gives_a_corps_the_ablest_idle_leader(war):
    war.corps("us-corps", "Sackets Harbor", us_infantry=6)
    war.state.leaders |= {name: Leader(id=name, theatre="america") for name in ("dearborn", "jackson")}
    assert lines(war, Reinforce, US) == ["assign Jackson to US corps"]


def test_like_builds_share_a_line(war):
    war.fund(US, 60, 20)
    bought = [line.split(" ", 2)[2] for line in lines(war, Builds, US)]
    assert len(bought) == len(set(bought)) > 1


@pytest.mark.parametrize("strategy", GAME.strategies)
@pytest.mark.parametrize("power", [US, BRITAIN, FRANCE, SPAIN])
def test_a_blunt_strategy_has_legal_orders_for_every_seat(table, strategy, power):
    crowd(table)
    for kind in (LandTurn, NavalTurn, Builds):
        desk = desk_of(table, kind, power)
        assert desk.holding(GAME.strategies[strategy](desk, Random(1))).obstacle() is None


def test_a_victor_takes_land(war):
    assert lines(war, NameTerms, US, loser=BRITAIN)[0] == "annex Upper Canada"


@pytest.mark.parametrize("kind", [LandTurn, NavalTurn, Builds])
@pytest.mark.parametrize("power", [US, BRITAIN, FRANCE, SPAIN])
def test_it_has_legal_orders_in_a_position_that_no_game_would_reach(table, kind, power):
    crowd(table)
    assert lines(table, kind, power)


def test_a_suggestion_ignores_the_draft(war):
    war.corps("us-corps", "Sackets Harbor", us_infantry=6)
    desk = desk_of(war, LandTurn, US)
    orders = choose(desk, Random(1))
    assert choose(replace(desk, draft=tuple(orders)), Random(1)) == orders


def test_a_war_between_computers_uses_the_whole_game():
    game = SelfPlay(GAME, SCENARIOS["1812"], dict.fromkeys(("us", "britain"), checked), seed=1)
    moments = list(takewhile(lambda moment: moment.position.progress.turn <= 12, game))
    rules = Counter(event.rule for moment in moments for event in moment.events)
    assert {"westbound", "eastbound", "landing", "naval-battle", "siege", "bateaux", "depots"} <= set(rules)


@pytest.mark.parametrize("scenario", ["1812", "1805"])
def test_it_answers_whatever_is_asked_after_random_play(scenario):
    def either(desk, chance):
        orders = checked(desk, chance)
        return choose_at_random(desk, chance) if isinstance(desk.decision, LandTurn | NavalTurn) else orders

    players = dict.fromkeys(("us", "britain", "france", "spain"), either)
    assert len(list(islice(SelfPlay(GAME, SCENARIOS[scenario], players, seed=2, ask=True), 50))) == 50


@pytest.mark.parametrize(("stance", "declares"), [("belligerent", True), ("active", False)])
def test_the_us_takes_on_a_stronger_navy_only_when_the_declaration_is_free(table, stance, declares):
    table.state.politics = table.state.politics.model_copy(update={"stance": stance})
    table.corps("us-corps", "Vermont", us_infantry=4)
    table.fleet("british-fleet-1", "Halifax", 6)
    desk = desk_of(table, LandTurn, US)
    suggested = {desk.write(order) for seed in range(6) for order in checked(desk, Random(seed))}
    assert ("declare on Britain" in suggested) is declares


def test_caretakers_build_but_seek_no_battle_and_make_no_peace():
    players = dict.fromkeys((US.value, BRITAIN.value), GAME.caretake)
    moments = list(islice(SelfPlay(GAME, SCENARIOS[GAME.default_scenario], players, seed=0), 30))

    assert "build" in {order.syntax.verb for moment in moments for order in moment.orders}
    assert not any(event.spotlight for moment in moments for event in moment.events)
    assert moments[-1].position.progress.result is None
