from random import Random

import pytest

from engine.campaigns.library import rulebook
from engine.core import menus, runner
from engine.core.orders import RefusalError
from engine.core.parsing import parse
from engine.core.random_player import choose_at_random
from tests.conformance import probes
from tests.conformance.playthroughs import every_case, every_sample, played


def desks_of(spot):
    """The asked seat's desk as it begins, and with half of its draft."""
    orders = spot.sequel[0].orders
    return [spot.desk, spot.desk.holding(orders[: (len(orders) + 1) // 2])]


def refused_submissions(spot, chance):
    drafts = [[], *([order] for order in probes.wild_orders(spot.desk, chance))]
    yield from ((spot.seat, draft) for draft in drafts if spot.desk.holding(draft).obstacle())
    yield from ((seat, spot.sequel[0].orders) for seat in spot.standing if seat not in spot.position.awaited)


@every_sample
def test_a_refused_order_changes_nothing_and_rolls_no_die(source):
    chance, rules = Random(0), rulebook(source.game_id).rules
    for spot in source.sample():
        before, dealer = spot.position.save(), spot.dealer(chance)
        for seat, orders in refused_submissions(spot, chance):
            with pytest.raises(RefusalError) as refused:
                runner.submit(spot.position, seat, orders, spot.standing, dealer)
            assert refused.value.rule in rules
        assert spot.position.save() == before
        assert (dealer.ledger, dealer.entries, dealer.secret_rolls) == (spot.ledger, [], [])


@every_sample
def test_any_order_that_is_accepted_can_be_read_back_and_carried_out(source):
    chance = Random(0)
    for spot in source.sample():
        for order in filter(spot.desk.accepts, probes.wild_orders(spot.desk, chance)):
            desk = spot.desk.add(order)
            assert all(probes.everything_said(spot.position.game, desk))
            if desk.obstacle() is None:
                dealer = spot.dealer(chance)
                assert runner.submit(spot.position, spot.seat, [order], spot.standing, dealer).position != spot.position


@every_sample
def test_every_offered_choice_is_accepted(source):
    chance = Random(0)
    for desk in (desk for spot in source.sample() for desk in desks_of(spot)):
        for kind in menus.available(desk):
            for question in probes.walk_menu(desk, kind, chance):
                for choice in question.offer.choices:
                    order = probes.finish(desk, kind, probes.answer(question, choice, chance), chance)
                    assert order is not None, f"{kind.syntax.verb} offers {choice.id} after {question.values}"
                    assert desk.accepts(order)


@every_sample
def test_every_available_order_has_a_legal_example(source):
    for desk in (desk for spot in source.sample() for desk in desks_of(spot)):
        for kind in menus.available(desk):
            example = menus.example(desk, kind)
            assert isinstance(example, kind)
            assert desk.accepts(example)
            assert parse(desk, desk.write(example)) == example


@every_case
def test_every_order_that_was_played_parses_back_to_itself(case):
    for spot in case.budget.some(played(case).spots):
        desk = spot.desk
        for order in spot.sequel[0].orders:
            assert parse(desk, desk.write(order)) == order


@every_sample
def test_illegal_orders_parse_back_too_so_that_they_can_be_refused(source):
    chance = Random(0)
    for desk in {spot.position.decision.name: spot.desk for spot in source.sample()}.values():
        for order in probes.wild_orders(desk, chance):
            assert parse(desk, desk.write(order)) == order


@every_sample
def test_every_seat_can_draft_whether_or_not_it_is_asked(source):
    chance = Random(0)
    for spot in source.sample():
        for desk in spot.desks:
            drafting = desk.holding(choose_at_random(desk, chance))
            assert drafting.obstacle() is None
            assert all(probes.everything_said(spot.position.game, drafting))
            assert all(probes.everything_said(spot.position.game, desk.holding(probes.wild_orders(desk, chance))))


@every_sample
def test_a_draft_can_be_checked_again_at_a_later_desk(source):
    for spot in source.sample():
        for moment in spot.sequel[:3]:
            desk = moment.position.desk(spot.seat, spot.standing[spot.seat]).holding(spot.sequel[0].orders)
            assert all(probes.everything_said(spot.position.game, desk))


@every_sample
def test_the_computer_gives_legal_orders(source):
    chance = Random(0)
    for spot in source.sample():
        desk = spot.desk
        assert desk.holding(spot.position.game.choose(desk, chance)).obstacle() is None
