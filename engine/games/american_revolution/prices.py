"""What each power may build, where, how many, and at what price."""

from collections.abc import Iterator, Sequence

from engine.core.orders import RefusalError
from engine.core.prose import counted, listed
from engine.games.american_revolution.powers import SHIPS, Kind, Power
from engine.games.american_revolution.state import Purchase
from engine.games.american_revolution.tables import Country, Territory, UnitType
from engine.games.american_revolution.view import View

Limit = tuple[int, str, str]
"""How many a rule allows, the rule, and what to say to one who wants more."""


def price(view: View, power: Power, place: str, kind: Kind) -> int:
    board, territory = view.board, view.board.territories.get(place)
    if territory and power is Power.BRITAIN:
        return board.units[kind].cost * board.building.colonial
    if territory and kind is Kind.MILITIA and not territory.city:
        return board.units[kind].cost * board.building.country_militia
    return board.units[kind].cost


def card(unit: UnitType) -> str:
    return f"attack {unit.attack}, defence {unit.defence}, move {unit.move}"


def cost(view: View, purchases: Sequence[Purchase]) -> int:
    return sum(price(view, each.power, each.place, each.kind) * each.count for each in purchases)


def pile(view: View, power: Power) -> list[str]:
    """The generals whom a power could still draw, in no telling order."""
    drawn = (general.id for general in view.board.generals.values() if general.drawn and general.power is power)
    return [general for general in drawn if general not in view.tracks.dead and not view.post(general)]


def sites(view: View, power: Power) -> list[str]:
    """Where a power might build something."""
    board = view.board
    home = [board.homes[power]] if power in board.homes else []
    return home + [place for place in _lands(view, power) if not _site_fault(view, power, board.territories[place])]


def check(view: View, wanted: Purchase, bought: Sequence[Purchase], funds: int) -> None:
    """`bought` are the power's purchases so far this turn, and `funds` what it had before them."""
    for most, rule, text in _limits(view, wanted, bought, funds):
        if wanted.count > most:
            raise RefusalError(rule, text)


def most(view: View, wanted: Purchase, bought: Sequence[Purchase], funds: int) -> int:
    return max(min(limit for limit, _, _ in _limits(view, wanted, bought, funds)), 0)


def _limits(view: View, wanted: Purchase, bought: Sequence[Purchase], funds: int) -> Iterator[Limit]:
    board, power, place, kind = view.board, wanted.power, wanted.place, wanted.kind
    if fault := _fault(view, wanted):
        yield 0, *fault
        return
    if kind is Kind.GENERAL:
        left = len(pile(view, power)) - sum(each.count for each in bought if each.kind is kind)
        yield left, "generals", f"{power.subject} has {counted(left, 'general')} left to draw."
    if board.country(place) is Country.CANADA:
        yield _canadian_limit(view, kind, bought)
    if place in board.territories:
        quota = view.value(place) + board.building.over_value
        left = quota - sum(each.count for each in bought if each.place == place)
        rest = f", and has room for {left} more" if left < quota else ""
        yield left, "building", f"{board.name(place)} takes {quota} new units a turn{rest}."
    each, left = price(view, power, place, kind), funds - cost(view, bought)
    yield left // each, "building", f"That costs {each * wanted.count}, at {each} each, and you will have {left} left."


def _canadian_limit(view: View, kind: Kind, bought: Sequence[Purchase]) -> Limit:
    board = view.board
    ordered = sum(each.count for each in bought if each.kind is kind and board.country(each.place) is Country.CANADA)
    left = max(board.building.canada.get(kind, 0) - view.tracks.raised_in_canada.get(kind, 0) - ordered, 0)
    whole = listed(f"{count} {each.noun(count)}" for each, count in board.building.canada.items())
    text = f"Canada raises only {whole} in the whole war. It has {left} {kind.noun(left)} left to give."
    return left, "canada", text if whole else "Canada raises nothing."


def _fault(view: View, wanted: Purchase) -> tuple[str, str] | None:
    board, power, place, kind = view.board, wanted.power, wanted.place, wanted.kind
    if not board.fields(power, kind):
        kinds = listed(each.noun() for each in Kind if board.fields(power, each))
        return "units", f"{power.subject} cannot build {kind.noun()}, only {kinds}."
    if board.homes.get(power) == place:
        return None
    if place not in _lands(view, power):
        places = listed(map(board.name, sites(view, power)[:6]), "or") or "no place at present"
        return "building", f"{power.subject} cannot build {board.where(place)}. Try {places}."
    territory = board.territories[place]
    return _site_fault(view, power, territory) or _kind_fault(view, power, territory, kind)


def _lands(view: View, power: Power) -> Sequence[str]:
    board = view.board
    return {
        Power.BRITAIN: (*board.cities, *board.canadian_cities),
        Power.AMERICA: board.colonies,
        Power.NATIVE: board.settlements,
        Power.SPAIN: board.countries[Country.FLORIDA],
    }.get(power, ())


def _site_fault(view: View, power: Power, territory: Territory) -> tuple[str, str] | None:
    place, name = territory.id, territory.name
    if place in view.tracks.burned:
        return "burned-city" if territory.city else "burned-country", f"{name} is burned, and raises nothing."
    if view.enemies(place, power):
        return "militia-anywhere" if power is Power.AMERICA else "building", f"The enemy is in {name}."
    if power is Power.BRITAIN and (view.holder(place) is not power or place not in view.footholds):
        return (
            "building",
            f"Britain builds only in a city that it has held since its turn began, and {name} is not one.",
        )
    return None


def _kind_fault(view: View, power: Power, territory: Territory, kind: Kind) -> tuple[str, str] | None:
    if power is Power.AMERICA and not territory.city and kind is not Kind.MILITIA:
        return "building", f"{territory.name} is no city, so it raises only militia."
    if kind is Kind.HESSIAN:
        return "building", f"Hessians are hired only {view.board.where(view.board.homes[Power.BRITAIN])}."
    if kind in SHIPS and not territory.coast:
        return "building", f"{territory.name} has no coast. Build ships in a city on the sea."
    return None
