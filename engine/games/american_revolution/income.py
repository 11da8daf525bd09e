"""What each power collects."""

from math import ceil

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.american_revolution.powers import Camp, Power
from engine.games.american_revolution.state import State
from engine.games.american_revolution.thresholds import Level
from engine.games.american_revolution.view import View, survey


def income(view: View, power: Power) -> int:
    return _account(view, power)[0]


def explained(view: View, power: Power) -> str:
    """`38 (55 from territory, cut to 28 by the blockade, and 10 in subsidies)`."""
    total, how = _account(view, power)
    return f"{total} ({how})" if how else str(total)


def collect(play: Play[State], power: Power) -> None:
    view = survey(play)
    play.state.treasuries[power] += income(view, power)
    rule = "uprising" if power is Power.AMERICA and _uprising_bonus(view) else "income"
    play.tell(EVERYONE, rule, f"{power.does('collect')} {explained(view, power)}.")


def _account(view: View, power: Power) -> tuple[int, str]:
    key = "income", power
    if key not in view.memo:
        accounts = {Power.BRITAIN: _british, Power.AMERICA: _american}
        view.memo[key] = accounts[power](view) if power in accounts else (getattr(view.board.income, power), "")
    account: tuple[int, str] = view.memo[key]
    return account


def _british(view: View) -> tuple[int, str]:
    rates, land = view.board.income, sum(map(view.value, view.held_by(Camp.BRITISH)))
    total, how = rates.britain + land, f"{rates.britain} from home and {land} from territory"
    if view.france_is_in:
        return ceil(total * rates.war_percent / 100), f"{how}, cut by the war with France"
    return total, how


def _american(view: View) -> tuple[int, str]:
    rates, bonus = view.board.income, _uprising_bonus(view)
    own = sum(view.value(place) for place in view.board.colonies if not view.is_occupied(place))
    parts = [f"{own} from territory" + (f" and {bonus} from the uprising" if bonus else "")]
    own += bonus
    if view.tracks.blockade:
        own = ceil(own * rates.blockade_percent / 100)
        parts.append(f"cut to {own} by the blockade")
    subsidies = sum(rates.subsidies.values())
    return own + subsidies, f"{', '.join(parts)}, and {subsidies} in subsidies"


def _uprising_bonus(view: View) -> int:
    if view.tracks.table < Level.TABLE_3:
        return 0
    free = (place for place in view.board.colonies if not view.is_occupied(place))
    return sum(place not in view.tracks.burned for place in free) * view.board.burning.uprising_income
