import json

import pytest
from pydantic import ValidationError

from engine.core.position import NewerSaveError, Result, load
from tests.engine.core.auction import HOUSES, SCENARIO, Auction, Bidding, Fair, Round

VERSION_1 = {
    "version": 1,
    "state": {"gold": dict.fromkeys(HOUSES, 3), "wins": dict.fromkeys(HOUSES, 0)},
    "stack": [{"step": "round"}, {"step": "bidding", "seats": ["amber", "elm"]}],
    "progress": {"turn": 1, "answers": {"elm": [{"verb": "bid", "lot": "salt", "coins": 2}]}},
}


def rename_gold(saved):
    return saved | {"state": {"purses": saved["state"]["gold"], "wins": saved["state"]["wins"]}}


def double_purses(saved):
    purses = {house: coins * 2 for house, coins in saved["state"]["purses"].items()}
    return saved | {"state": saved["state"] | {"purses": purses}}


class LaterAuction(Auction):
    upgrades = (rename_gold, double_purses)


def test_a_position_survives_json():
    fair = Fair()
    fair.send("amber", "bid 3 for salt")
    assert load(fair.position.game, SCENARIO, json.loads(json.dumps(fair.position.save()))) == fair.position


def test_an_old_save_gets_each_upgrade_in_turn():
    position = load(LaterAuction(), SCENARIO, VERSION_1)
    assert position.state.purses["amber"] == 6
    assert position.stack == [Round(), Bidding(seats=("amber", "elm"))]
    assert position.awaited == ("amber",)


def test_no_upgrade_is_applied_twice():
    halfway = rename_gold(VERSION_1) | {"version": 2}
    saved = load(LaterAuction(), SCENARIO, halfway).save()
    assert saved["version"] == 3
    assert load(LaterAuction(), SCENARIO, saved).state.purses["amber"] == 6


def test_a_newer_save_is_refused_plainly():
    with pytest.raises(NewerSaveError, match="Upgrade the program"):
        load(Auction(), SCENARIO, load(LaterAuction(), SCENARIO, VERSION_1).save())


def test_a_field_that_the_program_does_not_know_is_not_dropped_in_silence():
    saved = Fair().position.save()
    saved["state"]["debts"] = 4
    with pytest.raises(ValidationError, match="debts"):
        load(Auction(), SCENARIO, saved)


def test_loading_runs_no_rule():
    position = load(Auction(), SCENARIO, Fair().position.save() | {"stack": [{"step": "round"}]})
    assert (position.stack, position.progress.turn) == ([Round()], 1)


def test_a_copy_shares_nothing():
    position = Fair().position
    saved, copy = position.save(), position.copy()
    copy.state.purses["amber"] = 0
    copy.progress.answers["amber"] = []
    copy.stack.clear()
    assert position.save() == saved


def test_a_seat_that_is_not_asked_gets_the_desk_of_its_next_turn():
    fair = Fair()
    fair.send("amber", "abstain")
    assert fair.desk("amber").decision.seats == ("amber",)
    assert fair.desk("birch").decision.seats == HOUSES


@pytest.mark.parametrize("reason", ["Britain wins", "Britain wins."])
def test_a_result_reads_with_one_full_stop(reason):
    assert Result(winners=("britain",), reason=reason).sentence == "Britain wins."
