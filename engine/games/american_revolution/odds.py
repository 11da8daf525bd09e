"""The odds of each fight that a draft would bring on."""

from collections.abc import Iterator, Sequence

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import counted, listed
from engine.core.standing import ASK, Standing
from engine.games.american_revolution import casualties, chances, fire, forecast, standing
from engine.games.american_revolution.battle import battles
from engine.games.american_revolution.forces import described_stacks, size
from engine.games.american_revolution.plan import plan_of
from engine.games.american_revolution.state import Battle
from engine.games.american_revolution.view import View
from engine.games.american_revolution.withdrawal import ways_out

OPEN_BOARD = "No force is hidden in this game. The defenders are those who stand there now."
THEIR_LOSSES = "The defenders lose their cheapest units first, and generals and loaded transports last."


def odds(desk: Desk[View]) -> list[Odds]:
    """Allies attack one after another, so each has odds of its own."""
    plan = plan_of(desk)
    view, places = forecast.after_moves(plan), forecast.battlefields(plan)
    fights = [fight for power in plan.powers for fight in battles(view, power, plan.legs, ()) if fight.place in places]
    return [_odds(view, desk.standing, fight, fights[:index]) for index, fight in enumerate(fights)]


def _odds(view: View, orders: Standing, battle: Battle, earlier: Sequence[Battle]) -> Odds:
    board, place, power = view.board, battle.place, battle.attacker
    at_sea, policy = place in board.zones, orders.policy(standing.LOSSES, place)
    losses = casualties.CHEAPEST if policy == ASK else policy.id
    units = size(casualties.exposed(view, place, (power,))[power])
    attackers = counted(units, f"{power.adjective} {'ship' if at_sea else 'unit'}")
    allies = listed(fight.attacker.adjective for fight in earlier if fight.place == place)
    return Odds(
        attack=f"{attackers} against {board.name(place)}",
        chance=chances.prospects(view, battle, losses),
        aim=f"to {'clear' if at_sea else 'take'} it in a fight to the finish",
        rule="naval-battle" if at_sea else "battle",
        reckoning=(*_first_round(view, battle), *_way_back(view, orders, battle)),
        assumptions=(
            OPEN_BOARD,
            THEIR_LOSSES,
            f"You lose your {losses} units first.",
            *([f"The {allies} attack, which comes first, has done them no harm."] if allies else []),
        ),
    )


def _first_round(view: View, battle: Battle) -> Iterator[str]:
    board, defenders = view.board, view.enemies(battle.place, battle.attacker)
    attack, defence = fire.attack_shots(view, battle), fire.defence_shots(view, battle.place, defenders)
    scored, suffered = (sum(shot.hits_on for shot in shots) / board.combat.die for shots in (attack, defence))
    yield f"You face {described_stacks(board, defenders)}."
    ours, theirs = f"{scored:.1f} hits{_modified(attack)}", f"{suffered:.1f}{_modified(defence)}"
    yield f"In the first round, expect to score {ours} and to take {theirs}."


def _modified(shots: Sequence[fire.Shot]) -> str:
    reasons = dict.fromkeys(reason for shot in shots for reason in shot.reasons)
    return f" (counting the {listed(reasons)})" if reasons else ""


def _way_back(view: View, orders: Standing, battle: Battle) -> Iterator[str]:
    policy = orders.policy(standing.BREAK_OFF, battle.place)
    if not ways_out(view, battle):
        yield "There is no way to withdraw."
        return
    if policy == ASK:
        yield "After each round you are asked whether to withdraw."
    elif standing.LEAST_CHANCE[policy.id]:
        yield f"Your `break-off` order is to {policy.note}. That saves units, and gives up some of this chance."
    if battle.landed:
        yield "Those who land cannot withdraw."
