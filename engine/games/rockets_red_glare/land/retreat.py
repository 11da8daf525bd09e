"""Leaving a lost battle."""

from collections.abc import Sequence

from engine.core.audience import EVERYONE
from engine.core.desk import Desk
from engine.core.orders import Field, Offer, Order, ReadBack, Syntax, Values
from engine.core.play import Play
from engine.core.standing import StandingOrder
from engine.core.steps import Step
from engine.games.rockets_red_glare import standing, terms, wording
from engine.games.rockets_red_glare.forces import NOBODY, RAID_BOX, Force
from engine.games.rockets_red_glare.land import casualties, control, routes, supply
from engine.games.rockets_red_glare.land.losses import BattleQuestion
from engine.games.rockets_red_glare.questions import Answer, NoChoice
from engine.games.rockets_red_glare.state import State
from engine.games.rockets_red_glare.view import View, survey
from engine.kit.sides import Side
from engine.kit.trail import Track


def ways_out(view: View) -> list[str]:
    """For the defenders: clear of the enemy, and of every place to which a beaten attacker might fall back."""
    battle = view.battles[0]
    side = battle.attacker.enemy
    approaches = {column.origin for each in view.battles for column in each.columns}
    terrain = routes.terrain_for(view, side, view.force(side, battle.place), battle.place)
    shut = approaches | terrain.stops | terrain.barred
    return [place for place in routes.steps_from(view.board, battle.place) if place not in shut]


def _offer_places(desk: Desk[View], _: Values) -> Offer:
    return Offer([terms.place(desk.view, place) for place in ways_out(desk.view)])


class Retreat(Answer):
    syntax = Syntax[View](
        "retreat",
        "Retreat",
        "retreat",
        (Field("place", "Where to?", terms.grounds, _offer_places, lead="to"),),
        aliases=("withdraw", "fall back"),
    )

    place: str

    def read_back(self, desk: Desk[View]) -> ReadBack:
        return ReadBack(f"Retreat to {desk.view.name(self.place)}.")


class ChooseRetreat(BattleQuestion):
    name = "choose-retreat"
    rule = "retreat"
    task = "to retreat"
    orders = (Retreat, NoChoice)

    def must_go(self, view: View) -> bool:
        """Nobody gives way to an attack that has no units left."""
        return bool(self.force(view)) and view.has_units(self.side.enemy, self.place(view))

    def prompt(self, view: View) -> str:
        return (
            f"You are beaten {wording.at(view, self.place(view))}, with {wording.force(view, self.force(view))} left. "
            f"Will you `retreat` to {wording.places(view, ways_out(view), 'or')}?"
        )

    def answers(self, view: View) -> Sequence[Order[View]]:
        return [Retreat(place=place) for place in ways_out(view) if self.must_go(view)]

    def standing_order(self, view: View) -> StandingOrder:
        return standing.RETREAT

    def preferred(self, view: View, policy: str) -> Order[View]:
        side, fed = self.side, supply.supplied(view, self.side)

        def merit(place: str) -> tuple[int, ...]:
            threat = sum(view.force(side.enemy, near).size for near in routes.steps_from(view.board, place))
            friends = view.force(side, place).size
            safety = place in fed, friends - threat, view.holder(place) is side
            is_harmless = not control.provokes_creeks(view, side, place)
            return (is_harmless, friends, *safety) if policy == "strength" else (is_harmless, *safety)

        return Retreat(place=max(ways_out(view), key=merit))

    def carry_out(self, play: Play[State], view: View, answer: Order[View]) -> None:
        if isinstance(answer, Retreat):
            _withdraw(play, view, self.side, self.force(view), answer.place)
        elif self.must_go(view):
            casualties.destroy(
                play, self.side, self.place(view), self.force(view), self.rule, ", with no way to retreat"
            )


class FallBack(Step[State]):
    """Beaten attackers go back the way they came, even if they have left no defender standing."""

    name = "fall-back"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        battle = view.battles[0]
        side = battle.attacker
        columns = [column for column in battle.columns if not view.has_units(side.enemy, column.origin)]
        origins = list(dict.fromkeys(column.origin for column in columns))
        for origin in origins:
            came = sum((column.force for column in columns if column.origin == origin), NOBODY)
            left = play.state.force(side, battle.place)
            _withdraw(play, view, side, left if origin == origins[-1] else left & came, origin)
        cut_off = play.state.force(side, battle.place)
        casualties.destroy(play, side, battle.place, cut_off, "retreat", ", with no way to retreat")


def _withdraw(play: Play[State], view: View, side: Side, force: Force, refuge: str) -> None:
    if not force:
        return
    state, field = play.state, view.battles[0].place
    state.add(side, refuge, state.take(side, field, force))
    text = f"{side.label} falls back to {view.name(refuge)} with {wording.force(view, force)}."
    play.tell(EVERYONE, "retreat", text, discloses=side is not view.battles[0].attacker)
    if refuge != RAID_BOX:
        state.trail.tracks.append(Track(side=side, route=(field, refuge), kind="retreat"))
    if force.units:
        control.occupy(play, side, refuge)
