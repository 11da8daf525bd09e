"""The things that this chapter's orders can name, and menus drawn from a list of legal orders."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Field, Offer, RefusalError, Values
from engine.core.prose import listed
from engine.games.america_in_arms import terms
from engine.games.america_in_arms.decisions import PowerDecision
from engine.games.america_in_arms.economy.nations import commanded, economies_of
from engine.games.america_in_arms.economy.prices import BATEAU, SHIP, items_of, kind_of, quantity
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.view import View

KINDS = (
    Choice("infantry", "infantry", ("regulars",)),
    Choice("militia", "militia"),
    Choice("cavalry", "cavalry"),
    Choice(SHIP, "ships", ("frigates", "frigate"), singular="ship"),
    Choice(BATEAU, "bateaux", ("batteaux", "boats", "boat"), singular="bateau"),
)
NATIONS = (*terms.POWER_TERMS, Choice(Nation.CANADA, "Canada", ("Canadian",)))

Terms = Callable[[Desk[View]], list[Choice]]


@dataclass(frozen=True)
class Option:
    """A legal order, for any count from `least` to `most`. A field that it does not give is left out."""

    fields: Mapping[str, str]
    most: int = 1
    least: int = 1


Options = Callable[[Desk[View]], Iterable[Option]]


def speaks_for(desk: Desk[View]) -> list[Nation]:
    if isinstance(desk.decision, PowerDecision):
        return economies_of(desk.view, desk.decision.power)
    return commanded(desk.view, desk.seat)


def nations(_: Desk[View]) -> list[Choice]:
    return list(NATIONS)


def items(desk: Desk[View]) -> list[Choice]:
    """A bare kind, or a factor with its nationality."""
    factors = desk.view.board.factors.values()
    return [*KINDS, *(Choice(each.id, each.name) for each in factors if _is_own(desk, each.nation))]


def counters(desk: Desk[View]) -> list[Choice]:
    """Corps and fleets, on the map or not."""
    board = desk.view.board
    corps = [each for each in board.corps.values() if _is_own(desk, each.nation)]
    fleets = [each for each in board.fleets.values() if _is_own(desk, each.nation)]
    return [*terms.corps_terms(desk.view, corps), *(Choice(each.id, each.name, each.spellings) for each in fleets)]


def corps(desk: Desk[View]) -> list[Choice]:
    return [term for term in counters(desk) if term.id in desk.view.board.corps]


def destinations(desk: Desk[View]) -> list[Choice]:
    lakes = [zone for zone in terms.zones(desk) if desk.view.board.zones[zone.id].lake]
    return [*counters(desk), *terms.areas(desk), *lakes]


def meanings(view: View, candidates: Iterable[Nation], word: str) -> list[tuple[Nation, str]]:
    """The nations and items that a term of `items` could stand for, likeliest first."""
    board = view.board
    return [
        (nation, item)
        for nation in candidates
        for item in items_of(board, nation)
        if word in (item, kind_of(board, item))
    ]


def item_name(view: View, word: str) -> str:
    factor = view.board.factors.get(word)
    return factor.name if factor else next(kind.label for kind in KINDS if kind.id == word)


def amount(view: View, word: str, count: int) -> str:
    return quantity(view.board, word, count) if word in (SHIP, BATEAU) else f"{count} {item_name(view, word)}"


def site(view: View, home: str) -> str:
    """Where new forces go: `at Boston`, `in the US corps`."""
    return f"at {view.board.areas[home].city}" if home in view.board.areas else f"in the {view.board.name(home)}"


def wrong_home(view: View, rule: str, item: str, legal: Iterable[str]) -> RefusalError:
    places = listed(
        (view.board.areas[home].city if home in view.board.areas else view.board.name(home) for home in legal), "or"
    )
    advice = f"They can go to {places}." if places else "No place can take them now."
    return RefusalError(rule, f"New {item_name(view, item)} cannot go there. {advice}")


def named_field(
    name: str, question: str, named: Terms, options: Options, *leads: str, optional: bool = False
) -> Field[View]:
    def offer(desk: Desk[View], values: Values) -> Offer:
        ids = dict.fromkeys(option.fields.get(name) for option in _matching(options(desk), values))
        by_id = {term.id: term for term in named(desk)} if ids else {}
        return Offer([by_id[each] for each in ids if each], least=0 if None in ids else 1)

    lead, *others = leads or ("",)
    return Field(name, question, named, offer, lead=lead, other_leads=tuple(others), optional=optional)


def count_field(options: Options, lead: str = "") -> Field[View]:
    def offer(desk: Desk[View], values: Values) -> Offer:
        counts = {count for each in _matching(options(desk), values) for count in range(each.least, each.most + 1)}
        return Offer([Choice(str(count), str(count)) for count in sorted(counts)])

    return Field("count", "How many?", None, offer, lead=lead, optional=True)


def _matching(options: Iterable[Option], values: Values) -> list[Option]:
    chosen = {name: ids[0] if ids else None for name, ids in values.items() if name != "count"}
    least = int(values["count"][0]) if values.get("count") else 1
    return [
        each for each in options if each.most >= least and all(each.fields.get(name) == chosen[name] for name in chosen)
    ]


def _is_own(desk: Desk[View], nation: Nation) -> bool:
    if isinstance(desk.decision, PowerDecision):
        return desk.view.power_of(nation) is desk.decision.power
    return desk.view.commander(nation) == desk.seat
