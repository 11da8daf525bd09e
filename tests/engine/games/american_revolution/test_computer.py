from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.selfplay import SelfPlay
from engine.core.audience import SPECTATOR
from engine.core.random_player import choose_at_random
from engine.core.standing import Standing
from tests.conformance.adapters.american_revolution import check_invariants
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, GAME, NATIVE, OTHER_CITIES

REVOLUTION = GAMES[GAME]


def selfplay(scenario, seed, ask=False, **players):
    everyone = {seat.id: REVOLUTION.choose for seat in REVOLUTION.seats} | players
    return SelfPlay(REVOLUTION, built_in_scenarios(GAME)[scenario], everyone, seed, ask=ask)


@cache
def whole_war():
    return list(selfplay("five-players", 3))


def lines(table, seat, player, seed=1):
    table.begin(seat)
    desk = table.desk(seat)
    return [desk.write(order) for order in player(desk, Random(seed))]


@pytest.mark.parametrize(("computer", "novice"), [("britain", "america"), ("america", "britain")])
def test_it_beats_the_random_player_from_either_side(computer, novice):
    *_, last = selfplay("two-players", 1, **{novice: choose_at_random})
    assert last.position.progress.result.winners == (computer,)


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
    table.place(BRITAIN, "Plymouth", "9 infantry")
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
