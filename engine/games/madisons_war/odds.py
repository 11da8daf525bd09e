"""The odds of a draft's charges and of its fire, in words. There is one figure for each enemy that is attacked."""

from collections.abc import Iterator, Sequence

from engine.core.desk import Desk
from engine.core.odds import Odds
from engine.core.prose import counted, listed, percent
from engine.games.madisons_war import charges, melee, morale, volleys
from engine.games.madisons_war.moving import Move, foreseen_shots
from engine.games.madisons_war.orders.intentions import Engage
from engine.games.madisons_war.reckoning.charge import ChargeChances, charge_chances
from engine.games.madisons_war.reckoning.fire import Salvo, fire_toll
from engine.games.madisons_war.rehearsal import rehearse
from engine.games.madisons_war.shots import Shot
from engine.games.madisons_war.state import Unit
from engine.games.madisons_war.view import View

IN_PLAIN_SIGHT = "Nothing on the table is hidden, but the enemy's orders are."
ENEMY_TO_MOVE = "The enemy moves next, and then fires first. I suppose that it stays put, and that its fire misses."
NO_CONTAGION = "No unit has to test because a friend routs past it."


def odds(desk: Desk[View]) -> list[Odds]:
    """Of a move's fire, only that at enemies whom the draft names is weighed. Any that would join in is counted."""
    if isinstance(desk.decision, volleys.Volleys):
        return list(_fire(desk.view, volleys.intended(desk), ()))
    if not isinstance(desk.decision, Move) or not desk.draft:
        return []
    rehearsal = rehearse(desk)
    view, named = rehearsal.view, {*rehearsal.targets.values(), *(order.target for order in desk.drafted(Engage))}
    shots = [shot for shot in foreseen_shots(desk) if shot.aim.target.id in named] if named else []
    charged = (unit for unit in charges.charged(view) if unit.side is not view.side)
    return [*(_charge(view, unit) for unit in charged), *_fire(view, shots, (ENEMY_TO_MOVE,) * _moves_first(view))]


def _moves_first(view: View) -> bool:
    return view.first_mover is view.side


def _fire(view: View, shots: Sequence[Shot], suppositions: Sequence[str]) -> Iterator[Odds]:
    for target_id in dict.fromkeys(shot.aim.target.id for shot in shots):
        target, own = view.units[target_id], [shot for shot in shots if shot.aim.target.id == target_id]
        toll, together = fire_toll(view, own), "Every unit keeps to this target, whatever those before it have done."
        aim = "to finish it off" if target.is_routed else "to rout it" if target.is_shaken else "to shake or rout it"
        yield Odds(
            f"Fire of {listed(shot.aim.firer.name for shot in own)} at {target.name}",
            toll.broken,
            aim,
            "fire",
            (
                *(f"{shot.aim.firer.name}: {shot.forecast}." for shot in own),
                f"{target.name} should lose {toll.casualties:.1f} of its {counted(target.figures, 'figure')}.",
                *_test_for_fire(view, target, own, toll.routed),
            ),
            (IN_PLAIN_SIGHT, *suppositions, *((together,) if own[1:] else ()), NO_CONTAGION),
        )


def _test_for_fire(view: View, target: Unit, shots: Sequence[Shot], routs: float) -> Iterator[str]:
    if target.is_routed:
        yield f"It is routing, and disperses below {view.board.morale.dissolve_below}% of its full strength."
        return
    if any(Salvo.of(shot).terrifies for shot in shots):
        yield "This is its first fire from Natives, so it tests even if nobody is hit."
    yield f"Its morale before these losses is {morale.rating(view, target)}."
    if routs and not target.is_shaken:
        yield f"The chance that it routs outright is {percent(routs)}."


def _charge(view: View, defender: Unit) -> Odds:
    chargers, chances = charges.chargers(view, defender), charge_chances(view, defender.id)
    attack = f"Charge of {listed(unit.name for unit in chargers)} on {defender.name}"
    if defender.is_routed:
        surrender = f"{defender.name} is routing, and surrenders when it is charged."
        return Odds(attack, chances.carries, "to capture it", "rout", (surrender,), (IN_PLAIN_SIGHT,))
    answer = f"{defender.name} tries to stand, and fires if it can. It may choose to give way, or to hold its fire."
    is_joined = len(view.opponents(defender)) > len(chargers)
    assumptions = (
        (True, IN_PLAIN_SIGHT),
        (True, answer),
        (_moves_first(view), "The enemy moves next. I suppose that no unit or general of its own joins the melee."),
        (is_joined, "The charge joins a melee, in which each side's hits fall evenly on the other's units."),
        (True, NO_CONTAGION),
    )
    return Odds(
        attack,
        chances.carries,
        "to shake or rout it in the melee" if chances.is_cornered else "to drive it off",
        "charge",
        tuple(_course_of(view, defender, chargers, chances)),
        tuple(text for applies, text in assumptions if applies),
    )


def _course_of(view: View, defender: Unit, chargers: Sequence[Unit], chances: ChargeChances) -> Iterator[str]:
    otherwise = "it has no room to retire, and fights shaken" if chances.is_cornered else "it retires, shaken"
    yield f"{defender.name} stands {percent(chances.stands)} of the time. If not, {otherwise}."
    if chances.volley:
        yield f"It then fires at {chances.volley.aim.target.name} ({chances.volley.forecast})."
    for unit in (*chargers, defender):
        dice = counted(melee.dice(view, unit), "die", "dice")
        yield f"In the melee {unit.name} has {dice} a round ({melee.rating(view, unit)})."
    for unit in chargers:
        toll = chances.tolls[unit.id]
        yield (
            f"{unit.name} should lose {toll.casualties:.1f} figures in all, "
            f"and the chance that it ends shaken or routed is {percent(toll.broken)}."
        )
