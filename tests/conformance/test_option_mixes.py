"""Rockets Red Glare has too many options to try every way. The other checks play its presets; these play mixes."""

from dataclasses import dataclass
from random import Random

import pytest

from tests.conformance import test_orders, test_play, test_saving, test_secrecy
from tests.conformance.playthroughs import CASES, Case

GAME_ID = "rockets-red-glare"


@dataclass(frozen=True)
class Mix(Case):
    @property
    def options(self):
        """Seeds come in pairs whose mixes are opposites, so that every option is played both ways."""
        chance = Random(self.seed // 2)
        return [option for option in self.scenario.options if chance.randint(0, 1) == self.seed % 2]


MIXES = [Mix(GAME_ID, "war-of-1812", ask=seed in (1, 2), options_on=True, seed=seed) for seed in range(4)]
CHECKS = (
    test_play.test_invariants_hold_after_every_order,
    test_play.test_roll_keys_never_repeat,
    test_play.test_every_public_roll_is_reported_in_public_and_no_secret_one,
    test_play.test_events_and_rolls_cite_rules_that_are_in_the_rulebook,
    test_saving.test_saving_and_loading_changes_nothing,
    test_orders.test_a_refused_order_changes_nothing_and_rolls_no_die,
    test_orders.test_every_offered_choice_is_accepted,
    test_orders.test_every_order_that_was_played_parses_back_to_itself,
    test_orders.test_the_computer_gives_legal_orders,
    test_secrecy.test_no_submission_of_a_whole_game_gives_a_secret_away,
)


def test_the_suite_plays_both_presets():
    cases = [case for case in CASES if case.game_id == GAME_ID]
    presets = cases[0].scenario.presets.values()
    assert {frozenset(case.options) for case in cases} == {frozenset(preset.options) for preset in presets}


@pytest.mark.parametrize("mix", MIXES, ids=lambda mix: f"{mix}/{mix.seed}")
def test_a_random_mix_of_options_conforms(mix):
    for check in CHECKS:
        check(mix)
    if mix.most_submissions is None:
        test_play.test_random_play_reaches_a_result(mix)
