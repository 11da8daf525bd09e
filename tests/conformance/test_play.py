from collections import Counter
from inspect import getmodule
from types import SimpleNamespace

import pytest

from engine.campaigns.library import built_in_scenarios, rulebook
from engine.core.audience import UMPIRE, Viewer
from engine.core.steps import Decision, Step
from tests.conformance import secrecy
from tests.conformance.adapters import adapter_for
from tests.conformance.playthroughs import CASES, every_case, every_game, every_sample, main_case, played


def events_of(case):
    return [event for moment in played(case).moments for event in moment.events]


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


@every_game
def test_the_game_has_an_adapter(game):
    assert {"check_state", "check_invariants", "scramble", "scramble_plans"} <= set(vars(adapter_for(game)))


def test_a_game_without_an_adapter_fails():
    with pytest.raises(ModuleNotFoundError, match=r"adapters\.new_game"):
        adapter_for(SimpleNamespace(id="new-game"))


@every_game
def test_the_default_scenario_exists(game):
    assert game.default_scenario in built_in_scenarios(game.id)


@every_game
def test_every_step_can_be_loaded_by_a_name_of_its_own(game):
    package = getmodule(game).__package__
    own = {step for step in descendants(Step) if step.__module__.startswith(f"{package}.")}
    concrete = {step for step in own if hasattr(step, "name") or not step.__subclasses__()}
    assert concrete
    assert concrete <= set(game.steps)
    assert len({step.name for step in game.steps}) == len(game.steps)


@every_game
def test_no_two_orders_of_a_decision_share_a_verb(game):
    for decision in (step for step in game.steps if issubclass(step, Decision)):
        verbs = [verb for kind in decision.orders for verb in (kind.syntax.verb, *kind.syntax.aliases)]
        assert len(set(verbs)) == len(verbs), decision.name


@pytest.mark.parametrize("case", [case for case in CASES if case.most_submissions is None], ids=str)
def test_random_play_reaches_a_result(case):
    *before, last = (moment.position for moment in played(case).moments)
    assert all(position.awaited for position in before)
    assert not last.awaited
    assert set(last.progress.result.winners) <= set(case.seats)


@every_case
def test_invariants_hold_after_every_order(case):
    for moment in played(case).moments:
        adapter_for(case.game).check_invariants(moment.position)


@every_case
def test_roll_keys_never_repeat(case):
    selfplay = played(case).selfplay
    public = [entry.content for entry in selfplay.dealer.entries if entry.content.kind == "roll"]
    keys = Counter(record.roll.key for record in (*public, *selfplay.dealer.secret_rolls))
    assert set(keys.values()) == {1}


@every_case
def test_every_public_roll_is_reported_in_public_and_no_secret_one(case):
    entries = played(case).selfplay.dealer.entries
    reported = {roll for event in events_of(case) if event.audience.is_public for roll in event.rolls}
    assert reported == {entry.content.roll for entry in entries if entry.content.kind == "roll"}


@every_case
def test_events_and_rolls_cite_rules_that_are_in_the_rulebook(case):
    events = events_of(case)
    cited = {event.rule for event in events} | {roll.rule for event in events for roll in event.rolls}
    assert cited - set(rulebook(case.game_id).rules) == set()


@every_game
def test_decisions_and_orders_cite_rules_that_are_in_the_rulebook(game):
    decisions = [step for step in game.steps if issubclass(step, Decision)]
    position = played(main_case(game)).moments[0].position
    cited = {
        *(decision.rule for decision in decisions),
        *(kind.syntax.rule for decision in decisions for kind in decision.orders),
        *(order.rule for seat in game.seats for order in game.standing_orders(position.view(Viewer(seat=seat.id)))),
    }
    assert cited - set(rulebook(game.id).rules) == set()


@every_sample
def test_every_viewer_can_be_briefed_and_shown_a_map(source):
    spots = source.sample()
    for position, seats in (
        *((spot.position, spot.seats) for spot in spots),
        (spots[0].sequel[-1].position, spots[0].seats),
    ):
        game = position.game
        for viewer in (*secrecy.viewers(seats), UMPIRE):
            view = position.view(viewer)
            assert game.goal(view)
            assert set(game.overview(view).scores) <= set(seats)
            assert (game.scene(view, "Waiting").secret_of is None) == (viewer == Viewer())
