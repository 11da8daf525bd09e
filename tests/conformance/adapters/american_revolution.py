from engine.core.audience import UMPIRE
from engine.games.american_revolution import shipping
from engine.games.american_revolution.battle import BeginBattle
from engine.games.american_revolution.franklin import OfferPassage
from engine.games.american_revolution.powers import LAFAYETTE, SHIPS, Power
from engine.games.american_revolution.purchases import ReviseBuilds
from engine.games.american_revolution.state import Battle, Intent, Leg, Purchase
from engine.games.american_revolution.thresholds import level_of
from engine.games.american_revolution.turn import Turn
from tests.conformance.budget import Budget, Staging

BUDGET = Budget(
    asked_submissions=25,
    positions=6,
    spots_per_decision=1,
    stagings=(
        Staging("five-players", ("status France fighting",), Turn(seats=("france",)), ("turn",)),
        Staging("two-players", ("franklin to Florida",), OfferPassage(), ("passage",)),
        Staging(
            "five-players",
            (
                "place 9 British infantry in Concord",
                "place 3 British Hessians in Concord",
                "place 2 French cannon in Concord",
            ),
            BeginBattle(battle=Battle(place="concord", attacker=Power.BRITAIN, origins=("boston",))),
            ("choose-losses", "fight-or-withdraw"),
        ),
        Staging(
            "two-players",
            ("set British treasury to 50",),
            ReviseBuilds(seats=("britain",), power=Power.BRITAIN),
            ("revise-builds",),
        ),
    ),
)


def check_state(position):
    view = position.view(UMPIRE)
    board = view.board
    for place, stacks in view.forces.items():
        assert stacks
        for power, force in stacks.items():
            assert force
            assert power not in view.politics.beaten
            assert all(count > 0 and board.fields(power, board.pieces[piece].kind) for piece, count in force.items())
            assert place in board.zones or force.keys().isdisjoint(SHIPS)
            assert place in board.territories or not shipping.excess_cargo(view, place, power)
    for general in board.generals:
        alive = sum(force.get(general, 0) for stacks in view.forces.values() for force in stacks.values())
        assert alive + view.tracks.dead.count(general) <= 1
    assert min(view.treasuries.values()) >= 0
    assert len(set(view.tracks.burned)) == len(view.tracks.burned)
    assert set(view.tracks.burned) <= set(board.colonies)


def check_invariants(position):
    check_state(position)
    view = position.view(UMPIRE)
    board, tracks = view.board, view.tracks
    assert position.progress.result or tracks.table == level_of(board, tracks.burned)
    assert (tracks.franklin is None) == view.france_is_in
    assert view.france_is_in or (tracks.table < 3 and not view.deployed(Power.FRANCE))
    assert all(count <= board.building.canada[kind] for kind, count in tracks.raised_in_canada.items())
    if post := view.post(LAFAYETTE):
        assert post[1] is (Power.FRANCE if view.france_is_in else Power.AMERICA)


def scramble(position, seat, chance):
    """The board is open. The one secret about a power's forces is the order of its generals' pile."""
    pile = position.state.piles[Power(seat)]
    cut = chance.randrange(1, len(pile)) if pile[1:] else 0
    pile[:] = pile[cut:] + pile[:cut]
    return lambda order: order


def scramble_plans(position, seat, chance):
    view = position.view(UMPIRE)
    for power in Power:
        if view.seat_of(power) == seat:
            origin = chance.choice(view.board.colonies)
            route = origin, chance.choice(view.board.land.neighbours(origin))
            position.state.intents[power] = Intent(
                legs=(Leg(power=power, route=route, force={"infantry": 1}),),
                purchases=(Purchase(power=power, place=origin, kind="infantry", count=chance.randint(1, 9)),),
            )
