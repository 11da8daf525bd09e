"""How many Native warbands each nation may have, and where new ones may appear."""

from engine.games.america_in_arms.army.ground import enemies_in_field
from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.pieces import Warband
from engine.games.america_in_arms.politics import numbers
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.view import View

ENTITLEMENT_RULES = {
    Nation.US: "us-entitlement",
    Nation.CANADA: "canada-entitlement",
    Nation.NATIVE_STATE: "state-entitlement",
}


def exists(view: View, nation: Nation) -> bool:
    return nation is Nation.US or nation in view.controllers


def native_areas(view: View, nation: Nation) -> list[str]:
    """Those that the nation's side controls."""
    power = view.power_of(nation)
    return [area.id for area in view.board.areas.values() if area.native and view.controller(area.id) is power]


def entitlement(view: View, nation: Nation) -> int:
    natives = numbers.natives(view)
    if not exists(view, nation):
        return 0
    if nation is Nation.NATIVE_STATE:
        return natives.state
    offset = natives.us_offset if nation is Nation.US else _canadian_offset(view)
    return max(len(native_areas(view, nation)) + offset, 0)


def _canadian_offset(view: View) -> int:
    natives = numbers.natives(view)
    return (
        natives.canada_offset
        + (natives.canada_with_state if exists(view, Nation.NATIVE_STATE) else 0)
        + (natives.canada_at_war if view.at_war(Nation.CANADA, Power.US) else 0)
        + natives.canada_under.get(view.power_of(Nation.CANADA), 0)
    )


def warbands_of(view: View, nation: Nation) -> list[Warband]:
    return [warband for warband in view.warbands if warband.nation is nation]


def has_spare_counter(view: View, nation: Nation) -> bool:
    """Tecumseh has a counter of his own."""
    return sum(not warband.tecumseh for warband in warbands_of(view, nation)) < numbers.natives(view).counters[nation]


def may_call_tecumseh(view: View, nation: Nation) -> bool:
    is_waiting = "tecumseh" not in view.dead and not any(warband.tecumseh for warband in view.warbands)
    return is_waiting and nation is (Nation.NATIVE_STATE if exists(view, Nation.NATIVE_STATE) else Nation.CANADA)


def mustering_places(view: View, nation: Nation) -> list[str]:
    areas = [area for area in native_areas(view, nation) if not enemies_in_field(view, view.power_of(nation), area)]
    return [NATIVE_BOX, *areas] if nation is Nation.NATIVE_STATE else areas
