"""The table, with short ways through the political phase."""

from engine.core.menus import available
from engine.core.steps import Decision
from engine.games.america_in_arms.pieces import EuropeanPower, Holding
from engine.games.america_in_arms.politics.diplomacy import OpenDiplomacy
from tests.engine.games.america_in_arms.table import TableAmerica
from tests.tabletop.report import Report


class Pause(Decision):
    """Stands for the rest of the month."""

    name = "pause"
    rule = "sequence"
    orders = ()


class Cabinet(TableAmerica):
    def __init__(self, witness):
        super().__init__(witness)
        self.game = type(self.game)()
        self.game.steps = (*self.game.steps, Pause)
        self.lay_out()

    def run(self, *steps):
        self.position.stack[:] = [Pause(seats=("britain",))]
        self.position.progress.answers.clear()
        return super().run(*steps)

    @property
    def is_idle(self):
        return isinstance(self.position.decision, Pause)

    def affairs(self, **changes):
        self.state.politics = self.state.politics.model_copy(update=changes)

    def europe(self, power, **facts):
        self.state.europe[power] = EuropeanPower(**facts)

    def give(self, province, owner, tenure="conquered"):
        self.state.holdings[province] = Holding(owner=owner, tenure=tenure)

    def holding(self, province):
        return self.state.holdings[province].owner, self.state.holdings[province].tenure

    def open_diplomacy(self):
        """Every seat is asked."""
        for seat in self.standing:
            self.set_standing(seat, "diplomacy", "ask")
        return self.run(OpenDiplomacy())

    def diplomacy(self, **orders):
        """One political phase, with a line for each seat that does not pass."""
        reports = [self.open_diplomacy()]
        reports += [self.order(seat, orders.pop(seat, "pass")) for seat in self.position.awaited]
        assert not orders, "some seats were not asked"
        return Report(
            [event for report in reports for event in report.events],
            [roll for report in reports for roll in report.rolls],
        )

    def objection(self, seat, *lines):
        self.open_diplomacy()
        return self.refusal(seat, *lines)

    def menu(self, seat):
        return {kind.syntax.verb for kind in available(self.desk(seat))}

    def warbands(self, nation):
        return [("Tecumseh" if each.tecumseh else each.place) for each in self.state.warbands if each.nation is nation]
