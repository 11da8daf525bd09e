from collections import Counter

from engine.core.audience import SPECTATOR, UMPIRE
from engine.games.america_in_arms.army.hunger import FeedArmies
from engine.games.america_in_arms.battles.engagement import Engage
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.economy import prices
from engine.games.america_in_arms.navy.evasion import Onset
from engine.games.america_in_arms.navy.interception import Watch
from engine.games.america_in_arms.navy.sailing import Send
from engine.games.america_in_arms.navy.voyage import Voyage
from engine.games.america_in_arms.navy.waters import Berth
from engine.games.america_in_arms.pieces import Accounts, Purchase, Troops
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.control import CallForBids
from engine.games.america_in_arms.politics.surrender import HearSuit
from engine.games.america_in_arms.politics.warbands import ShedWarbands
from engine.games.america_in_arms.powers import POWERS, Nation
from engine.games.america_in_arms.prestige import STATUS
from tests.conformance.budget import Budget, Staging
from tests.engine.campaigns.scenarios.drafts import Draft

MOST_IN_A_BOX = 3

US, BRITAIN = Nation.US, Nation.BRITAIN
FLEETS = ("place US I fleet at Bermuda with 3 ships", "place British I fleet at Bermuda with 4 ships")

STAGINGS = (
    Staging(
        "1812",
        (
            "place US corps at Quebec with 6 infantry, 2 militia",
            "place British II corps at Quebec with 4 infantry, 1 cavalry",
        ),
        Engage(area="quebec", attacker=US, approaches=("montreal",)),
        ("fight-or-retire", "choose-tactics", "choose-losses"),
    ),
    Staging(
        "1805",
        ("place French I corps at Montreal with 6 infantry", "place British II corps at Montreal with 6 infantry"),
        Engage(area="montreal", attacker=Nation.FRANCE, approaches=("quebec",)),
        ("fight-or-break-off",),
    ),
    Staging("1812", FLEETS, Watch(power=US, mover=BRITAIN, zone="bermuda"), ("interception",)),
    Staging(
        "1812",
        FLEETS,
        Onset(attacker=US, defender=BRITAIN, berth=Berth("sea", "bermuda"), lake=None, ordered=("us-fleet-1",)),
        ("evasion",),
    ),
    Staging(
        "1812",
        ("place British II corps at Vermont with 2 infantry", "depot at Vermont for Britain"),
        FeedArmies(power=BRITAIN),
        ("provision",),
    ),
    Staging(
        "1812",
        ("warbands at Michigan for Canada to 2", "warbands at Montreal for Canada to 1"),
        ShedWarbands(nation=Nation.CANADA),
        ("dismiss-warband",),
    ),
    Staging("1812", (), HearSuit(victor=BRITAIN, loser=US), ("name-terms", "answer-terms")),
    Staging("1805", ("stance active", "score Britain to 9", "score France to 4"), CallForBids(), ("bid-for-control",)),
)
BUDGET = Budget(asked_submissions=50, positions=12, spots_per_decision=1, stagings=STAGINGS)


def check_state(position):
    view, state = position.view(UMPIRE), position.state
    assert set(state.contents) == set(state.corps)
    assert set(state.destinations) == {fleet.id for fleet in view.fleets.values() if fleet.crossing}
    _check_land_forces(view)
    _check_fleets(view)
    _check_tracks(view)
    assert view.battles.battle or list(position.game.snags(position)) == []


def _check_land_forces(view):
    for corps in view.corps.values():
        assert view.contents[corps.id]
        assert (corps.area in view.board.areas) != (corps.aboard in view.fleets)
        assert corps.area or not corps.in_city
    assert all(garrison.troops for garrison in view.garrisons)
    assert all((depot.area in view.board.areas) != (depot.fleet in view.fleets) for depot in view.depots)
    assert all(leader.corps in (None, *view.corps) for leader in view.leaders.values())
    assert not view.dead & set(view.leaders)
    assert all(band.place in (NATIVE_BOX, *view.board.areas) for band in view.warbands)
    assert sum(band.tecumseh for band in view.warbands) <= ("tecumseh" not in view.dead)
    assert all(count > 0 for count in view.partisans.values())


def _check_fleets(view):
    board = view.board
    for fleet in view.fleets.values():
        assert fleet.ships > 0
        assert (fleet.station == "crossing") == bool(fleet.crossing) == (fleet.place is None)
        place = view.destinations[fleet.id] if fleet.crossing else fleet.place
        waters = board.areas[place].port_on if fleet.station in ("port", "blockade") else [place]
        assert board.fleets[fleet.id].lake in {zone if board.zones[zone].lake else None for zone in waters}


def _check_tracks(view):
    top = view.board.section(STATUS).top
    assert all(0 <= square <= top for square in view.political_points.values())
    assert all(points >= 0 for points in view.victory_points.values())
    assert all(min(accounts.money, accounts.manpower) >= 0 for accounts in view.accounts.values())
    assert len({frozenset((war.aggressor, war.defender)) for war in view.wars}) == len(view.wars)


def check_invariants(position):
    check_state(position)
    view = position.view(UMPIRE)
    for corps in view.corps.values():
        counter, troops = view.board.corps[corps.id], view.contents[corps.id]
        assert all(troops.of_arm(view.board, arm).size <= most for arm, most in _capacity(counter).items())
    for fleet in view.fleets.values():
        assert fleet.ships <= view.board.fleets[fleet.id].capacity
        aboard = sum(view.contents[corps.id].size for corps in view.corps_aboard(fleet.id))
        assert not fleet.crossing or aboard <= MOST_IN_A_BOX
    warbands = Counter(band.nation for band in view.warbands if not band.tecumseh)
    assert all(count <= numbers.natives(view).counters[nation] for nation, count in warbands.items())


def _capacity(counter):
    return {"infantry": counter.infantry, "militia": counter.militia, "cavalry": counter.cavalry}


def scramble(position, seat, chance):
    """All that the seat commands. Only the corps that a battle has disclosed keep their contents."""
    view, state = position.view(SPECTATOR), position.state
    nations = [nation for nation in Nation if view.commander(nation) == seat and nation is not Nation.NATIVE_STATE]
    battle = view.battles.battle
    disclosed = (*battle.attacker.force.corps, *battle.defender.force.corps) if battle else ()
    for corps in view.corps.values():
        if corps.nation in nations and corps.id not in disclosed:
            state.contents[corps.id] = _other_troops(view.board, corps, state.contents[corps.id], chance)
    for nation in nations:
        state.accounts[nation] = _other_accounts(view, nation, state.accounts.get(nation, Accounts()), chance)
    elsewhere = _other_zones(view.board, chance)
    for fleet in view.fleets.values():
        if fleet.crossing and fleet.nation in nations:
            state.destinations[fleet.id] = elsewhere[state.destinations[fleet.id]]
    position.stack[:] = [_rerouted(view, step, nations, elsewhere) for step in position.stack]
    return lambda order: _redirected(order, elsewhere)


def _other_troops(board, corps, troops, chance):
    """A corps at sea is known to be no bigger than its fleet may carry."""
    counts = {arm: chance.randint(arm == "infantry", most) for arm, most in _capacity(board.corps[corps.id]).items()}
    factors = [board.factor(corps.nation, arm).id for arm, count in counts.items() for _ in range(count)]
    return Troops.of(Counter(factors[: chance.randint(1, troops.size)] if corps.aboard else factors))


def _other_accounts(view, nation, accounts, chance):
    """Mostly richer, so that the same orders can be paid for and the two worlds followed further."""
    item = chance.choice(prices.items_of(view.board, nation))
    purchase = Purchase(item=item, count=1, due=view.turn + chance.randint(1, 6))
    return Accounts(
        money=max(accounts.money + chance.choice((-3, 0.5, 2, 7, 20)), 0),
        manpower=accounts.manpower + chance.randint(1, 4) / 2,
        queue=(*accounts.queue[chance.randint(0, 1) :], purchase),
    )


def _other_zones(board, chance):
    """For each ocean zone, another of the same map."""
    others = {}
    for theatre in ("america", "europe"):
        zones = [zone.id for zone in board.zones.values() if zone.theatre == theatre and not zone.lake]
        chance.shuffle(zones)
        others |= zip(zones, [*zones[1:], zones[0]], strict=True)
    return others


def _rerouted(view, step, nations, elsewhere):
    """A fleet that is still on its way to the box has its destination on the stack."""
    if not isinstance(step, Voyage) or view.board.fleets[step.fleets[0]].nation not in nations:
        return step
    return step.model_copy(
        update={"destinations": {fleet: elsewhere[zone] for fleet, zone in step.destinations.items()}}
    )


def _redirected(order, elsewhere):
    is_secret = isinstance(order, Send) and order.destination in elsewhere
    return order.model_copy(update={"destination": elsewhere[order.destination]}) if is_secret else order


def scramble_plans(position, seat, chance):
    view = position.view(SPECTATOR)
    for power in (power for power in POWERS if view.commander(power) == seat):
        plans = [{"verb": "bid", "points": chance.randint(0, 5)}]
        position.state.pending[power] = [*position.state.pending.get(power, ())[1:], *plans]


def secret_set_ups():
    """The seat whose set-up differs, its rival, and two scenarios. The corps stands next to the US's land."""
    drafts = (
        Draft("america-in-arms").add("forces.csv", area="montreal", holder="british-1", item=item, count=count)
        for item, count in (("british-infantry", "5"), ("british-cavalry", "1"))
    )
    return "britain", "us", *drafts
