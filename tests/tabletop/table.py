"""A game laid out for one test. Orders go in as typed lines, by the road that a player's take."""

import pytest

from engine.campaigns import library
from engine.core import edits, runner
from engine.core.audience import UMPIRE, Viewer
from engine.core.names import Fit, matches, words
from engine.core.orders import RefusalError
from engine.core.parsing import parse
from engine.core.position import Position
from engine.core.standing import Standing
from tests.tabletop.dice import ScriptedDice
from tests.tabletop.report import Report


class Table:
    """Starts with an empty board and nothing on the stack. Each game's own table adds ways to put pieces out."""

    report_type = Report

    def __init__(self, game_id, witness):
        self.game = library.GAMES[game_id]
        self.dice = ScriptedDice()
        self.standing = {}
        self._witness = witness
        self.lay_out()

    def lay_out(self, scenario=None, options=(), **changes):
        """Start afresh. `changes` alter sections of `scenario.toml`, as in `navy={"hit_on": 5}`."""
        printed = library.built_in_scenarios(self.game.id)[scenario or self.game.default_scenario]
        settings = printed.settings | {name: printed.settings[name] | change for name, change in changes.items()}
        played = type(printed).model_validate(printed.model_dump() | {"settings": settings})
        state, self.first_step = self.game.set_up(played, options)
        self.position = Position(self.game, played, state, [])
        self.standing = {
            seat.id: self.standing.get(seat.id, Standing()) for seat in self.game.seats_in(played, options)
        }

    @property
    def state(self):
        return self.position.state

    @property
    def asked(self):
        """The name of the decision in hand, and then the seats that it waits for."""
        return self.position.decision.name, *self.position.awaited

    @property
    def result(self):
        return self.position.progress.result

    def view(self, seat=None):
        return self.position.view(Viewer(seat=seat))

    def place_id(self, name):
        _, (place,) = matches(words(name), self.game.places(self.view()), Fit.EXACT)
        return place.id

    def set_standing(self, seat, key, policy, place=None):
        (order,) = (order for order in self.game.standing_orders(self.view(seat)) if order.key == key)
        assert policy in {option.id for option in order.options}
        assert order.by_place or not place
        self.standing[seat] = self.standing[seat].setting(key, policy, place and self.place_id(place))

    def run(self, *steps):
        """Play these steps in order, until somebody must decide."""
        self.position.stack.extend(reversed(steps))
        return self._resolve(lambda: runner.advance(self.position, self.standing, self.dice))

    def desk(self, seat, *lines):
        """The seat's desk once it has typed these lines."""
        desk = self.position.desk(seat, self.standing[seat])
        for line in lines:
            desk = desk.add(parse(desk, line))
        return desk

    def prompt(self, seat):
        desk = self.desk(seat)
        return desk.decision.prompt(desk.view)

    def read_back(self, seat, *lines):
        desk = self.desk(seat, *lines)
        return "\n".join([*(order.read_back(desk).text for order in desk.draft), *desk.decision.remarks(desk)])

    def order(self, seat, *lines):
        draft = self.desk(seat, *lines).draft
        return self._resolve(lambda: runner.submit(self.position, seat, draft, self.standing, self.dice))

    def refusal(self, seat, *lines):
        """Why these lines cannot be sent. A refusal must roll no die."""
        rolled = len(self.dice.rolls)
        with pytest.raises(RefusalError) as caught:
            self.order(seat, *lines)
        assert len(self.dice.rolls) == rolled
        self._note({caught.value.rule})
        return caught.value

    def edited(self, *lines, viewer=UMPIRE):
        """The position that a referee's lines would leave. The table stays as it is."""
        position = self.position
        for line in lines:
            position = edits.edited(position, viewer, parse(edits.editing_desk(position, viewer), line))
        edits.check_edited(position)
        return position

    def override(self, *lines, viewer=UMPIRE):
        """Make a referee's edits, and play on."""
        position = self.edited(*lines, viewer=viewer)
        return self._resolve(lambda: edits.resume(position, self.standing, self.dice))

    def _resolve(self, play):
        rolled = len(self.dice.rolls)
        resolution = play()
        self.position = resolution.position
        report = self.report_type(resolution.events, self.dice.rolls[rolled:])
        self._note(report.rules)
        return report

    def _note(self, keys):
        unwritten = keys - set(library.rulebook(self.game.id).rules)
        assert not unwritten, f"the rulebook has no heading for {unwritten}"
        self._witness.update((self.game.id, key) for key in keys)
