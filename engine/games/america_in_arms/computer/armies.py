"""Marches, landings, attacks and sorties."""

from collections.abc import Sequence

from engine.games.america_in_arms.army import ground
from engine.games.america_in_arms.army.attacks import Attack, Sortie
from engine.games.america_in_arms.army.landings import Land
from engine.games.america_in_arms.army.marches import Move
from engine.games.america_in_arms.battles import forces
from engine.games.america_in_arms.battles.odds import winning_chance
from engine.games.america_in_arms.computer.appraisal import Appraisal, armies_of, is_in_europe
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps

RESTING = 0.1
"""What a march must gain before it is worth the trouble."""
WORST_LANDING = -0.5
GOOD_ODDS = 0.6


def march(draft: Draft) -> None:
    """The largest army goes first, and the others plan around it."""
    view = draft.view
    armies = [army for army in armies_of(view, draft.power) if not is_in_europe(view, army[0].area)]
    for army in sorted(armies, key=lambda army: -sum(view.contents[corps.id].size for corps in army)):
        if army[0].aboard:
            _land(draft, army[0])
        else:
            _march(draft, army)
    _sally(draft)


def come_ashore(draft: Draft) -> None:
    """Only a corps that cannot stay aboard, or that can step onto its own ground."""
    view = draft.view
    for corps in (corps for corps in view.corps_of(draft.power) if corps.aboard):
        beaches = [area for area in ground.reach(view, corps) if not is_in_europe(view, area)]
        if view.contents[corps.id].size > crossings(view.board).most_factors:
            _land(draft, corps)
        else:
            safe = (area for area in beaches if view.owner(area) is draft.power)
            defended = Appraisal(view, draft.power).defenders
            draft.add_first(Land(corps=corps.id, area=area) for area in safe if area not in defended)


def _march(draft: Draft, army: Sequence[Corps]) -> None:
    appraisal, here = Appraisal(draft.view, draft.power), str(army[0].area)
    prospects = {area: appraisal.prospect(army, area) for area in (here, *ground.reach(draft.view, army[0]))}
    prospects[here] += RESTING
    if _is_besieging(draft, here):
        prospects[here] += abs(prospects[here]) / 3
    goal = draft.best(prospects)
    if goal != here:
        for corps in army:
            draft.add(Move(force=corps.id, destination=goal))
    elif here in appraisal.defenders and prospects[here] > RESTING:
        draft.add(Attack(area=here))


def _is_besieging(draft: Draft, area: str) -> bool:
    return area in draft.view.sieges and draft.view.sieges[area].besieger is draft.power


def _land(draft: Draft, corps: Corps) -> None:
    """A corps that can stay at sea does so, sooner than land into a disaster."""
    view, appraisal = draft.view, Appraisal(draft.view, draft.power)
    must_land = view.contents[corps.id].size > crossings(view.board).most_factors
    beaches = [area for area in ground.reach(view, corps) if must_land or not is_in_europe(view, area)]
    if prospects := {area: appraisal.prospect([corps], area) for area in beaches}:
        beach = draft.best(prospects)
        is_on_passage = view.owner(beach) is draft.power and prospects[beach] <= 0
        if must_land or (prospects[beach] > WORST_LANDING and not is_on_passage):
            draft.add(Land(corps=corps.id, area=beach))


def _sally(draft: Draft) -> None:
    view = Appraisal(draft.view, draft.power).view
    for area, siege in view.sieges.items():
        if ground.is_besieged(view, draft.power, area):
            garrison = forces.muster(view, draft.power, area, "city")
            besiegers = forces.muster(view, siege.besieger, area, "siege-lines")
            if winning_chance(view.board, garrison, besiegers) > GOOD_ODDS:
                draft.add(Sortie(area=area))
