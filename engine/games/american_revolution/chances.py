"""Who is likely to win a fight to the finish. Drafts, standing orders and the computer all reckon it here."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from math import erf, sqrt
from operator import mul

from engine.games.american_revolution import casualties, fire
from engine.games.american_revolution.board import Board
from engine.games.american_revolution.forces import Force, minus, plus, size, troops
from engine.games.american_revolution.powers import SHIPS, Kind
from engine.games.american_revolution.state import Battle
from engine.games.american_revolution.view import View

Line = tuple[int, ...]
"""What each of a side's units adds to its hit numbers, in the order of their loss."""
Body = tuple[Force, int]
"""Units that share a modifier."""

SKIRMISH, PITCHED_BATTLE = 16, 400
"""Attackers times defenders, up to which a fight is worked out exactly: when many are weighed, and when one is."""
FOREGONE = 0.001
"""An estimate comes no nearer than this to certainty."""
MUTUAL_RUIN = 0.2
"""Fitted to exact results: the lead that an attacker needs, since it wins nothing if both sides are wiped out."""


def prospects(view: View, battle: Battle, policy: str = casualties.CHEAPEST) -> float:
    """The attacker's chance, if it takes its losses by a policy and the defenders lose their cheapest first."""
    board, force = view.board, view.force(battle.place, battle.attacker)
    prizes = plus({Kind.SHIP.value: min(battle.prizes, force.get(Kind.SHIP, 0))})
    bodies = (
        (battle.crossed, board.combat.river),
        (prizes, board.navy.prize),
        (minus(force, battle.crossed | prizes), 0),
    )
    attack = attack_line(board, battle.place, bodies, policy)
    defence = defence_line(board, battle.place, view.enemies(battle.place, battle.attacker).values())
    return chance(attack, defence, board.combat.die, PITCHED_BATTLE)


def attack_line(board: Board, place: str, bodies: Collection[Body], policy: str = casualties.CHEAPEST) -> Line:
    return _line(board, place, bodies, _led(board, plus(*(force for force, _ in bodies))), policy, attacking=True)


def defence_line(board: Board, place: str, nations: Collection[Force]) -> Line:
    fort = board.combat.fort if place in board.territories and board.territories[place].fort else 0
    led = sum(_led(board, force) for force in nations)
    return _line(board, place, [(force, fort) for force in nations], led, casualties.CHEAPEST, attacking=False)


def _led(board: Board, nation: Force) -> int:
    generals = len(nation.keys() & board.generals.keys())
    return generals and min(generals * board.combat.units_led, size(troops(nation)) - generals)


def _line(board: Board, place: str, bodies: Iterable[Body], led: int, policy: str, *, attacking: bool) -> Line:
    """A general's bonus passes to whoever is left, so it is counted with the last of his troops to fall."""
    at_sea, groups = place in board.zones, []
    for force, change in bodies:
        laden = min(force.get(Kind.TRANSPORT, 0), board.transports_for(size(troops(force)))) if at_sea else 0
        for piece, count in force.items():
            if (piece in SHIPS) == at_sea:
                unit = board.pieces[piece]
                printed = unit.attack if attacking else unit.defence
                spared = laden if piece == Kind.TRANSPORT else count * (piece in board.generals)
                place_in_line = casualties.rank(unit, policy, attacking), fire.bounded(board, printed, printed + change)
                groups += [(False, *place_in_line, count - spared), (True, *place_in_line, spared)]
    line, last = list[int](), list[int]()
    for is_spared, _, number, count in sorted(groups):
        (last if is_spared else line).extend([number] * count)
    if led and not at_sea:
        line[-led:] = (fire.bounded(board, number, number + board.combat.general) for number in line[-led:])
    return (*line, *last)


@lru_cache(maxsize=16_384)
def chance(attack: Line, defence: Line, die: int, exact_up_to: int = SKIRMISH) -> float:
    """That the attackers destroy the defenders, and have a unit left."""
    if not any(attack) or not any(defence):
        return float(any(attack) or not defence)
    pairs, guess = len(attack) * len(defence), _estimate(attack, defence, die)
    is_open = FOREGONE < guess < 1 - FOREGONE
    return _exact(attack, defence, die) if pairs <= (exact_up_to if is_open else SKIRMISH) else guess


def _exact(attack: Line, defence: Line, die: int) -> float:
    """`wins[a][d]` is the chance once each side has lost so many. A round with no hit is simply fought again."""
    ours, theirs = _volleys(attack, die), _volleys(defence, die)
    wins = [[0.0] * len(defence) + [1.0] * len(attack) for _ in attack]
    for a in reversed(range(len(attack))):
        for d in reversed(range(len(defence))):
            outcomes = zip(theirs[d], wins[a:], strict=False)
            won = sum(odds * sum(map(mul, ours[a], row[d:])) for odds, row in outcomes)
            wins[a][d] = won and won / (1 - ours[a][0] * theirs[d][0])
    return wins[0][0]


def _volleys(line: Line, die: int) -> list[list[float]]:
    """After each number of losses, the chances of no hit, of one, and so on."""
    volleys = [[1.0]]
    for hit in (min(number / die, 1) for number in reversed(line)):
        pairs = zip([*volleys[-1], 0], [0, *volleys[-1]], strict=True)
        volleys.append([same * (1 - hit) + fewer * hit for same, fewer in pairs])
    return volleys[:0:-1]


def _estimate(attack: Line, defence: Line, die: int) -> float:
    """By Lanchester's square law the stronger side wins. The dice blur its lead, and less in each later round."""
    (ours, our_fire, our_scatter), (theirs, their_fire, their_scatter) = _moments(attack, die), _moments(defence, die)
    our_unit, their_unit = our_fire / ours, their_fire / theirs
    pace = our_unit * their_unit
    variance = (our_unit**2 * their_scatter + their_unit**2 * our_scatter) / (pace * (3 + pace))
    lead = (ours - theirs - MUTUAL_RUIN * pace) / sqrt(2 * variance or FOREGONE)
    return min(max((1 + erf(lead)) / 2, FOREGONE), 1 - FOREGONE)


def strength(line: Line) -> float:
    """From the fire that a side has left at each loss. It grows in step with numbers, and the greater usually wins."""
    return sqrt(2 * sum(map(mul, line, range(1, len(line) + 1))))


def _moments(line: Line, die: int) -> tuple[float, float, float]:
    """A side's strength, and the mean and variance of a round's hits."""
    hits = sum(line) / die
    return strength(line) / sqrt(die), hits, max(hits - sum(map(mul, line, line)) / die**2, 0)
