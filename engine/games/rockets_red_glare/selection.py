"""How an order names troops: `2B 3C Brock`, `militia`, `5 units` or `all`."""

from collections.abc import Sequence
from functools import lru_cache

from engine.core.desk import Desk
from engine.core.names import Choice
from engine.core.orders import Offer, RefusalError
from engine.core.prose import counted
from engine.games.rockets_red_glare import wording
from engine.games.rockets_red_glare.forces import NOBODY, Force, Rating
from engine.games.rockets_red_glare.view import View

ALL, TENNESSEE = "all", "tennessee"
ANY_RATING = "U"
FEWEST_COUNTS = 30
"""An order can name this many units, or as many as the largest force has."""
MENU_COUNTS = (1, 2, 3, 4, 6, 8, 12)

NOUNS = {
    Rating.VETERAN: ("veterans", "veteran"),
    Rating.REGULAR: ("regulars", "regular"),
    Rating.NATIVE: ("Natives", "Native", "Indians", "Indian", "Creeks"),
    Rating.MILITIA: ("militia",),
}


def terms(desk: Desk[View]) -> Sequence[Choice]:
    return (*general_terms(_most(desk.view)), *leaders(desk))


def general_terms(most: int) -> Sequence[Choice]:
    """All but the leaders, with counts up to `most`."""
    return (*_GROUPS, *_counts(most, (*Rating, ANY_RATING)))


def rated_counts(desk: Desk[View]) -> Sequence[Choice]:
    """Only such terms as `2B`."""
    return _counts(_most(desk.view), tuple(Rating))


def leaders(desk: Desk[View]) -> Sequence[Choice]:
    return [Choice(row.id, row.name, row.spellings) for row in desk.view.tables.leaders.values()]


def offer(view: View, free: Force, *, is_all_by_default: bool = True) -> Offer:
    """Any mix of these choices can be found in the force."""
    choices = [
        *(
            Choice(f"{count}{rating}", f"{count}{rating}", note=f"of {present} {NOUNS[rating][0]}")
            for rating, present in free.ratings.items()
            for count in (*(count for count in MENU_COUNTS if count < present), present)
        ),
        *(Choice(leader, view.tables.leaders[leader].name) for leader in free.leaders),
    ]
    return Offer([] if len(choices) == 1 and is_all_by_default else choices, least=0, most=len(choices))


def select(view: View, items: Sequence[str], free: Force, rule: str, where: str) -> Force:
    """The part of a force that is named, or all of it. Of two counts of one rating, the larger holds.

    `where` ends a refusal: `free at Detroit`.
    """
    if not free:
        raise RefusalError(rule, f"There are no troops {where}.")
    items = [item for item in items if item != ALL] if set(items) & {TENNESSEE, *Rating} else items  # `all militia`
    if not items or ALL in items:
        return free
    chosen = NOBODY
    for item in sorted(items, key=lambda item: item.endswith(ANY_RATING)):
        found = _find(item, free - chosen if item.endswith(ANY_RATING) else free)
        if not found or found.size < _count(item):
            label = view.tables.leaders[item].name if item in view.tables.leaders else _label(item)
            raise RefusalError(rule, f"I cannot find {label} {where}: there are {wording.force(view, free)}.")
        chosen += found if item.endswith(ANY_RATING) else found - chosen
    return chosen


def naming(force: Force) -> tuple[str, ...]:
    """The items that select a force of these ratings and leaders."""
    return (*(f"{count}{rating}" for rating, count in force.ratings.items()), *force.leaders)


def _find(item: str, free: Force) -> Force:
    if item == TENNESSEE:
        return Force(tuple(unit for unit in free.units if unit.is_tennessee))
    if item.islower():
        return free & Force(leaders=(item,))
    count = _count(item)
    return free.best(count) if item.endswith(ANY_RATING) else free.rated(Rating(item[-1]), count or None)


def _count(item: str) -> int:
    return int(item[:-1]) if item[:-1].isdigit() else 0


def _label(item: str) -> str:
    if item.endswith(ANY_RATING):
        return counted(_count(item), "unit")
    return next((group.label for group in _GROUPS if group.id == item), item)


def _most(view: View) -> int:
    return max([FEWEST_COUNTS, *(force.size for forces in view.forces.values() for force in forces.values())])


@lru_cache
def _counts(most: int, kinds: tuple[str, ...]) -> tuple[Choice, ...]:
    def spellings(count: int, kind: str) -> tuple[str, ...]:
        return () if kind == ANY_RATING else tuple(f"{count} {noun}" for noun in NOUNS[Rating(kind)])

    return tuple(
        Choice(f"{count}{kind}", _label(f"{count}{kind}"), spellings(count, kind))
        for kind in kinds
        for count in range(1, most + 1)
    )


_GROUPS = (
    Choice(ALL, ALL, ("rest", "everything", "everyone", "army")),
    Choice(TENNESSEE, "Tennessee units", ("Tennessee",)),
    *(Choice(rating.value, nouns[0], nouns[1:]) for rating, nouns in NOUNS.items()),
)
