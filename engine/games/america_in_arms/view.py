"""What one viewer knows. Corps contents, accounts, destinations and pending orders are their commander's alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from engine.core.audience import SPECTATOR, Audience, Viewer, only
from engine.core.orders import SavedOrder
from engine.core.play import Play
from engine.games.america_in_arms.army.affairs import ArmyAffairs
from engine.games.america_in_arms.battles.affairs import BattleAffairs
from engine.games.america_in_arms.board import MONTHS_A_QUARTER, Board, read_board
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
from engine.games.america_in_arms.powers import POWERS, Nation, Power
from engine.games.america_in_arms.state import Phase, State
from engine.kit.calendar import Month
from engine.kit.trail import Trail

Piece = TypeVar("Piece", Corps, Garrison)

NATIONS = tuple(Nation)
NO_ACCOUNTS = Accounts()


@dataclass(frozen=True)
class View:
    board: Board
    turn: int
    viewer: Viewer
    options: frozenset[str]
    seated: tuple[Power, ...]
    phase: Phase
    acted: tuple[Power, ...]
    controllers: Mapping[Nation, Power]
    holdings: Mapping[str, Holding]
    wars: tuple[War, ...]
    first_us_war: int | None
    europe: Mapping[str, EuropeanPower]
    political_points: Mapping[Power, int]
    victory_points: Mapping[Power, int]
    corps: Mapping[str, Corps]
    garrisons: tuple[Garrison, ...]
    fleets: Mapping[str, Fleet]
    leaders: Mapping[str, Leader]
    dead: frozenset[str]
    warbands: tuple[Warband, ...]
    partisans: Mapping[str, int]
    depots: tuple[Depot, ...]
    sieges: Mapping[str, Siege]
    trail: Trail
    politics: PoliticalAffairs
    economy: EconomicAffairs
    navy: NavalAffairs
    army: ArmyAffairs
    battles: BattleAffairs
    contents: Mapping[str, Troops]
    accounts: Mapping[Nation, Accounts]
    destinations: Mapping[str, str]
    pending: Mapping[Power, tuple[SavedOrder, ...]]

    @property
    def date(self) -> Month:
        return self.board.calendar.date(self.turn)

    @cached_property
    def is_winter(self) -> bool:
        return self.date.month in self.board.geography.winter_months

    @property
    def ends_quarter(self) -> bool:
        return self.date.month % MONTHS_A_QUARTER == 0

    @property
    def commands(self) -> list[Power]:
        """The viewer's own power, and then the US if the viewer controls it."""
        powers = (power for power in POWERS if self.commander(power) == self.viewer.seat)
        return sorted(powers, key=lambda power: power != self.viewer.seat)

    def power_of(self, nation: Nation) -> Power:
        """The major power with which a nation's pieces move and fight."""
        return _power_of(self.controllers, nation)

    def commander(self, nation: Nation) -> str:
        """The seat that gives a nation's orders. A power that nobody plays or controls stands for itself."""
        return _commander(self.controllers, nation)

    def insiders(self, nation: Nation) -> Audience:
        return only(self.commander(nation))

    def at_war(self, one: Nation, other: Nation) -> bool:
        return (self.power_of(one), self.power_of(other)) in self._foes

    def enemies(self, nation: Nation) -> list[Power]:
        return [power for power in POWERS if self.at_war(nation, power)]

    def owner(self, area: str) -> Power | None:
        return self.holdings[self.board.areas[area].province].owner

    def garrison(self, power: Power, area: str, post: Post) -> Troops:
        here = [each.troops for each in self.garrisons_in(area) if each.post == post and each.power == power]
        return here[0] if len(here) == 1 else Troops.together(here)

    def garrisons_in(self, area: str) -> Sequence[Garrison]:
        return self._garrisons_by_area.get(area, ())

    def corps_in(self, area: str) -> list[Corps]:
        return list(self._corps_by_area.get(area, ()))

    def corps_aboard(self, fleet: str) -> list[Corps]:
        return [corps for corps in self.corps.values() if corps.aboard == fleet]

    def corps_of(self, power: Power) -> list[Corps]:
        return [corps for corps in self.corps.values() if self.power_of(corps.nation) is power]

    def fleets_of(self, power: Power) -> list[Fleet]:
        return [fleet for fleet in self.fleets.values() if self.power_of(fleet.nation) is power]

    def occupant(self, area: str) -> Power | None:
        """Whoever has troops inside an area's city."""
        return self._occupants.get(area)

    def city_holder(self, area: str) -> Power | None:
        """A city and its port are its occupant's. An empty one is an invading corps', or else its owner's."""
        if occupant := self.occupant(area):
            return occupant
        owner = self.owner(area)
        outside = [self.power_of(corps.nation) for corps in self.corps_in(area)]
        invaders = (power for power in outside if owner not in outside and (owner is None or self.at_war(power, owner)))
        return next(invaders, owner)

    def controller(self, area: str) -> Power | None:
        """The side whose unbesieged troops hold an area's city, or else its owner."""
        return self.owner(area) if area in self.sieges else self.city_holder(area)

    def blockaders(self, area: str) -> list[Fleet]:
        """The fleets off a port that are at war with its holder."""
        holder = self.city_holder(area)
        off = (fleet for fleet in self.fleets.values() if (fleet.station, fleet.place) == ("blockade", area))
        return [fleet for fleet in off if holder and self.at_war(fleet.nation, holder)]

    def is_iced(self, zone: str) -> bool:
        return self.is_winter and self.board.zones[zone].freezes

    # Menus ask about every area many times over, so each of these is indexed when it is first needed.

    @cached_property
    def _foes(self) -> set[tuple[Power, Power]]:
        return {pair for war in self.wars for pair in ((war.aggressor, war.defender), (war.defender, war.aggressor))}

    @cached_property
    def _corps_by_area(self) -> dict[str | None, list[Corps]]:
        return _by_area(self.corps.values())

    @cached_property
    def _garrisons_by_area(self) -> dict[str | None, list[Garrison]]:
        return _by_area(self.garrisons)

    @cached_property
    def _occupants(self) -> dict[str | None, Power]:
        """If a referee has put several powers in one city, the first garrison counts, or else the first corps."""
        garrisoned = [(each.area, each.power) for each in self.garrisons if each.post == "city"]
        inside = [(corps.area, self.power_of(corps.nation)) for corps in self.corps.values() if corps.in_city]
        return dict(reversed([*garrisoned, *inside]))


def view_of(board: Board, state: State, turn: int, viewer: Viewer) -> View:
    is_public = viewer.seat is None and not viewer.sees_all
    known = [] if is_public else [nation for nation in NATIONS if viewer.knows(_commander(state.controllers, nation))]
    corps = {name: state.corps[name] for name in board.corps if name in state.corps}
    fleets = {name: state.fleets[name] for name in board.fleets if name in state.fleets}
    return View(
        board=board,
        turn=turn,
        viewer=viewer,
        options=frozenset(state.options),
        seated=tuple(state.seated),
        phase=state.phase,
        acted=tuple(state.acted),
        controllers=dict(state.controllers),
        holdings=dict(state.holdings),
        wars=tuple(state.wars),
        first_us_war=state.first_us_war,
        europe=dict(state.europe),
        political_points=dict(state.political_points),
        victory_points=dict(state.victory_points),
        corps=corps,
        garrisons=tuple(state.garrisons),
        fleets=fleets,
        leaders={name: state.leaders[name] for name in board.leaders if name in state.leaders},
        dead=frozenset(state.dead),
        warbands=tuple(state.warbands),
        partisans=dict(state.partisans),
        depots=tuple(state.depots),
        sieges=dict(state.sieges),
        trail=state.trail.snapshot(),
        politics=state.politics,
        economy=state.economy,
        navy=state.navy,
        army=state.army,
        battles=state.battles,
        contents={name: state.contents[name] for name, counter in corps.items() if counter.nation in known},
        accounts={nation: state.accounts.get(nation, NO_ACCOUNTS) for nation in known},
        destinations={
            name: state.destinations[name]
            for name, fleet in fleets.items()
            if name in state.destinations and fleet.nation in known
        },
        pending={power: tuple(state.pending.get(power, ())) for power in POWERS if power in known},
    )


def survey(play: Play[State]) -> View:
    """The public facts. Steps decide from these whether anyone must be asked, so that asking gives nothing away."""
    return view_of(read_board(play.scenario), play.state, play.turn, SPECTATOR)


def inside_view(play: Play[State], nation: Nation) -> View:
    """What a nation's commander knows."""
    viewer = Viewer(seat=_commander(play.state.controllers, nation))
    return view_of(read_board(play.scenario), play.state, play.turn, viewer)


def _by_area(pieces: Iterable[Piece]) -> dict[str | None, list[Piece]]:
    found: dict[str | None, list[Piece]] = {}
    for piece in pieces:
        found.setdefault(piece.area, []).append(piece)
    return found


def _power_of(controllers: Mapping[Nation, Power], nation: Nation) -> Power:
    """Canada's pieces stay British while it is conquered."""
    return nation if nation in POWERS else controllers.get(nation, Nation.BRITAIN)


def _commander(controllers: Mapping[Nation, Power], nation: Nation) -> str:
    power = _power_of(controllers, nation)
    return str(controllers.get(power, power))
