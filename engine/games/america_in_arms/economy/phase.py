"""The set-up, the reinforcement phase and the economic phase."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.steps import Step
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.battles.sieges import TidySieges
from engine.games.america_in_arms.economy.builds import OfferBuilds
from engine.games.america_in_arms.economy.deployment import OfferDeployment
from engine.games.america_in_arms.economy.forces import lay_out, start
from engine.games.america_in_arms.economy.income import income
from engine.games.america_in_arms.economy.leaders import bring_on_leaders
from engine.games.america_in_arms.economy.mobilisation import mobilise
from engine.games.america_in_arms.economy.nations import economies
from engine.games.america_in_arms.economy.prices import resources
from engine.games.america_in_arms.economy.reinforcement import OfferReinforcement
from engine.games.america_in_arms.economy.upkeep import pay_upkeep
from engine.games.america_in_arms.pieces import Accounts
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

REINFORCEMENT_ORDER = (Power.SPAIN, Power.FRANCE, Power.BRITAIN, Power.US)


class SetUpForces(Step[State]):
    name = "set-up-forces"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        lay_out(play.state, view)
        play.tell(EVERYONE, start(view.board).rule, "The garrisons, corps and fleets take their starting places.")
        if lakes := _canadian_lakes(survey(play)):
            play.tell(EVERYONE, "canada-forces", f"The Provincial Marine is on {lakes}.", style="detail")
        play.tell(EVERYONE, "us-setup", "Militia hold every US city and area.", style="detail")
        play.then(OfferDeployment())


class ReinforcementPhase(Step[State]):
    name = "reinforcement-phase"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        mobilise(play, view)
        bring_on_leaders(play, view)
        play.then(*(OfferReinforcement(power=power) for power in REINFORCEMENT_ORDER))


class EconomicPhase(Step[State]):
    name = "economic-phase"

    def run(self, play: Play[State]) -> None:
        view = survey(play)
        for nation in economies(view):
            _settle_accounts(play, view, nation)
        play.then(TidySieges(), OfferBuilds())


def _canadian_lakes(view: View) -> str:
    lakes = (view.board.fleets[fleet.id].lake for fleet in view.fleets.values() if fleet.nation is Nation.CANADA)
    return terms.names(view, dict.fromkeys(filter(None, lakes)))


def _settle_accounts(play: Play[State], view: View, nation: Nation) -> None:
    receipts, before = income(view, nation), play.state.accounts.get(nation, Accounts())
    money, manpower = sum(each.money for each in receipts), sum(each.manpower for each in receipts)
    play.state.update_accounts(nation, money=before.money + money, manpower=before.manpower + manpower)
    for receipt in (each for each in receipts if not each.is_routine):
        play.tell(view.insiders(nation), receipt.rule, f"{receipt}.", style="detail")
    paid = pay_upkeep(play, view, nation)
    play.tell(
        view.insiders(nation),
        "income",
        f"{nation.label} collects {resources(money, manpower)}, pays {paid} in upkeep, "
        f"and has {play.state.accounts[nation].money:g} gold.",
    )
