"""What corps leave in cities, and take out of them, before they march."""

from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.army.garrisons import Collect, Drop
from engine.games.america_in_arms.computer.appraisal import CITY, worth
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.computer.intelligence import is_in_europe
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps, Post, Troops
from engine.games.america_in_arms.view import View

FEWEST_TO_DETACH = 3
FIGHTING_STRENGTH = 4
"""A corps below this takes militia too, whatever they do to its morale."""


def exchange(draft: Draft) -> None:
    view = draft.view
    for corps in view.corps_of(draft.power):
        if corps.area is None or ground.is_shut_in(view, corps):
            continue
        if is_in_europe(view, corps.area):
            _fit_for_crossing(draft, corps)
        elif view.owner(corps.area) is draft.power:
            _fill_ranks(draft, corps, corps.area)
        else:
            _hold_city(draft, corps, corps.area)


def _fit_for_crossing(draft: Draft, corps: Corps) -> None:
    view = draft.view
    excess = view.contents[corps.id].size - crossings(view.board).most_factors
    if infantry := view.board.factor(corps.nation, "infantry"):
        _pass(draft, Drop if excess > 0 else Collect, corps, infantry.id, abs(excess))


def _fill_ranks(draft: Draft, corps: Corps, area: str) -> None:
    """The city keeps one factor."""
    posts: tuple[Post, ...] = ("depot", "city")
    for post in posts:
        for factor in _best_first(draft.view, draft.view.garrison(draft.power, area, post)):
            view = draft.view
            spare = view.garrison(draft.power, area, post).size - (post == "city")
            if view.board.factors[factor].arm == "militia":
                spare = min(spare, FIGHTING_STRENGTH - view.contents[corps.id].size)
            _pass(draft, Collect, corps, factor, spare, post)


def _hold_city(draft: Draft, corps: Corps, area: str) -> None:
    """A garrison keeps a captured city, and frees the corps. The national capital counts only under a corps."""
    view, troops = draft.view, draft.view.contents[corps.id]
    is_worth_keeping = worth(view, area) > 2 * CITY and area != view.board.geography.national_capital
    if view.occupant(area) is None and is_worth_keeping and troops.size >= FEWEST_TO_DETACH:
        draft.add_first(Drop(factor=each, corps=corps.id, post="city") for each in reversed(_best_first(view, troops)))


def _pass(draft: Draft, kind: type[Drop | Collect], corps: Corps, factor: str, most: int, post: Post = "city") -> None:
    draft.add_most(most, lambda count: kind(factor=factor, count=count, corps=corps.id, post=post))


def _best_first(view: View, troops: Troops) -> list[str]:
    return sorted(troops.factors, key=lambda factor: -view.board.factors[factor].morale)
