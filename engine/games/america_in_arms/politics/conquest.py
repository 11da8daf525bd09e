"""Provinces changing hands, and Canada's districts."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import listed
from engine.games.america_in_arms import prestige
from engine.games.america_in_arms.pieces import Holding
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.politics.relations import province_name, provinces_of, record
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import Tenure
from engine.games.america_in_arms.view import View, survey


def occupier(view: View, province: str) -> Power | None:
    """The enemy that holds a province's capital, unbesieged."""
    owner, holder = view.holdings[province].owner, view.controller(view.board.capital_of(province).id)
    if holder is None:
        return None
    return holder if (view.at_war(holder, owner) if owner else view.politics.is_invading(holder, province)) else None


def conquer_provinces(play: Play[State]) -> bool:
    """Whether any has fallen."""
    view, occupiers, any_fell = survey(play), {}, False
    for province in view.board.provinces:
        if (power := occupier(view, province)) is None:
            continue
        is_new = view.politics.occupiers.get(province) is not power
        if is_new:
            _tell_occupation(play, view, province, power)
        if is_new or view.holdings[province].tenure == "home":
            occupiers[province] = power
        else:
            _conquer(play, view, province, power)
            any_fell = True
    record(play, occupiers=occupiers)
    return any_fell


def _tell_occupation(play: Play[State], view: View, province: str, power: Power) -> None:
    held, name = f"{power.label} holds {view.board.capital_of(province).city}.", province_name(view, province)
    holding = view.holdings[province]
    if holding.tenure != "home":
        play.tell(EVERYONE, "conquest", f"{held} {name} falls if that is still so at the end of next month.")
    elif holding.owner is Power.US:
        play.tell(EVERYONE, "us-provinces", f"{held} {name} pays nothing meanwhile, but only a treaty can take it.")


def _conquer(play: Play[State], view: View, province: str, power: Power) -> None:
    name, points = province_name(view, province), numbers.war_points(view).conquest
    play.tell(EVERYONE, "conquest", f"{power.label} conquers {name}.")
    prestige.adjust(play, power, points, "conquest", f"for {name}")
    if loser := view.holdings[province].owner:
        prestige.adjust(play, loser, -points, "conquest", f"with {name}")
    transfer(play, province, power)


def transfer(play: Play[State], province: str, power: Power) -> None:
    """By conquest or by treaty. Canada stands or falls with its primary district."""
    state, view = play.state, survey(play)
    tenure: Tenure = "home" if view.board.provinces[province].homeland is power else "conquered"
    state.holdings[province] = Holding(owner=power, tenure=tenure)
    record(play, invasions=tuple(each for each in view.politics.invasions if each.province != province))
    if province == numbers.districts(view).primary:
        _decide_canada(play, view, power)
    _gather_districts(play)


def _decide_canada(play: Play[State], view: View, new_owner: Power) -> None:
    state = play.state
    if new_owner is view.power_of(Nation.CANADA):
        state.controllers[Nation.CANADA] = new_owner
        play.tell(EVERYONE, "canada-districts", f"Canada is a free state again, under {new_owner.named}.")
    elif ruler := state.controllers.pop(Nation.CANADA, None):
        for district in provinces_of(view, ruler):
            if state.holdings[district].tenure == "free":
                state.holdings[district] = Holding(owner=ruler, tenure="conquered")
        text = f"Canada is no longer a free state. {ruler.label} keeps its other districts as conquests."
        play.tell(EVERYONE, "canada-districts", text)


def _gather_districts(play: Play[State]) -> None:
    view = survey(play)
    if (ruler := view.controllers.get(Nation.CANADA)) is None:
        return
    joining = [
        province
        for province in provinces_of(view, ruler)
        if view.board.provinces[province].homeland is Nation.CANADA or province in numbers.districts(view).joining
        if view.holdings[province].tenure == "conquered"
    ]
    for province in joining:
        play.state.holdings[province] = Holding(owner=ruler, tenure="free")
    if joining:
        change = "becomes a district" if len(joining) == 1 else "become districts"
        names = listed(province_name(view, province) for province in joining)
        play.tell(EVERYONE, "canada-districts", f"{names} {change} of Canada.")


def humble_washington(play: Play[State]) -> None:
    view = survey(play)
    capital = view.board.geography.national_capital
    holder = view.controller(capital)
    has_corps = any(view.power_of(corps.nation) is holder for corps in view.corps_in(capital))
    if holder and has_corps and view.at_war(holder, Power.US) and capital not in view.sieges:
        why = f"while {holder.named} occupies {view.board.areas[capital].city}"
        prestige.adjust(play, Power.US, -numbers.war_points(view).washington, "washington-occupied", why)
