import json
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from random import Random

import pytest

from engine.campaigns.library import GAMES, built_in_scenarios, rulebook
from engine.core import menus, runner
from engine.core.audience import SPECTATOR, UMPIRE
from engine.core.completion import complete
from engine.core.edits import check_edited, default_answer, differences, edited, editing_desk, resume
from engine.core.orders import RefusalError
from engine.core.parsing import parse
from engine.core.position import Position, load
from engine.core.random_player import choose_at_random
from render import Renderer
from tests.conformance import probes, secrecy
from tests.conformance.adapters import adapter_for, budget_for
from tests.conformance.playthroughs import Case, every_game, main_case, played
from tests.conformance.rulings import last_month, random_edit, random_ruling, referees

MOST_RULINGS = 40
"""A referee who went on turning the date back could keep any game from ending."""
MOST_SUBMISSIONS = 2_000
RULING_CHANCE = 0.5
COMPUTER_CHANCE = 0.1
FORCING_CHANCE = 0.1


def cases_of(game):
    """A tight budget allows one case for each scenario."""
    if budget_for(game).is_tight:
        return [
            Case(game.id, key, key == game.default_scenario, options_on=False) for key in built_in_scenarios(game.id)
        ]
    return [
        Case(game.id, game.default_scenario, ask, options_on=False, seed=seed)
        for ask in (False, True)
        for seed in range(2)
    ]


CASES = [case for game in GAMES.values() for case in cases_of(game)]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case}/{case.seed}")


@dataclass(frozen=True)
class Ruling:
    viewer: object
    edits: list
    before: Position
    after: Position


class RefereedGame:
    """Random play, with some answers from the computer or forced, and rulings by every kind of referee."""

    def __init__(self, case):
        selfplay = case.selfplay()
        self.game, self.standing, self.dealer = selfplay.game, selfplay.standing, selfplay.dealer
        self.chance = Random(f"{case}/{case.seed}")
        self.positions, self.events, self.rulings = [next(iter(selfplay)).position], [], []
        while not self.positions[-1].progress.result and len(self.positions) < MOST_SUBMISSIONS:
            rules = len(self.rulings) < MOST_RULINGS and self.chance.random() < RULING_CHANCE
            resolution = (self._rule if rules else self._answer)(self.positions[-1])
            self.dealer.finish()
            self.positions.append(resolution.position)
            self.events += resolution.events

    def _rule(self, position):
        viewer = self.chance.choice(referees(self.standing))
        edits, after = random_ruling(position, viewer, self.chance)
        if len(self.rulings) == MOST_RULINGS - 1 and budget_for(self.game).is_tight:
            edits, after = last_month(position, viewer)
        self.rulings.append(Ruling(viewer, edits, position, after))
        return resume(after, self.standing, self.dealer)

    def _answer(self, position):
        seat = self.chance.choice(position.awaited)
        desk = position.desk(seat, self.standing[seat])
        desk = desk.holding(self._orders(desk))
        assert all(probes.everything_said(self.game, desk))
        return runner.submit(position, seat, desk.draft, self.standing, self.dealer)

    def _orders(self, desk):
        draw = self.chance.random()
        if draw < COMPUTER_CHANCE:
            return self.game.choose(desk, self.chance)
        if draw < COMPUTER_CHANCE + FORCING_CHANCE:
            return default_answer(self.game, desk, self.chance)
        return choose_at_random(desk, self.chance)


refereed = cache(RefereedGame)


def one_spot_a_decision(game):
    """A tight budget allows only as many as there are viewers, from the end, where there are most secrets."""
    spots = list({spot.position.decision.name: spot for spot in main_case(game).sample()}.values())
    return spots[-len(secrecy.viewers(main_case(game).seats)) :] if budget_for(game).is_tight else spots


def is_a_turn(spot):
    return spot.desk.decision == spot.position.game.next_decision(spot.desk.view, spot.seat)


@every_game
def test_edits_have_verbs_of_their_own_and_cite_the_rulebook(game):
    assert len({kind.syntax.verb for kind in game.edits}) == len(game.edits) > 0
    assert {kind.syntax.rule for kind in game.edits} <= set(rulebook(game.id).rules)
    assert {type(step) for step in game.after_edits} <= set(game.steps)


@every_case
def test_a_game_with_random_rulings_reaches_a_result(case):
    *before, last = refereed(case).positions
    assert refereed(case).rulings
    assert all(position.awaited for position in before)
    assert last.progress.result
    assert {event.rule for event in refereed(case).events} <= set(rulebook(case.game_id).rules)


@every_case
def test_no_ruling_breaks_the_state(case):
    for position in refereed(case).positions:
        adapter_for(case.game).check_state(position)
        assert load(case.game, position.scenario, json.loads(json.dumps(position.save()))) == position


@every_case
def test_roll_keys_never_repeat_whatever_the_date(case):
    dealer = refereed(case).dealer
    public = [entry.content for entry in dealer.entries if entry.content.kind == "roll"]
    assert set(Counter(record.roll.key for record in (*public, *dealer.secret_rolls)).values()) == {1}


@every_case
def test_the_umpire_can_replay_any_ruling_from_its_saved_form(case):
    for ruling in refereed(case).rulings:
        position = ruling.before
        for edit in ruling.edits:
            saved = json.loads(json.dumps(edit.saved()))
            position = edited(position, UMPIRE, editing_desk(position, UMPIRE).decision.load_order(saved))
        assert position == ruling.after


@every_case
def test_an_edit_parses_back_from_the_way_it_is_written(case):
    for ruling in refereed(case).rulings:
        desk, edit = editing_desk(ruling.before, ruling.viewer), ruling.edits[0]
        assert parse(desk, desk.write(edit)) == edit
        assert edit.read_back(desk).text


@every_case
def test_a_seat_learns_the_public_differences_and_the_umpire_learns_everyones(case):
    for ruling in refereed(case).rulings:
        public, everything = (set(differences(ruling.before, ruling.after, viewer)) for viewer in (SPECTATOR, UMPIRE))
        for viewer in secrecy.viewers(case.seats):
            assert public <= set(differences(ruling.before, ruling.after, viewer)) <= everything


@every_game
def test_a_position_that_play_has_reached_needs_no_mending(game):
    for spot in budget_for(game).some(played(main_case(game)).spots):
        assert list(game.snags(spot.position)) == []
        again = resume(spot.position, spot.standing, secrecy.BlankSeals(spot)).position
        assert (again.state, again.stack) == (spot.position.state, spot.position.stack)


@every_game
def test_autocomplete_proposes_whole_legal_edits_of_every_kind(game):
    *_, position = (spot.position for spot in played(main_case(game)).spots if is_a_turn(spot))
    for viewer in referees(main_case(game).seats):
        desk = editing_desk(position, viewer)
        proposed = [parse(desk, line) for line in complete(desk, "", len(game.edits))]
        assert {type(edit) for edit in proposed} == set(game.edits)
        assert all(map(desk.accepts, proposed))


@every_game
async def test_the_map_of_an_edited_position_can_be_drawn(game, map_cache):
    position = refereed(cases_of(game)[-1]).rulings[-1].after
    with closing(Renderer(map_cache)) as renderer:
        assert await renderer.draw(game.scene(position.view(UMPIRE), position.status))


@every_game
def test_nothing_that_a_referee_is_shown_depends_on_what_it_may_not_know(game):
    """Each kind of decision, but only one viewer of each, to stay quick."""
    for seed, (spot, viewer) in enumerate(
        zip(one_spot_a_decision(game), cycle(secrecy.viewers(main_case(game).seats)))
    ):
        twin = secrecy.twin_with_other_plans(spot, viewer, Random(seed)).position
        assert list(all_shown(spot.position, viewer, seed)) == list(all_shown(twin, viewer, seed))


def all_shown(position, viewer, seed):
    desk, chance = editing_desk(position, viewer), Random(seed)
    for kind in menus.available(desk):
        yield [question.offer for question in probes.walk_menu(desk, kind, chance)]
    for edit in (*probes.wild_orders(desk, chance), *(random_edit(position, viewer, chance) for _ in range(4))):
        try:
            after = edited(position, viewer, edit)
            yield edit.read_back(desk), edit.reveals(desk), differences(position, after, viewer)
            yield edit.reveals(desk) or after.view(viewer)
            check_edited(after)
        except RefusalError as refusal:
            yield refusal.text
