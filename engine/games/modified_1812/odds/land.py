"""The odds of an attack on a town, in words."""

from collections.abc import Iterator

from engine.core.odds import Odds
from engine.core.prose import counted, listed, percent
from engine.games.modified_1812 import fire, standing
from engine.games.modified_1812.board import BY_CHAT, ON_A_REAL_TABLE
from engine.games.modified_1812.odds.assault import STEADY, Outcome, average
from engine.games.modified_1812.odds.attack import Attack
from engine.games.modified_1812.odds.garrison import Spread
from engine.games.modified_1812.odds.naval import Sortie
from engine.games.modified_1812.tables import Kind


def land_odds(attack: Attack, sortie: Sortie | None) -> Odds:
    """`sortie` is the draft's naval battle, if it is on the town's own lake."""
    cases = _cases(attack, sortie)

    def against(defenders: Spread) -> Outcome:
        outcome = average((chance, case.outcome(defenders)) for chance, case in cases)
        # The reckoning drops the least likely throws, so it cannot call a battle certain or hopeless.
        doubt = fire.NEGLIGIBLE if attack.garrison.blocks else 0
        return outcome._replace(chance=min(max(outcome.chance, doubt), 1 - doubt))

    garrison, outcome, name = attack.garrison, against(attack.garrison.pips), attack.town.name
    pips = counted(sum(block.pips for block in attack.blocks), "pip")
    reckoning = list(_on_the_way(attack, cases))
    on_the_lake = sortie.odds.assumptions if sortie and any(move.lake for move in attack.columns) else ()
    if not garrison.blocks:
        rule = "lake-crossing" if on_the_lake else "force-march"
        assumptions = [f"{name} is still empty when you move.", *on_the_lake]
        return Odds(f"{pips} against {name}", outcome.chance, "to take the town", rule, reckoning, assumptions)
    weakest, strongest = garrison.blocks, garrison.most_pips
    reckoning += [
        _dice(attack),
        f"The garrison has from {weakest} to {strongest} pips. Your chance is {percent(against({weakest: 1}).chance)} "
        f"against {weakest}, and {percent(against({strongest: 1}).chance)} against {strongest}.",
        f"On average the battle costs you {outcome.attacker_loss:.1f} pips and the enemy {outcome.defender_loss:.1f}, "
        "before any pursuit.",
    ]
    _, at_best = cases[-1]
    assumptions = [*_hidden(attack), *_choices(at_best), *on_the_lake]
    versus = f"{pips} against {counted(garrison.blocks, 'block')} at {name}"
    return Odds(versus, outcome.chance, "to take the town", "land-battle", reckoning, assumptions)


def _cases(attack: Attack, sortie: Sortie | None) -> list[tuple[float, Attack]]:
    """The attack as it would stand after each result on the lake, from the worst to the best, with its chance."""
    if not sortie:
        return [(1.0, attack)]
    return [(chance, attack.with_ships(sortie.lake, ships)) for ships, chance in sorted(sortie.survivors.items())]


def _on_the_way(attack: Attack, cases: list[tuple[float, Attack]]) -> Iterator[str]:
    if any(case.columns != attack.columns for _, case in cases):
        whole = sum(chance for chance, case in cases if case.columns == attack.columns)
        yield f"This counts the naval battle: the chance of winning it with enough ships to cross is {percent(whole)}."
    if forced := attack.forced:
        risk = percent(fire.hit_chance(attack.view.board.movement.attrition_on))
        who = listed(block.tag for block in forced) + (" each have" if len(forced) > 1 else " has")
        yield f"This counts the forced march: {who} a {risk} chance of losing a pip."


def _dice(attack: Attack) -> str:
    halved = " (the Native block one for two)" if any(block.kind is Kind.NATIVE for block in attack.blocks) else ""
    militia = f"Militia add {counted(attack.militia, 'die', 'dice')}" if attack.militia else "No militia join in"
    first = ", and the defender fires first" if "defender-first" in attack.view.options else ""
    return f"Each pip throws a die a round{halved}, and a {attack.view.board.combat.hit_on} hits. {militia}{first}."


def _hidden(attack: Attack) -> Iterator[str]:
    view, garrison, enemy = attack.view, attack.garrison, attack.view.side.enemy
    signs = (("no replacements there", garrison.is_abroad), ("a battle just fought", garrison.has_just_fought))
    reasons = listed(reason for reason, applies in signs if applies)
    state = f"worn down, with {reasons}" if reasons else "at full strength"
    yield (
        f"The garrison of {attack.town.name} is a blind draw from the {enemy.adjective} pool, {state}: "
        f"about {counted(round(garrison.likely_pips), 'pip')}."
    )
    yield "What earlier battles showed of enemy blocks is left out, so you may know better."
    if view.native_raised and view.board.native.side is enemy:
        yield "The Native block is elsewhere. It fires fewer dice, so it would be easier to beat."


def _choices(attack: Attack) -> Iterator[str]:
    name, retreat = attack.town.name, attack.retreat
    yield f"You {retreat.note} (`retreat {retreat.label}`)."
    if attack.is_trapped:
        yield f"The defenders of {name} have no way out, and fight to the last block."
    else:
        usual = standing.RETREAT.policies[0].label
        yield f"The defenders retreat if their chance of winning falls below {percent(STEADY)} (`retreat {usual}`)."
    if attack.view.options & {BY_CHAT, ON_A_REAL_TABLE}:
        yield "The dice decide the battle, and no table does."
