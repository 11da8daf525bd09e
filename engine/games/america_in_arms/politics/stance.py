"""The quarterly roll for the stance of the US."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms.economy.income import can_trade
from engine.games.america_in_arms.politics.affairs import Stance
from engine.games.america_in_arms.politics.numbers import STANCE
from engine.games.america_in_arms.politics.relations import CONTINENT, EUROPE, in_europe, record
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, survey

MEANINGS: dict[Stance, str] = {
    "belligerent": "it may declare war on a neighbouring major power at no cost",
    "active": "it may declare war on a neighbouring major power",
    "inactive": "it may declare war only on a neutral neighbour",
    "pacific": "it may declare no war, and offers every enemy an informal peace",
}


def modifiers(view: View) -> dict[str, int]:
    """Those that apply, by their reasons. Only Europe's powers count."""
    ruler = view.power_of(Nation.CANADA)
    enemies = _european_enemies(view, ruler)
    reasons = {
        f"{ruler.named} being dominant": -int(in_europe(view, ruler).dominant),
        f"a dominant enemy of {ruler.named}": int(any(in_europe(view, enemy).dominant for enemy in enemies)),
        f"powers at war with {ruler.named}": len(enemies),
        "powers denied American trade": sum(not can_trade(view, power) for power in EUROPE),
        "powers not trading with Britain": sum(not in_europe(view, power).trades_with_britain for power in CONTINENT),
    }
    return {reason: amount for reason, amount in reasons.items() if amount}


def _european_enemies(view: View, power: Power) -> set[str]:
    here: set[str] = {enemy.value for enemy in view.enemies(power) if enemy is not Power.US}
    fighting_britain = {each for each in CONTINENT if in_europe(view, each).at_war_with_britain}
    if power is Power.BRITAIN:
        return here | fighting_britain
    return here | {Power.BRITAIN.value} if power in fighting_britain else here


def stance_for(view: View, total: int) -> Stance:
    table = view.board.section(STANCE)
    if total >= table.belligerent:
        return "belligerent"
    if total >= table.active:
        return "active"
    return "inactive" if total >= table.inactive else "pacific"


def roll_for_stance(play: Play[State]) -> None:
    view = survey(play)
    roll, applying = play.roll("us-stance-roll", None, 1), modifiers(view)
    total = roll.faces[0] + sum(applying.values())
    working = "".join(f", {amount:+} for {reason}" for reason, amount in applying.items())
    play.tell(EVERYONE, "us-stance-roll", f"US stance: {roll}{working}, makes {total}.", roll, style="detail")
    stance = stance_for(view, total)
    record(play, stance=stance)
    if stance == view.politics.stance:
        play.tell(EVERYONE, "us-stance", f"The US stays {stance}.", style="detail")
    else:
        play.tell(EVERYONE, "us-stance", f"The US turns {stance}: {MEANINGS[stance]}.")
