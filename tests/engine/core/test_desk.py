import pytest

from engine.core.orders import RefusalError
from engine.core.parsing import parse
from tests.engine.core.auction import Abstain, Bid, Fair
from tests.engine.core.desks import INITIATIVE, SET_UP, TURN

DESK = Fair().desk()
SALT, SILK, DEAR_SILK = Bid(lot="salt", coins=6), Bid(lot="silk", coins=4), Bid(lot="silk", coins=5)


def drafted(desk, *lines):
    for line in lines:
        desk = desk.add(parse(desk, line))
    return desk


def test_an_order_is_checked_against_those_before_it():
    assert DESK.accepts(DEAR_SILK)
    with pytest.raises(RefusalError, match="4 coins left"):
        DESK.add(SALT).add(DEAR_SILK)


def test_a_line_is_checked_once_however_many_orders_are_tried_after_it(monkeypatch):
    desk, checked = DESK.add(SALT), []
    monkeypatch.setattr(Bid, "check", lambda order, desk: checked.append(order))
    assert desk.accepts(SILK)
    assert desk.accepts(DEAR_SILK)
    assert checked == [SALT, SILK, DEAR_SILK]


def test_another_draft_has_verdicts_of_its_own():
    desk = DESK.holding([SALT, DEAR_SILK])
    assert list(map(bool, desk.verdicts())) == [False, True]
    assert desk.holding([SALT, SILK]).verdicts() == [None, None]


def test_an_order_is_not_checked_against_the_line_that_it_amends():
    dearer = Bid(lot="salt", coins=9)
    assert DESK.add(SALT).add(dearer).draft == (dearer,)


def test_an_amendment_may_leave_part_of_a_line():
    desk = drafted(SET_UP, "A B at Detroit", "B at Erie")
    assert list(map(desk.write, desk.draft)) == ["place A at Detroit", "place B at Erie"]


def test_the_same_order_twice_is_one_line():
    assert DESK.add(Abstain()).add(Abstain()).draft == (Abstain(),)


def test_a_draft_is_kept_by_rank_and_then_as_given():
    assert DESK.add(Abstain()).add(SILK).add(SALT).draft == (SILK, SALT, Abstain())


def test_before_gives_the_lines_above():
    assert DESK.holding([SALT, SILK, Abstain()]).before(SILK).draft == (SALT,)


def test_an_illegal_line_does_not_count_against_later_ones():
    desk = DESK.holding([Bid(lot="salt", coins=11), SILK])
    assert [verdict and verdict.rule for verdict in desk.verdicts()] == ["purse", None]
    assert desk.legal_part().draft == (SILK,)
    assert desk.obstacle().rule == "purse"


def test_where_one_order_answers_a_new_one_replaces_it():
    first, second = parse(INITIATIVE, "first"), parse(INITIATIVE, "second")
    assert INITIATIVE.add(first).add(second).draft == (second,)
    assert "one order only" in INITIATIVE.holding([first, second]).obstacle().text


def test_an_empty_or_unfinished_draft_cannot_be_sent():
    assert "empty" in DESK.obstacle().text
    assert "Still to place" in drafted(SET_UP, "A at Detroit").obstacle().text
    assert DESK.add(SALT).obstacle() is None


def test_a_line_written_for_another_decision_is_refused():
    placement = parse(SET_UP, "A at Detroit")
    desk = TURN.holding([placement])
    assert "does not answer" in desk.obstacle().text
    assert desk.legal_part().draft == ()
    assert not TURN.accepts(placement)
