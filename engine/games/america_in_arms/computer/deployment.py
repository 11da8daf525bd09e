"""The US sets up its corps within a march of a prize, a guard in its capital, and its ships behind strong guns."""

from engine.games.america_in_arms.computer.appraisal import A_MONTH_AWAY, worth
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.economy.deployment import Encamp, Station, deployed_corps
from engine.games.america_in_arms.economy.forces import deployed, spare_corps
from engine.games.america_in_arms.economy.prices import SHIP
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View

CAPITAL_GUARDS = 1, 2
"""The fewest and the most. In a war, the infantry that mobilisation brings take their place in the corps."""


def deploy(draft: Draft) -> None:
    view = draft.desk.view
    areas = [area for area in view.board.areas.values() if view.owner(area.id) is Power.US]
    camps = sorted(areas, key=lambda area: -draft.roughly(_promise(view, area.id)))
    ports = sorted(areas, key=lambda area: -draft.roughly(area.guns))
    draft.add_first(Encamp(corps=deployed_corps(view.board), area=area.id) for area in camps)
    left = deployed(view.board)
    if (infantry := view.board.factor(Nation.US, "infantry")) and view.enemies(Power.US):
        guards = min(draft.chance.randint(*CAPITAL_GUARDS), left[infantry.id])
        if guards and draft.add(Station(item=infantry.id, count=guards, place=view.board.geography.national_capital)):
            left[infantry.id] -= guards
    for item, count in (+left).items():
        places = [port.id for port in ports] if item == SHIP else spare_corps(view.board)[:1]
        draft.add_first(Station(item=item, count=count, place=place) for place in places)


def _promise(view: View, area: str) -> float:
    """What lies near it of Canada, or of any enemy's land. Fortresses count for less."""
    rivals = {view.power_of(Nation.CANADA), *view.enemies(Power.US)}
    return sum(
        worth(view, each) * A_MONTH_AWAY ** (2 * months) / (1 + view.board.areas[each].fleches)
        for each, months in view.board.borders.distances([area]).items()
        if view.owner(each) in rivals
    )
