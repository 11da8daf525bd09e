"""Marches, landings, attacks and sorties."""

from collections.abc import Sequence

from engine.games.america_in_arms.army import ground, supply
from engine.games.america_in_arms.army.attacks import Attack, Sortie
from engine.games.america_in_arms.army.landings import Land
from engine.games.america_in_arms.army.marches import Move
from engine.games.america_in_arms.battles import forces, odds
from engine.games.america_in_arms.computer import depots
from engine.games.america_in_arms.computer.appraisal import Appraisal
from engine.games.america_in_arms.computer.draft import Draft
from engine.games.america_in_arms.computer.intelligence import armies_of, is_in_europe
from engine.games.america_in_arms.navy.numbers import crossings
from engine.games.america_in_arms.pieces import Corps

RESTING = 0.1
"""What a march must gain before it is worth the trouble."""
PERSEVERANCE = 0.6
"""What a siege is worth beyond its prospect, for having been begun."""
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
            defended = draft.intelligence.defenders
            draft.add_first(Land(corps=corps.id, area=area) for area in safe if area not in defended)


def _march(draft: Draft, army: Sequence[Corps]) -> None:
    appraisal, here = draft.appraisal(), str(army[0].area)
    prospects = {area: appraisal.prospect(army, area) for area in (here, *ground.reach(draft.view, army[0]))}
    prospects[here] += RESTING
    if _is_besieging(draft, here):
        prospects[here] += abs(prospects[here]) * PERSEVERANCE
    if (goal := _goal(draft, appraisal, army, prospects)) != here:
        for corps in army:
            draft.add(Move(force=corps.id, destination=goal))
    elif here in appraisal.defenders and prospects[here] > RESTING:
        draft.add(Attack(area=here))


def _goal(draft: Draft, appraisal: Appraisal, army: Sequence[Corps], prospects: dict[str, float]) -> str:
    """The best place is tried out with its depots, and thought over again if they would not feed the army."""
    here, tried = str(army[0].area), set[str]()
    while (goal := draft.better_than(here, prospects) or here) not in tried:
        tried.add(goal)
        hunger = appraisal.unforeseen_hunger(army, goal)
        if hunger <= 0 or _would_be_fed(draft, army, goal):
            break
        prospects[goal] -= hunger
    return goal


def _would_be_fed(draft: Draft, army: Sequence[Corps], area: str) -> bool:
    trial = Draft(draft.desk, draft.chance)
    for corps in (corps for corps in army if corps.area != area):
        trial.add(Move(force=corps.id, destination=area))
    depots.lay(trial)
    return supply.is_in_supply(trial.view, trial.view.corps[army[0].id])


def _is_besieging(draft: Draft, area: str) -> bool:
    return area in draft.view.sieges and draft.view.sieges[area].besieger is draft.power


def _land(draft: Draft, corps: Corps) -> None:
    """A corps that can stay at sea does so, sooner than land into a disaster."""
    view, appraisal = draft.view, draft.appraisal()
    must_land = view.contents[corps.id].size > crossings(view.board).most_factors
    beaches = [area for area in ground.reach(view, corps) if must_land or not is_in_europe(view, area)]
    if prospects := {area: appraisal.prospect([corps], area) for area in beaches}:
        beach = draft.best(prospects)
        is_on_passage = view.owner(beach) is draft.power and prospects[beach] <= 0
        if must_land or (prospects[beach] > WORST_LANDING and not is_on_passage):
            draft.add(Land(corps=corps.id, area=beach))


def _sally(draft: Draft) -> None:
    view = draft.view
    for area, siege in view.sieges.items():
        if ground.is_besieged(view, draft.power, area):
            garrison = forces.muster(view, draft.power, area, "city")
            besiegers = forces.muster(view, siege.besieger, area)
            if odds.storm(view.board, garrison, besiegers).won > GOOD_ODDS:
                draft.add(Sortie(area=area))
