"""One word for getting ready to fight, whatever the arm."""

from engine.core.desk import Desk
from engine.core.orders import RefusalError, Syntax
from engine.games.madisons_war.movement import March
from engine.games.madisons_war.orders.addressing import UnitOrder, who
from engine.games.madisons_war.orders.drill import Form
from engine.games.madisons_war.orders.gunnery import Unlimber
from engine.games.madisons_war.rehearsal import Rehearsal
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.tables import Formation
from engine.games.madisons_war.view import View


class Deploy(UnitOrder):
    """Guns unlimber, and columns form line."""

    syntax = Syntax[View]("deploy", "Unlimber, or form line", "formations", (who(),), addressed=True)
    moves_guns = True

    @classmethod
    def is_offered(cls, desk: Desk[View]) -> bool:
        """The menus have both of the orders that it stands for."""
        return False

    def objection(self, rehearsal: Rehearsal, unit: Unit) -> RefusalError | None:
        if unit.formation is Formation.SKIRMISH:
            return RefusalError(
                "formations", f"{unit.name} is skirmishing. To close up, order `{unit.name} form line`."
            )
        return _in_full(unit).objection(rehearsal, unit)

    def manoeuvre(self, march: March) -> None:
        _in_full(march.unit).manoeuvre(march)


def _in_full(unit: Unit) -> UnitOrder:
    return Unlimber(units=(unit.id,)) if unit.is_gun else Form(units=(unit.id,), formation=Formation.LINE)
