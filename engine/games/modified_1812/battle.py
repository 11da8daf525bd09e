"""Land battles: rounds of fire until one side is destroyed or retreats."""

from engine.core.audience import EVERYONE
from engine.core.dice import Roll
from engine.core.play import Play
from engine.core.prose import counted
from engine.core.steps import Step
from engine.games.modified_1812 import fire, wording
from engine.games.modified_1812.control import SettleControl
from engine.games.modified_1812.elsewhere.venue import OfferTable
from engine.games.modified_1812.losses import TakeHits
from engine.games.modified_1812.retreat import OfferRetreat
from engine.games.modified_1812.state import Battle, State
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side


class BeginBattle(Step[State]):
    name = "begin-battle"

    battle: Battle

    def run(self, play: Play[State]) -> None:
        if not all(play.state.blocks_in(side, self.battle.town) for side in Side):
            name = survey(play).board.name(self.battle.town)
            play.tell(EVERYONE, "referee-edits", f"There is no battle at {name}, as the armies no longer meet there.")
            return
        play.state.battle = self.battle
        play.state.trail.battles.append(self.battle.town)
        view, attacker = survey(play), self.battle.attacker
        town, defenders = view.board.towns[self.battle.town], view.faces[attacker.enemy]
        play.tell(EVERYONE, "land-battle", f"Battle of {town.name}", style="heading", spotlight=town.id, discloses=True)
        play.tell(
            EVERYONE,
            "land-battle",
            f"{attacker.label} attacks with {wording.force(view.faces[attacker])}. "
            f"{attacker.enemy.label} defends with {wording.force(defenders)}. Each pip throws a die, "
            f"and a {view.board.combat.hit_on} hits.",
        )
        if militia := fire.militia_dice(town, attacker.enemy, attacker, defenders):
            play.tell(EVERYONE, "town-militia", f"The town's militia add {counted(militia, 'die', 'dice')} a round.")
        if any(map(fire.native_pips, view.faces.values())):
            play.tell(EVERYONE, "native-fire", "The Native block fires one die for every two pips.")
        play.then(OfferTable(), BattleRound(), EndBattle(), SettleControl())


class BattleRound(Step[State]):
    """Runs again and again, until the town no longer holds both sides."""

    name = "battle-round"

    def run(self, play: Play[State]) -> None:
        battle = play.state.battle
        assert battle
        if not all(play.state.blocks_in(side, battle.town) for side in Side):
            return
        play.state.battle = battle.model_copy(update={"rounds": battle.rounds + 1})
        attacker, defender = battle.attacker, battle.attacker.enemy
        in_turn = "defender-first" in play.state.options
        volleys = [(defender,), (attacker,)] if in_turn else [(attacker, defender)]
        play.then(
            *(Volley(sides=sides) for sides in volleys), OfferRetreat(side=attacker), OfferRetreat(side=defender), self
        )


class Volley(Step[State]):
    """These sides fire at the same moment, so no loss counts until all have thrown."""

    name = "volley"

    sides: tuple[Side, ...]

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        assert view.battle
        if not all(view.faces.values()):
            return
        shots = {side: _fire(play, view, side) for side in self.sides}
        hits = {side: sum(roll.at_least(view.board.combat.hit_on) for roll in shots[side].values()) for side in shots}
        told = " ".join(f"{side.short} {_thrown(shots[side])}: {wording.hits(hits[side])}." for side in shots)
        rolls = (roll for side in shots for roll in shots[side].values())
        play.tell(EVERYONE, "land-battle", f"Round {view.battle.rounds}. {told}", *rolls, style="detail")
        play.then(*(TakeHits(side=side.enemy, hits=hits[side]) for side in shots if hits[side]))


class EndBattle(Step[State]):
    name = "end-battle"

    def run(self, play: Play[State]) -> None:
        view, battle = survey(play), play.state.battle
        assert battle
        standing = [side for side in Side if view.faces[side]]
        outcome = f"{standing[0].label} holds the field" if standing else "Both forces are destroyed"
        length = f" after {counted(battle.rounds, 'round')}" if battle.rounds else ""
        text = f"{outcome} at {view.board.name(battle.town)}{length}. {_losses(battle)}"
        play.tell(EVERYONE, "losses", text, spotlight=battle.town)
        play.state.battle = None


def _fire(play: Play[State], view: View, side: Side) -> dict[str, Roll]:
    """A side's rolls for one round, by who threw them."""
    battle, force = view.battle, view.faces[side]
    assert battle
    throwers = (
        ("", "land-battle", fire.regular_dice(force)),
        ("Native ", "native-fire", fire.native_dice(force)),
        ("militia ", "town-militia", fire.militia_dice(view.board.towns[battle.town], side, battle.attacker, force)),
    )
    return {who: play.roll(rule, side, dice, battle.town, battle.rounds) for who, rule, dice in throwers if dice}


def _thrown(rolls: dict[str, Roll]) -> str:
    return " + ".join(f"{who}{roll}" for who, roll in rolls.items()) or "has no dice"


def _losses(battle: Battle) -> str:
    if not any(battle.pips_lost.values()):
        return "Neither side has lost a pip."
    return " ".join(
        f"{side.short}: {wording.casualties(battle.pips_lost[side], battle.blocks_lost[side])}."
        for side in (battle.attacker, battle.attacker.enemy)
    )
