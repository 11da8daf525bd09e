from dataclasses import replace

import pytest

from engine.core import menus
from engine.games.modified_1812.army_orders import March
from engine.games.modified_1812.navy import Launch
from tests.engine.core.auction import Abstain, Bid, Fair, Stall
from tests.engine.core.desks import TURN

DESK = Fair().desk()


def test_fields_are_asked_one_at_a_time():
    lot = menus.next_step(DESK, Bid, {})
    coins = menus.next_step(DESK, Bid, lot.answered("silk"))
    assert [choice.id for choice in lot.offer.choices] == ["salt", "silk"]
    assert [choice.id for choice in coins.offer.choices] == [str(number) for number in range(1, 11)]
    assert menus.next_step(DESK, Bid, coins.answered("3")) == Bid(lot="silk", coins=3)


def test_a_field_with_one_answer_is_not_asked():
    poor = replace(DESK, view=Stall(purse=1, wins={}))
    assert menus.next_step(poor, Bid, {"lot": ("salt",)}) == Bid(lot="salt", coins=1)


def test_only_orders_that_can_be_given_and_have_a_point_are_available():
    assert menus.available(DESK) == [Bid, Abstain]
    assert menus.available(DESK.add(Bid(lot="salt", coins=10))) == []


@pytest.mark.parametrize(
    ("desk", "kind", "values"),
    [
        (DESK, Bid, {"lot": ("salt",), "coins": ("11",)}),
        (DESK, Bid, {"lot": ("salt",), "coins": ("0",)}),
        (TURN, March, {"origin": ("london",), "blocks": ("A",)}),
    ],
)
def test_typed_values_that_no_menu_offered_lead_nowhere(desk, kind, values):
    assert menus.next_step(desk, kind, values) is None


def test_an_example_takes_first_choices_after_any_given():
    assert menus.example(DESK, Bid) == Bid(lot="salt", coins=1)
    assert menus.example(DESK, Bid, {"lot": ("silk",)}) == Bid(lot="silk", coins=1)


def test_there_is_no_example_of_an_order_that_cannot_be_given():
    assert menus.example(TURN, Launch) is None
