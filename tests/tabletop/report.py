"""What one submission brought about."""

from dataclasses import dataclass

from engine.core.dice import Roll
from engine.core.events import Event


@dataclass(frozen=True)
class Report:
    events: list[Event]
    rolls: list[Roll]

    @property
    def rules(self):
        return {record.rule for record in (*self.events, *self.rolls)}

    @property
    def public(self):
        return "\n".join(event.text for event in self.events if event.audience.is_public)

    def private(self, seat):
        """The lines that this seat is told and the public is not."""
        return [event.text for event in self.events if seat in (event.audience.seats or ())]

    def dice(self, rule, seat):
        """How many dice were in each of a seat's rolls under a rule."""
        return [len(roll.faces) for roll in self.rolls if (roll.rule, roll.seat) == (rule, seat)]
