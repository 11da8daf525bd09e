import pytest

from engine.campaigns.selfplay import SelfPlay
from engine.core import runner
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.orders import RefusalError
from engine.core.position import load
from tests.engine.core.auction import HOUSES, SCENARIO, Auction, Fair


def abstain(fair, *houses):
    for house in houses:
        fair.send(house, "abstain")


def test_five_seats_answer_in_any_order_and_resolve_together():
    fair = Fair()
    assert fair.position.awaited == HOUSES
    fair.send("elm", "bid 4 for salt", "bid 2 for silk")
    fair.send("birch", "bid 5 for salt")
    abstain(fair, "dune", "amber")
    assert fair.position.awaited == ("cedar",)
    assert set(fair.position.state.wins.values()) == {0}

    fair.send("cedar", "bid 1 for silk")
    assert fair.position.state.purses == {"amber": 10, "birch": 5, "cedar": 10, "dune": 10, "elm": 8}
    assert (fair.position.progress.decisions, fair.position.progress.answers) == (1, {})
    assert fair.position.awaited == HOUSES


def test_a_sealed_answer_shows_nothing_but_its_seal():
    fair = Fair()
    before = fair.desk("birch")
    fair.send("amber", "bid 7 for silk")
    (opening,), sealed = fair.dealer.unopened, fair.dealer.entries[-1].content
    assert fair.heard_by(UMPIRE) == [f"Amber: sealed orders are in (seal 1, `{sealed.digest[:8]}`)."]
    assert opening.text == "bid 7 for Silk Road"
    assert fair.desk("birch") == before


def test_sealed_answers_survive_a_save():
    fair = Fair()
    fair.send("amber", "bid 7 for silk")
    fair.position = load(Auction(), SCENARIO, fair.position.save())
    abstain(fair, *HOUSES[1:])
    assert fair.position.state.purses["amber"] == 3


def test_each_event_reaches_its_own_audience():
    fair = Fair()
    fair.send("amber", "bid 7 for silk")
    abstain(fair, *HOUSES[1:])
    assert fair.heard_by(SPECTATOR)[-1] == "Silk Road goes to amber."
    assert fair.heard_by(Viewer(seat="birch")) == fair.heard_by(SPECTATOR)
    assert fair.heard_by(Viewer(seat="amber")) == [*fair.heard_by(SPECTATOR), "You pay 7."]


def test_a_seat_cannot_answer_twice():
    fair = Fair()
    abstain(fair, "amber")
    with pytest.raises(RefusalError, match="not your turn"):
        fair.send("amber", "bid 1 for salt")


def test_a_refused_last_answer_seals_and_rolls_nothing():
    fair = Fair()
    abstain(fair, *HOUSES[1:])
    saved, ledger = fair.position.save(), fair.dealer.ledger.model_copy(deep=True)
    with pytest.raises(RefusalError, match="4 coins left"):
        fair.send("amber", "bid 6 for salt", "bid 5 for silk")
    assert (fair.position.save(), fair.dealer.ledger) == (saved, ledger)


def test_submitting_leaves_the_given_position_untouched():
    fair = Fair()
    abstain(fair, *HOUSES[1:])
    position, saved = fair.position, fair.position.save()
    fair.send("amber", "bid 6 for salt")
    assert position.save() == saved != fair.position.save()


def test_only_its_owner_learns_that_a_standing_order_answered():
    standing, by_hand = Fair(amber="abstain"), Fair()
    abstain(by_hand, "amber")
    assert standing.position.save() == by_hand.position.save()
    assert standing.heard_by(SPECTATOR) == by_hand.heard_by(SPECTATOR)
    assert standing.heard_by(Viewer(seat="amber"))[0] == "Standing order `bidding abstain`: Bid no more."


def test_advancing_applies_a_standing_order_set_while_waiting():
    fair = Fair()
    fair.standing["elm"] = fair.standing["elm"].setting("bidding", "abstain")
    assert runner.advance(fair.position, fair.standing, fair.dealer).position.awaited == HOUSES[:-1]
    assert fair.position.awaited == HOUSES


def test_a_standing_order_that_breaks_the_rules_is_a_fault_and_not_a_refusal():
    fair = Fair(amber="reckless")
    abstain(fair, *HOUSES[1:-1])
    with pytest.raises(AssertionError, match="answered bidding illegally"):
        abstain(fair, HOUSES[-1])


def test_a_finished_game_awaits_nobody():
    fair = Fair(**dict.fromkeys(HOUSES, "abstain"))
    assert fair.position.progress.result.reason == fair.heard_by(SPECTATOR)[-1]
    assert (fair.position.awaited, fair.position.decision) == ((), None)


def test_roll_keys_count_occurrences_within_a_turn():
    fair = Fair(**dict.fromkeys(HOUSES[1:], "abstain"))
    keys = []
    for _ in range(2):
        fair.send("amber", "bid 1 for salt", "bid 1 for silk")
        keys += [roll.key for event in fair.events for roll in event.rolls]
    assert keys == ["1/ties/all/1", "1/ties/all/2", "2/ties/all/1", "2/ties/all/2"]


def test_five_random_players_finish_a_game():
    game = Auction()
    _, *moments = SelfPlay(game, SCENARIO, dict.fromkeys(HOUSES, game.choose), seed=1, ask=True)
    assert tuple(moment.seat for moment in moments) == HOUSES * 2
    assert moments[-1].position.progress.result.winners
