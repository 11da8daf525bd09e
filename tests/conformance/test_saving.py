import json

from engine.core import runner
from engine.core.ledger import Ledger
from engine.core.position import load
from tests.conformance.playthroughs import every_case, played


def through_json(value):
    return json.loads(json.dumps(value))


def reloaded(position):
    return load(position.game, position.scenario, through_json(position.save()))


@every_case
def test_saving_and_loading_changes_nothing(case):
    for moment in played(case).moments:
        assert reloaded(moment.position) == moment.position


@every_case
def test_a_game_that_is_reloaded_before_every_order_goes_the_same_way(case):
    first, *later = played(case).moments
    again = case.selfplay()
    position, dealer = next(iter(again)).position, again.dealer
    assert position == first.position
    for moment in later[: case.budget.asked_submissions]:
        position, dealer.ledger = reloaded(position), Ledger.model_validate_json(dealer.ledger.model_dump_json())
        orders = [position.decision.load_order(through_json(order.saved())) for order in moment.orders]
        resolution = runner.submit(position, moment.seat, orders, again.standing, dealer)
        dealer.finish()
        position = resolution.position
        assert (position, resolution.events) == (moment.position, moment.events)
