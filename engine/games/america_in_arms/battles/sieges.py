"""Sieges: their beginning and end, and the monthly roll."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.battles import casualties, days, forces, record, tables, wording
from engine.games.america_in_arms.battles.affairs import Battle, Force, Side
from engine.games.america_in_arms.battles.aftermath import credit_capture, take_city
from engine.games.america_in_arms.pieces import Siege
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view, survey


def besieger_of(view: View, area: str) -> Power | None:
    """A corps outside an enemy's city besieges it once it has the field, and until it is driven off."""
    occupant = view.occupant(area)
    outside = [enemy for enemy in view.enemies(occupant) if forces.corps_on(view, enemy, area)] if occupant else []
    if area in view.sieges and view.sieges[area].besieger in outside:
        return view.sieges[area].besieger
    return next((power for power in outside if not forces.enemies_in_the_field(view, power, area)), None)


def siege_modifiers(view: View, area: str) -> dict[str, int]:
    """By their causes. A garrison with a corps is never small, so the roll tells nothing of the corps' strength."""
    place, occupant = view.board.areas[area], view.occupant(area)
    inside = forces.muster(view, occupant, area, "city") if occupant else Force()
    militia = forces.of_arm(view.board, inside.units, "militia").total()
    worth = inside.size - militia + militia * tables.siege_numbers(view.board).militia_worth
    is_small = not inside.corps and worth < place.spires
    causes = {"the walls": -place.fleches, "a small garrison": int(is_small)}
    return {cause: amount for cause, amount in causes.items() if amount}


class TidySieges(Step[State]):
    """Start and lift sieges to match the board. Corps come out of a city that no enemy stands before."""

    name = "tidy-sieges"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        concerned = {*view.sieges, *(corps.area for corps in view.corps.values())}
        for area in filter(concerned.__contains__, view.board.areas):
            _tidy(play, view, area)


class PressSieges(Step[State]):
    name = "press-sieges"

    power: Power

    def run(self, play: Play[State]) -> None:
        TidySieges().run(play)
        areas = sorted(area for area, siege in play.state.sieges.items() if siege.besieger is self.power)
        play.then(*(PressSiege(area=area, power=self.power) for area in areas), TidySieges())


class PressSiege(Step[State]):
    name = "press-siege"

    area: str
    power: Power

    def run(self, play: Play[State]) -> None:
        view, area = survey(play), self.area
        occupant = view.occupant(area)
        if not occupant or besieger_of(view, area) is not self.power:
            return
        numbers, modifiers = tables.siege_numbers(view.board), siege_modifiers(view, area)
        roll = play.roll("siege", self.power, 1, area)
        total = roll.faces[0] + sum(modifiers.values())
        working = ", ".join([f"{roll}", *(f"{amount:+} for {cause}" for cause, amount in modifiers.items())])
        told = f"{self.power.label} presses the siege of {view.board.areas[area].city}: {working}."
        if total >= numbers.surrender_from:
            play.tell(EVERYONE, "siege", f"{told} The garrison surrenders.", roll)
            take_city(play, area, self.power)
        elif total >= numbers.breach_from:
            play.tell(EVERYONE, "breach", f"{told} A breach is made, and stormed.", roll, spotlight=area)
            stormers, garrison = Side(power=self.power, ground="siege-lines"), Side(power=occupant, ground="city")
            days.begin(play, Battle(area=area, kind="assault", attacker=stormers, defender=garrison))
        elif total <= numbers.sortie_up_to:
            play.tell(EVERYONE, "siege", f"{told} A raid by the garrison costs it a factor.", roll, discloses=True)
            _suffer_raid(play, self.power, area)
        else:
            play.tell(EVERYONE, "siege", f"{told} The city holds.", roll)


def _tidy(play: Play[State], view: View, area: str) -> None:
    besieger, siege, city = besieger_of(view, area), view.sieges.get(area), view.board.areas[area].city
    if besieger and (not siege or siege.besieger is not besieger):
        play.state.sieges[area] = Siege(besieger=besieger, since=play.turn)
        play.tell(EVERYONE, "siege", f"{besieger.label} lays siege to {city}.")
    elif siege and not besieger:
        del play.state.sieges[area]
        if view.city_holder(area) is siege.besieger and forces.corps_on(view, siege.besieger, area):
            told = f"With no defender left, {city} falls to {siege.besieger.named}."
            play.tell(EVERYONE, "siege", told, spotlight=area)
            credit_capture(play, view.board, area, siege.besieger)
        else:
            play.tell(EVERYONE, "siege", f"The siege of {city} is over.")
    for corps in view.corps_in(area):
        if corps.in_city and not forces.enemies_in_the_field(view, view.power_of(corps.nation), area):
            play.state.update_corps(corps.id, in_city=False)


def _suffer_raid(play: Play[State], power: Power, area: str) -> None:
    """Only the besieger learns which factor it was."""
    view = inside_view(play, power)
    cheapest, *_ = casualties.lined_up(view.board, forces.muster(view, power, area, "siege-lines").units)
    casualties.remove(play, power, area, "siege-lines", {cheapest: 1})
    record.note_fighting(play, area)
    play.tell(view.insiders(power), "siege", f"You lose {wording.units(view.board, {cheapest: 1})}.")
