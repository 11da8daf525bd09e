from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR
from engine.core.standing import Standing
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.state import Alliance
from tests.conformance.adapters.american_revolution import check_invariants
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, GAME, NATIVE, OTHER_CITIES, force

REVOLUTION = GAMES[GAME]


def selfplay(scenario, seed, ask=False, **players):
    everyone = {seat.id: REVOLUTION.choose for seat in REVOLUTION.seats} | players
    return SelfPlay(REVOLUTION, built_in_scenarios(GAME)[scenario], everyone, seed, ask=ask)


@cache
def whole_war():
    return list(selfplay("five-players", 6))


def lines(table, seat, player, seed=1):
    table.begin(seat)
    desk = table.desk(seat)
    return [desk.write(order) for order in player(desk, Random(seed))]


def test_it_uses_the_whole_game_from_every_seat():
    moments = whole_war()
    used = {event.rule for moment in moments for event in moment.events}
    assert {"attack", "burning", "bribes", "franklin", "generals", "naval-battle", "transports"} <= used
    assert {moment.seat for moment in moments[1:]} == {seat.id for seat in REVOLUTION.seats}
    for moment in moments:
        check_invariants(moment.position)


def test_a_turn_costs_a_seat_one_submission_once_the_set_up_is_done():
    moments = whole_war()
    asked = Counter((m.position.awaited[0], m.position.progress.turn) for m in moments[:-1])
    assert set(asked.values()) == {1}


def test_it_answers_every_small_question_too():
    moments = list(islice(selfplay("two-players", 1, ask=True), 60))
    assert {"choose-losses", "fight-or-withdraw", "revise-builds"} <= {m.position.decision.name for m in moments[:-1]}


def test_it_varies_its_play(table):
    table.place(BRITAIN, "Atlantic", "3 transport, 15 infantry")
    assert len({tuple(lines(table, BRITAIN, REVOLUTION.choose, seed)) for seed in range(8)}) > 1


def test_it_takes_a_win_that_is_on_offer(table):
    table.place(AMERICA, "Northern Maine", "6 infantry")
    table.place(BRITAIN, "Quebec", "1 infantry")
    table.order(AMERICA, *lines(table, AMERICA, REVOLUTION.choose))
    assert table.result.winners == (AMERICA,)


def test_it_does_not_burn_its_way_to_defeat(table):
    table.scorch(*OTHER_CITIES[:7], table=3)
    table.set_turn(30)
    for city in ("Boston", "New York", "Philadelphia"):
        table.place(BRITAIN, city, "6 infantry, 2 hessian")
    table.order(BRITAIN, *lines(table, BRITAIN, REVOLUTION.choose))
    assert (len(table.burned), table.result) == (7, None)


@pytest.mark.parametrize(("player", "is_bold"), [(REVOLUTION.choose, True), (REVOLUTION.caretake, False)])
def test_the_caretaker_builds_but_neither_burns_nor_bribes_nor_gambles(table, player, is_bold):
    table.lay_out("four-players")
    table.place(BRITAIN, "Savannah", "6 infantry")
    table.place(BRITAIN, "Plymouth", "8 infantry")
    table.place(AMERICA, "Boston", "4 infantry")
    draft = lines(table, BRITAIN, player)
    assert any(line.startswith("build") for line in draft)
    assert ["burn Savannah" in draft, "bribe" in draft, any(line.endswith("to Boston") for line in draft)] == [
        is_bold
    ] * 3


def test_the_caretaker_starts_no_war_for_the_native_nations(table):
    table.lay_out("four-players")
    for player, goes_to_war in ((REVOLUTION.choose, True), (REVOLUTION.caretake, False)):
        drafts = (lines(table, NATIVE, player, seed) for seed in range(8))
        assert any(line.startswith("war") for draft in drafts for line in draft) == goes_to_war


def test_the_caretaker_can_take_over_a_british_turn_anywhere_in_a_war_and_lights_no_fire():
    positions = [moment.position for moment in whole_war() if moment.position.awaited == (BRITAIN,)]
    for position in positions[::3]:
        desk = position.desk(BRITAIN, Standing())
        desk = desk.holding(REVOLUTION.caretake(desk, Random(1)))
        assert desk.obstacle() is None, position.view(SPECTATOR).date
        assert {"burn", "confirm"}.isdisjoint(order.syntax.verb for order in desk.draft)


def test_a_french_convoy_sails_with_its_whole_fleet_or_waits_for_more_ships(table):
    table.lay_out("three-players")
    table.state.realign(alliance=Alliance.FIGHTING)
    table.place(BRITAIN, "Norfolk", "2 infantry")
    table.place(BRITAIN, "Atlantic", "15 ship")
    table.place(FRANCE, "Atlantic", "8 ship, 3 transport, 15 infantry")
    assert lines(table, FRANCE, REVOLUTION.choose) == ["build 1 ship in France", "build 1 infantry in Florida"]
    table.place(FRANCE, "Atlantic", "8 ship")
    table.order(FRANCE, *lines(table, FRANCE, REVOLUTION.choose))
    (coast,) = (zone for zone in table.board.stations if table.state.force(zone, FRANCE))
    assert table.state.force(coast, FRANCE) == force("16 ship, 3 transport, 15 infantry")


@pytest.mark.parametrize(("rivals", "stations"), [(1, 5), (10, 0)])
def test_britain_gives_up_the_blockade_to_face_a_battle_fleet(table, rivals, stations):
    table.man_the_stations()
    table.place(BRITAIN, "Atlantic", "6 ship")
    table.place(FRANCE, "Atlantic", f"{rivals} ship")
    table.state.realign(alliance=Alliance.FIGHTING)
    table.order(BRITAIN, *lines(table, BRITAIN, REVOLUTION.choose))
    assert sum(bool(table.state.force(zone, BRITAIN)) for zone in table.board.stations) == stations


def test_britain_sends_a_convoy_to_canada_while_the_invaders_are_still_on_the_march(table):
    table.place(BRITAIN, "Atlantic", "4 transport, 20 infantry")
    table.place(BRITAIN, "Montreal", "8 infantry")
    table.place(BRITAIN, "Quebec", "4 infantry")
    table.place(AMERICA, "Berkshires", "20 militia, 8 cannon")
    table.order(BRITAIN, *lines(table, BRITAIN, REVOLUTION.choose))
    assert table.at("St Lawrence", BRITAIN) == force("4 transport, 20 infantry")


def test_it_walks_into_a_canadian_city_that_is_left_empty(table):
    table.place(AMERICA, "Richelieu", "1 militia")
    table.order(AMERICA, *lines(table, AMERICA, REVOLUTION.choose))
    assert table.result.winners == (AMERICA,)


def test_an_army_goes_round_an_enemy_that_it_cannot_beat(table):
    table.scorch(*(city for city in OTHER_CITIES if city != "Charleston"), table=3)
    table.place(BRITAIN, "Hillsborough", "9 infantry")
    table.place(AMERICA, "Camden", "9 infantry")
    assert "move 9 infantry from Hillsborough to Wilmington" in lines(table, BRITAIN, REVOLUTION.choose)


def test_a_landing_that_needs_help_is_not_made_without_it(table):
    table.place(BRITAIN, "New York Bight", "3 transport, 6 infantry, 3 hessian, 2 cannon, 2 dragoon")
    table.place(BRITAIN, "New Hampshire", "5 dragoon")
    table.place(AMERICA, "Newport", "7 infantry, 7 militia, 3 cannon")
    draft = lines(table, BRITAIN, REVOLUTION.choose)
    assert all(odds.chance > 0.5 for odds in table.odds(BRITAIN, *draft))


def test_hessians_stop_to_burn_rich_country_unless_that_brings_a_worse_table(table):
    table.place(BRITAIN, "Concord", "3 infantry, 2 hessian")
    assert any(line.startswith("burn Concord") for line in lines(table, BRITAIN, REVOLUTION.choose))
    table.scorch(*[place for place in table.countryside if place != "Concord"][:14])
    assert not any(line.startswith("burn") for line in lines(table, BRITAIN, REVOLUTION.choose))


@pytest.mark.parametrize(("turn", "builds"), [(29, True), (30, False)])
def test_britain_raises_no_troops_who_would_land_too_late(table, turn, builds):
    table.set_turn(turn)
    assert any("in British Isles" in line for line in lines(table, BRITAIN, REVOLUTION.choose)) == builds


@pytest.mark.parametrize("strategy", REVOLUTION.strategies)
def test_a_blunt_strategy_plays_every_seat_and_answers_every_question(strategy):
    players = dict.fromkeys(Power, REVOLUTION.strategies[strategy])
    *_, last = islice(selfplay("five-players", 1, ask=True, **players), 20)
    assert last.position.progress.turn >= 3


@pytest.mark.parametrize(("strategy", "step"), [("one-stack", "Concord"), ("rush-montreal", "Vermont")])
def test_a_blunt_america_has_one_idea(table, strategy, step):
    table.place(BRITAIN, "Boston", "2 infantry")
    table.place(AMERICA, "Berkshires", "9 militia")
    assert f"move 9 militia from Berkshires to {step}" in lines(table, AMERICA, REVOLUTION.strategies[strategy])


def test_britain_s_rush_burns_a_rich_city_that_the_computer_would_keep(table):
    table.place(BRITAIN, "Philadelphia", "6 infantry")
    assert "burn Philadelphia" in lines(table, BRITAIN, REVOLUTION.strategies["rush-montreal"])
    assert "burn Philadelphia" not in lines(table, BRITAIN, REVOLUTION.choose)
