"""What kind of fight follows when enemies meet."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms.battles import days, forces
from engine.games.america_in_arms.battles.affairs import Battle, Side
from engine.games.america_in_arms.battles.retiring import OfferRetirement
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey


class Engage(Step[State]):
    """Fight each enemy in the open in turn."""

    name = "engage"

    area: str
    attacker: Power
    approaches: tuple[str, ...] = ()
    """The areas that the attackers came from, and the zones that they landed from. Empty if they were there."""
    in_the_open: bool = True
    """Whether the forces outside the city attack."""
    sortie: bool = False
    """Whether the troops in the city do, after any relief."""

    def run(self, play: Play[State]) -> None:
        view, area, attacker = survey(play), self.area, self.attacker
        fights: list[Step[State]] = []
        for defender in forces.targets(view, attacker, area):
            if self.in_the_open:
                fights.append(OfferRetirement(area=area, attacker=attacker, defender=defender))
                fights.append(Attack(area=area, attacker=attacker, defender=defender, approaches=self.approaches))
            if self.sortie:
                fights.append(Sally(area=area, attacker=attacker, defender=defender))
        play.then(*fights, TidySieges())


class Attack(Step[State]):
    name = "attack-in-the-open"

    area: str
    attacker: Power
    defender: Power
    approaches: tuple[str, ...]

    def run(self, play: Play[State]) -> None:
        view, area = survey(play), self.area
        attackers = forces.muster(view, self.attacker, area)
        if not attackers.size or self.defender not in forces.targets(view, self.attacker, area):
            return
        battle = Battle(
            area=area,
            kind="field" if attackers.corps and forces.corps_on(view, self.defender, area) else "small",
            attacker=Side(power=self.attacker),
            defender=Side(power=self.defender),
            approaches=self.approaches,
            relief=area in view.sieges and view.sieges[area].besieger is self.defender,
        )
        _announce(play, view, battle)
        days.begin(play, battle)


class Sally(Step[State]):
    name = "sally"

    area: str
    attacker: Power
    defender: Power

    def run(self, play: Play[State]) -> None:
        view, area = survey(play), self.area
        is_beset = self.defender in forces.enemies_in_the_field(view, self.attacker, area)
        if is_beset and view.occupant(area) is self.attacker:
            told = f"The {self.attacker.adjective} garrison of {view.board.areas[area].city} makes a sortie."
            play.tell(EVERYONE, "sortie", told, spotlight=area)
            garrison, besiegers = Side(power=self.attacker, ground="city"), Side(power=self.defender)
            days.begin(play, Battle(area=area, kind="sortie", attacker=garrison, defender=besiegers))


def _announce(play: Play[State], view: View, battle: Battle) -> None:
    area = view.board.areas[battle.area]
    rule, name = ("field-battle", "Battle") if battle.kind == "field" else ("small-combat", "Skirmish")
    ground = f" ({area.terrain})" if battle.kind == "field" and area.terrain != "clear" else ""
    aim = f" to relieve {area.city}" if battle.relief else ""
    told = f"{name} in {area.name}{ground}: {battle.attacker.power.named} attacks {battle.defender.power.named}{aim}."
    play.tell(EVERYONE, "relief" if battle.relief else rule, told, spotlight=area.id)
