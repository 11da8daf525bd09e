"""How the powers stand to one another."""

from collections.abc import Iterable
from typing import get_args

from engine.core.play import Play
from engine.core.prose import listed
from engine.games.america_in_arms.pieces import EuropeanPower
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.values import European
from engine.games.america_in_arms.view import View

EUROPE: tuple[str, ...] = get_args(European)
CONTINENT = EUROPE[1:]


def record(play: Play[State], **changes: object) -> None:
    play.state.politics = play.state.politics.model_copy(update=changes)


def in_europe(view: View, power: str) -> EuropeanPower:
    return view.europe.get(power, EuropeanPower())


def update_europe(play: Play[State], power: str, **changes: object) -> None:
    play.state.europe[power] = play.state.europe.get(power, EuropeanPower()).model_copy(update=changes)


def european_names(powers: Iterable[str], joiner: str = "and") -> str:
    return listed((power.title() for power in powers), joiner)


def us_is_active(view: View) -> bool:
    return view.politics.stance in ("active", "belligerent")


def truce_until(view: View, power: Power, towards: Power) -> int | None:
    """The turn in which a running truce ends."""
    ends = (truce.until for truce in view.politics.truces if (truce.power, truce.towards) == (power, towards))
    return max((end for end in ends if end > view.turn), default=None)


def is_europes_affair(view: View, one: Power, other: Power) -> bool:
    """War and peace between two European powers follow the timeline, unless both have players."""
    return Power.US not in (one, other) and not {one, other} <= set(view.seated)


def borders_on(view: View, province: str, power: Power) -> bool:
    areas = view.board.areas_of(province)
    return any(view.owner(next_door) is power for area in areas for next_door in view.board.borders.neighbours(area.id))


def provinces_of(view: View, power: Power | None) -> list[str]:
    """Those in America, free states included. With no power, the neutral ones."""
    owned = (province for province in view.board.provinces if view.holdings[province].owner is power)
    return [province for province in owned if view.board.capital_of(province).theatre == "america"]


def province_name(view: View, province: str) -> str:
    return view.board.provinces[province].name
