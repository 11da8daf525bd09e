"""The first phase of a power's turn: it burns, moves and fights."""

from collections.abc import Iterator, Sequence

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.american_revolution import blockade, burning, control
from engine.games.american_revolution.battle import BeginBattle, battles
from engine.games.american_revolution.building import Build, Collect
from engine.games.american_revolution.forces import common, described, minus, plus, ships, troops
from engine.games.american_revolution.forecast import moved
from engine.games.american_revolution.powers import Kind, Power
from engine.games.american_revolution.purchases import ReviseBuilds
from engine.games.american_revolution.routes import stops
from engine.games.american_revolution.state import Intent, Leg, State
from engine.games.american_revolution.view import View, survey
from engine.kit.trail import Track


class PowerTurn(Step[State]):
    name = "power-turn"

    power: Power

    def run(self, play: Play[State]) -> None:
        view, state, power = survey(play), play.state, self.power
        intent = state.intents.get(power, Intent())
        state.intents[power] = Intent(purchases=intent.purchases, bribe=intent.bribe)
        state.footholds = view.uncontested(power)
        play.tell(EVERYONE, "sequence", f"{view.date}: the {power.adjective} turn", style="heading")
        burning.burn(play, intent.burnings, "burning", "Britain burns")
        if play.position.progress.result:
            return
        if intent.franklin:
            state.mark(franklin=intent.franklin)
            play.tell(EVERYONE, "franklin", f"Franklin travels to {view.board.name(intent.franklin)}.")
        prizes = blockade.send_pirates(play, intent.pirates)
        legs = _march(play, intent.legs)
        control.settle(play)
        meetings = battles(survey(play), power, legs, prizes)
        fights = [BeginBattle(battle=battle) for battle in meetings if battle.place not in intent.burnings]
        hessians = [burning.HessiansBurn()] if power is Power.BRITAIN else []
        second_thoughts = [ReviseBuilds(seats=(view.seat_of(power) or power,), power=power)] if fights else []
        play.then(*fights, *hessians, Collect(power=power), *second_thoughts, Build(power=power))


def _march(play: Play[State], ordered: Sequence[Leg]) -> list[Leg]:
    view = survey(play)
    legs = list(_still_possible(view, ordered))
    play.state.forces = moved(view.forces, legs)
    for leg in legs:
        by_sea = leg.origin in view.board.zones or leg.destination in view.board.zones
        play.state.trail.tracks.append(Track(side=leg.power, route=leg.route, kind="water" if by_sea else "march"))
        play.tell(EVERYONE, _rule(view, leg), f"{narrated(view, leg)}.", style="detail")
    return legs


def _still_possible(view: View, ordered: Sequence[Leg]) -> Iterator[Leg]:
    """Like legs are joined. An ally's turn, or a ruling, may have taken units away or put an enemy in the road."""
    left = {(leg.origin, leg.power): view.force(leg.origin, leg.power) for leg in ordered}
    for power, route in dict.fromkeys((leg.power, leg.route) for leg in ordered):
        wanted = plus(*(leg.force for leg in ordered if (leg.power, leg.route) == (power, route)))
        force = common(wanted, left[route[0], power])
        left[route[0], power] = minus(left[route[0], power], force)
        end = next((index for index, place in enumerate(route) if index and stops(view, power, place)), len(route))
        if force:
            yield Leg(power=power, route=route[: end + 1], force=force)


def _rule(view: View, leg: Leg) -> str:
    board, camp = view.board, view.camp(leg.power)
    if board.is_off_map(leg.destination) and camp and view.of_camp(leg.destination, camp.enemy):
        return "homelands"
    if leg.origin in board.territories and leg.destination in board.territories:
        return "movement"
    return "transports" if troops(leg.force) else "sailing"


def narrated(view: View, leg: Leg) -> str:
    """`Boston to Concord: 3 infantry and Howe`."""
    board = view.board
    way = " to ".join(map(board.name, leg.route))
    if ships(leg.force) and troops(leg.force):
        return f"{way}: {described(board, ships(leg.force))}, carrying {described(board, troops(leg.force))}"
    empty = ", empty" if leg.force.keys() == {Kind.TRANSPORT} else ""
    return f"{way}: {described(board, leg.force)}{empty}"
