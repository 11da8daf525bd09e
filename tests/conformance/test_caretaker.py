from random import Random

import pytest

from engine.campaigns.clock.misses import stand_in
from engine.store.times import Policy
from tests.conformance.playthroughs import every_sample


@every_sample
@pytest.mark.parametrize("policy", [Policy.CARETAKER, Policy.HOLD])
def test_every_decision_can_be_answered_for_an_absent_player(source, policy):
    for spot in source.sample():
        orders = stand_in(spot.position.game, spot.desk, policy, Random(0)).orders
        assert spot.desk.holding(orders).obstacle() is None
