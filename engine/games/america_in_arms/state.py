"""Everything that play changes. Field names are file format."""

from typing import Literal

from engine.core.model import Model
from engine.core.orders import SavedOrder
from engine.games.america_in_arms.army.affairs import ArmyAffairs
from engine.games.america_in_arms.battles.affairs import BattleAffairs
from engine.games.america_in_arms.economy.affairs import EconomicAffairs
from engine.games.america_in_arms.navy.affairs import NavalAffairs
from engine.games.america_in_arms.pieces import (
    Accounts,
    Corps,
    Depot,
    EuropeanPower,
    Fleet,
    Garrison,
    Holding,
    Leader,
    Post,
    Siege,
    Troops,
    War,
    Warband,
)
from engine.games.america_in_arms.politics.affairs import PoliticalAffairs
from engine.games.america_in_arms.powers import Nation, Power
from engine.kit.trail import Trail

Phase = Literal["set-up", "political", "reinforcement", "naval", "land", "economic"]


class State(Model):
    options: list[str]
    seated: list[Power]
    phase: Phase = "set-up"
    acted: list[Power] = []
    """The powers that have had their turn in this phase."""

    controllers: dict[Nation, Power] = {}
    """Who controls Canada and the Native state, while they exist, and the US, while it has no player and is active."""
    holdings: dict[str, Holding]
    wars: list[War] = []
    first_us_war: int | None = None
    """The turn in which the US first went to war with a major power."""
    europe: dict[str, EuropeanPower] = {}
    political_points: dict[Power, int] = {}
    victory_points: dict[Power, int] = {}

    corps: dict[str, Corps] = {}
    garrisons: list[Garrison] = []
    fleets: dict[str, Fleet] = {}
    leaders: dict[str, Leader] = {}
    dead: list[str] = []
    """Leaders, and `tecumseh`, who are gone for good."""
    warbands: list[Warband] = []
    partisans: dict[str, int] = {}
    depots: list[Depot] = []
    sieges: dict[str, Siege] = {}
    trail: Trail = Trail()

    politics: PoliticalAffairs = PoliticalAffairs()
    economy: EconomicAffairs = EconomicAffairs()
    navy: NavalAffairs = NavalAffairs()
    army: ArmyAffairs = ArmyAffairs()
    battles: BattleAffairs = BattleAffairs()

    # All below is secret.
    contents: dict[str, Troops] = {}
    """By corps."""
    accounts: dict[Nation, Accounts] = {}
    destinations: dict[str, str] = {}
    """By fleet, while it crosses the Atlantic."""
    pending: dict[Power, list[SavedOrder]] = {}
    """Orders that have been sent and wait for their moment."""

    def garrison(self, power: Power, area: str, post: Post) -> Troops:
        return Troops.together(
            each.troops for each in self.garrisons if (each.power, each.area, each.post) == (power, area, post)
        )

    def set_garrison(self, power: Power, area: str, post: Post, troops: Troops) -> None:
        others = [each for each in self.garrisons if (each.power, each.area, each.post) != (power, area, post)]
        new = [Garrison(power=power, area=area, post=post, troops=troops)] if troops else []
        self.garrisons = sorted([*others, *new], key=lambda each: (each.area, each.post, each.power))

    def update_corps(self, corps: str, **changes: object) -> None:
        self.corps[corps] = self.corps[corps].model_copy(update=changes)

    def set_contents(self, corps: str, troops: Troops) -> None:
        """An empty corps leaves the map, and its leader with it."""
        self.contents[corps] = troops
        if not troops:
            del self.corps[corps], self.contents[corps]
            for leader in [leader for leader in self.leaders.values() if leader.corps == corps]:
                self.update_leader(leader.id, corps=None)

    def update_fleet(self, fleet: str, **changes: object) -> None:
        self.fleets[fleet] = self.fleets[fleet].model_copy(update=changes)

    def remove_fleet(self, fleet: str) -> None:
        """Whatever it carries goes down with it."""
        del self.fleets[fleet]
        self.destinations.pop(fleet, None)
        self.depots = [depot for depot in self.depots if depot.fleet != fleet]
        for corps in [corps for corps in self.corps.values() if corps.aboard == fleet]:
            self.set_contents(corps.id, Troops())

    def update_leader(self, leader: str, **changes: object) -> None:
        self.leaders[leader] = self.leaders[leader].model_copy(update=changes)

    def update_accounts(self, nation: Nation, **changes: object) -> None:
        self.accounts[nation] = self.accounts.get(nation, Accounts()).model_copy(update=changes)
