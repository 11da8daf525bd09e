"""What read-backs tell a player about the month ahead."""

from engine.core.desk import Desk
from engine.games.america_in_arms.army import chains, feeding, forage, ground, supply
from engine.games.america_in_arms.army.plan import Plan, plan_of
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps
from engine.games.america_in_arms.view import View


def opposition(plan: Plan, area: str) -> str:
    """A few words for a menu."""
    view = plan.view
    if area == NATIVE_BOX:
        return ""
    if enemies := ground.enemies_in_field(view, plan.power, area):
        return f"attacks {enemies.describe(view.board)}"
    return "enemy garrison" if ground.enemy_holds_city(view, plan.power, area) else ""


def fight(plan: Plan, area: str) -> list[str]:
    view = plan.view
    enemies = ground.enemies_in_field(view, plan.power, area)
    if not enemies:
        return []
    terrain = view.board.areas[area].terrain
    told = [f"It attacks {enemies.describe(view.board)}{'' if terrain == 'clear' else f' ({terrain})'}."]
    if enemies.corps and ground.free_corps(view, plan.power, area):
        told.append(f"Set your tactic for {view.board.name(area)} beforehand with `standing`.")
    return told


def arrival(desk: Desk[View], corps: str) -> list[str]:
    """What a corps meets where its march ends, once the whole draft is carried out."""
    plan = plan_of(desk)
    counter = plan.view.corps[corps]
    area = str(counter.area)
    return [*fight(plan, area), *_city(plan, area), *rations(desk, counter)]


def _city(plan: Plan, area: str) -> list[str]:
    view, city = plan.view, plan.view.board.areas[area].city
    occupant = view.occupant(area)
    if occupant and view.at_war(plan.power, occupant):
        inside = [f"the {view.board.name(corps.id)}" for corps in view.corps_in(area) if corps.in_city]
        garrison = view.garrison(occupant, area, "city")
        held = " and ".join([*inside, garrison.describe(view.board)] if garrison else inside)
        return [f"Holding the field, it besieges {city} ({held})."]
    if occupant is None and view.owner(area) is not plan.power:
        return [
            f"The city of {city} is empty: yours while a corps stands there, and afterwards only with a `garrison`."
        ]
    return []


def rations(desk: Desk[View], corps: Corps) -> list[str]:
    """How a corps of the finished plan will eat. Nothing, if it needs no thought."""
    plan = plan_of(desk)
    view = plan.view
    if _is_doomed_at_sea(view, corps):
        return ["It is too large to stay at sea, and will be lost unless you `land` it."]
    mouth = feeding.mouth_of(view, corps)
    if mouth is None:
        return []
    if mouth in feeding.paid_for(view, plan.power, desk.standing, feeding.wishes(desk)):
        return [f"Depots feed it for {mouth.cost:g} gold."]
    odds = forage.present_odds(view, corps)
    if odds is None:
        return ["It is besieged, and may starve."]
    if supply.is_in_supply(view, corps):
        return [f"It is not paid for, so it forages, with {odds.risk}."]
    return [f"No depot feeds it, so it forages, with {odds.risk}.", *_cure(desk, corps)]


def _cure(desk: Desk[View], corps: Corps) -> list[str]:
    """The fewest depots that would feed a corps and leave the money to do so."""
    for orders, plan in chains.cures(plan_of(desk), corps):
        fed = feeding.paid_for(plan.view, plan.power, desk.standing, feeding.wishes(desk))
        if any(mouth.id == corps.id for mouth in fed):
            return [f"To feed it, add {', then '.join(f'`{desk.write(order)}`' for order in orders)}."]
    return []


def _is_doomed_at_sea(view: View, corps: Corps) -> bool:
    at_sea = corps.aboard is not None and ground.waters_of(view, view.fleets[corps.aboard]) is not None
    return at_sea and view.contents[corps.id].size > crossings(view.board).most_factors


def remarks(desk: Desk[View]) -> list[str]:
    """The corps that stay put and must be fed, the depots that are cut off, and the bill."""
    plan = plan_of(desk)
    view, power = plan.view, plan.power
    told = [
        f"The {view.board.name(corps.id)} stays put. {line}"
        for corps in view.corps_of(power)
        if corps.id not in view.army.marched
        for line in rations(desk, corps)
    ]
    lines = supply.network(view, power)
    told += [
        f"No supply reaches the depot {'in' if depot.area else 'on the'} {view.board.name(place)}."
        for depot in supply.depots_of(view, power)
        if (place := str(depot.area or depot.fleet)) not in lines.areas | lines.fleets
    ]
    treasury = desk.view.accounts[power].money
    fed = feeding.paid_for(view, power, desk.standing, feeding.wishes(desk))
    bill = treasury - plan.money + sum(mouth.cost for mouth in fed)
    return [*told, f"Depots and supply cost {bill:g} of your {treasury:g} gold."] if bill else told
