"""Leaving a land battle, and the pursuit that follows."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Order, ReadBack, RefusalError, Syntax
from engine.core.play import Play
from engine.core.standing import ASK
from engine.core.steps import Decision, StandingAnswer, Step
from engine.games.modified_1812 import fire, standing, terms, wording
from engine.games.modified_1812.losses import TakeHits
from engine.games.modified_1812.state import Battle, State, Way
from engine.games.modified_1812.tables import Kind
from engine.games.modified_1812.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


def ways_out(view: View, side: Side) -> dict[str, Way]:
    """Where a side may retreat, by town. A town reached both ways is reached by road."""
    battle = view.battle
    assert battle
    ways = battle.approaches if side is battle.attacker else _defender_ways(view, battle)
    found: dict[str, Way] = {}
    for way in sorted(ways, key=lambda way: way.lake is not None):
        passable = way.lake is None or view.shipping(side, way.lake) >= view.count(side, battle.town)
        if passable and not view.count(side.enemy, way.town):
            found.setdefault(way.town, way)
    return found


def _defender_ways(view: View, battle: Battle) -> list[Way]:
    """Any road that the attacker did not come by, and the water to any port of the defender's."""
    lake = view.board.towns[battle.town].lake
    roads = (Way(town=town) for town in view.board.roads.neighbours(battle.town))
    ports = view.ports(battle.attacker.enemy, lake) if lake else []
    return [
        *(road for road in roads if road not in battle.approaches),
        *(Way(town=port, lake=lake) for port in ports if port != battle.town),
    ]


class Stand(Order[View]):
    syntax = Syntax[View]("stand", "Fight on", "retreat", aliases=("fight", "fight on", "stay", "hold", "pass"))

    def check(self, desk: Desk[View]) -> None:
        if isinstance(desk.decision, StandOrRetreat) and desk.decision.is_beaten:
            raise RefusalError("retreat", "You have lost the battle on the table, so you must `retreat`.")

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack("Fight on.")


class Retreat(Order[View]):
    syntax = Syntax[View](
        "retreat",
        "Retreat",
        "retreat",
        (Field("town", "To which town?", terms.towns, lead="to"),),
        aliases=("withdraw", "fall back"),
    )

    town: str

    def check(self, desk: Desk[View]) -> None:
        view, ways = desk.view, ways_out(desk.view, desk.view.side)
        if self.town not in ways:
            raise RefusalError(
                "retreat",
                f"You cannot retreat to {view.board.name(self.town)}. You can reach {terms.names(view, ways, 'or')}.",
            )

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Retreat to {desk.view.board.name(self.town)}, under pursuit fire.")


class OfferRetreat(Step[State]):
    name = "offer-retreat"

    side: Side
    is_beaten: bool = False
    """It has lost on a table, and may not stand."""

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        if not all(view.faces.values()):
            return
        towns = list(ways_out(view, self.side))
        if self.is_beaten and not towns:
            play.tell(EVERYONE, "retreat", f"{self.side.label} has no way out, and fights on by the dice.")
        elif self.is_beaten and len(towns) == 1:
            _retreat(play, self.side, towns[0])
        elif towns:
            play.then(StandOrRetreat(seats=(self.side,), is_beaten=self.is_beaten))


class StandOrRetreat(Decision[State, View]):
    name = "stand-or-retreat"
    rule = "retreat"
    task = "to stand or retreat"
    orders = (Stand, Retreat)
    one_order = True

    is_beaten: bool = False

    @property
    def errand(self) -> str:
        return "to retreat" if self.is_beaten else self.task

    def prompt(self, view: View) -> str:
        assert view.battle
        ways = terms.names(view, ways_out(view, view.side), "or")
        if self.is_beaten:
            return f"You have lost the battle of {view.board.name(view.battle.town)}. `retreat` to {ways}."
        own, enemy = (wording.force(view.faces[side]) for side in (view.side, view.side.enemy))
        return (
            f"After round {view.battle.rounds} at {view.board.name(view.battle.town)} you have {own} against {enemy}. "
            f"Your chance of winning a fight to the finish is about {fire.winning_chance(view, view.side):.0%}. "
            f"Will you `stand`, or `retreat` to {ways}?"
        )

    def standing_answer(self, desk: Desk[View]) -> StandingAnswer[View] | None:
        view, battle = desk.view, desk.view.battle
        assert battle
        if self.is_beaten:
            return _standing_retreat(
                desk, standing.FALL_BACK.cite(desk.standing.policy(standing.FALL_BACK, battle.town))
            )
        policy = retreat_policy(desk, battle.town, view.intent.retreat_policies)
        if policy == ASK:
            return None
        ordered = battle.town in view.intent.retreat_policies
        source = f"Your order `retreat {policy.label}`" if ordered else standing.RETREAT.cite(policy)
        because = f"{source} at {view.board.name(battle.town)}"
        if fire.winning_chance(view, view.side) >= standing.LEAST_CHANCE[policy.id]:
            return StandingAnswer([Stand()], because if battle.rounds == 1 else None)
        return _standing_retreat(desk, because)

    def reopened(self) -> Step[State]:
        return OfferRetreat(side=Side(self.seats[0]), is_beaten=self.is_beaten)

    def resolve(self, play: Play[State], desks: Sequence[Desk[View]]) -> None:
        (desk,) = desks
        for order in desk.drafted(Retreat):
            _retreat(play, desk.view.side, order.town)


class FallBack(Step[State]):
    name = "fall-back"

    side: Side
    way: Way

    def run(self, play: Play[State]) -> None:
        assert play.state.battle
        field = play.state.battle.town
        if survivors := play.state.blocks_in(self.side, field):
            route = tuple(filter(None, (field, self.way.lake, self.way.town)))
            play.state.trail.tracks.append(Track(side=self.side, route=route, kind="retreat"))
        for block in survivors:
            block.town = self.way.town


def retreat_policy(desk: Desk[View], town: str, for_this_turn: dict[str, str]) -> Choice:
    """An order for this one battle comes before the standing order for the town, and that before the general one."""
    chosen = (option for option in standing.RETREAT.options if option.id == for_this_turn.get(town))
    return next(chosen, desk.standing.policy(standing.RETREAT, town))


def _standing_retreat(desk: Desk[View], because: str) -> StandingAnswer[View] | None:
    view = desk.view
    assert view.battle
    towns, direction = list(ways_out(view, view.side)), desk.standing.policy(standing.FALL_BACK, view.battle.town)
    if direction == ASK and len(towns) > 1:
        return None
    return StandingAnswer([Retreat(town=_refuge(view, towns, direction.id))], because)


def _retreat(play: Play[State], side: Side, town: str) -> None:
    view = survey(play)
    way = ways_out(view, side)[town]
    by = f" across {view.board.name(way.lake)}" if way.lake else ""
    play.tell(EVERYONE, "retreat", f"{side.label} retreats{by} to {view.board.name(way.town)}.", discloses=True)
    play.then(TakeHits(side=side, hits=_pursue(play, view, side.enemy)), FallBack(side=side, way=way))


def _refuge(view: View, towns: Sequence[str], direction: str) -> str:
    from_supply = view.board.roads.distances(view.board.sources(view.side))

    def merit(town: str) -> tuple[int, int]:
        strength, nearness = sum(block.pips for block in view.own(town)), -from_supply.get(town, len(view.board.towns))
        return (nearness, strength) if direction == "supply" else (strength, nearness)

    return max(towns, key=merit)


def _pursue(play: Play[State], view: View, side: Side) -> int:
    """One die a block, but one a pip for the Native block. Militia stay at home."""
    assert view.battle
    force, needed, hits = view.faces[side], view.board.combat.pursuit_hit_on, 0
    pursuers = (
        ("pursuit", f"{side.label} pursues, one die a block", sum(face.kind is not Kind.NATIVE for face in force)),
        ("native-pursuit", "The Native block pursues, one die a pip", fire.native_pips(force)),
    )
    for rule, who, dice in pursuers:
        if dice:
            roll = play.roll(rule, side, dice, view.battle.town)
            scored = roll.at_least(needed)
            play.tell(EVERYONE, rule, f"{who}, hitting on {needed}: {roll}, {wording.hits(scored)}.", roll)
            hits += scored
    return hits
