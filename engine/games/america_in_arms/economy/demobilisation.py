"""What becomes of the militia when the United States is at peace again."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.core.prose import listed
from engine.core.steps import Step
from engine.games.america_in_arms.economy.forces import MILITIA_POSTS, us_forces
from engine.games.america_in_arms.economy.nations import on_order
from engine.games.america_in_arms.economy.peacetime import vacancies
from engine.games.america_in_arms.pieces import Troops
from engine.games.america_in_arms.powers import Power
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View, inside_view, survey

RULE = "us-demobilise"


class Demobilise(Step[State]):
    name = "demobilise"

    def run(self, play: Play[State]) -> None:
        view = inside_view(play, Power.US)
        released = _release_from_corps(play, view) + _release_from_garrisons(play, view) + _cancel_orders(play, view)
        filled = vacancies(survey(play))[:released]
        for area, post in filled:
            play.state.set_garrison(Power.US, area, post, _militia(view, 1))
        manned = listed(dict.fromkeys(view.board.name(area) for area, _ in filled))
        homecoming = f" Some fill the empty posts in {manned}." if filled else ""
        play.tell(EVERYONE, RULE, f"The US stands down its wartime militia.{homecoming}", discloses=True)
        if released:
            text = f"{released} militia stood down, and {released - len(filled)} of them are disbanded."
            play.tell(view.insiders(Power.US), RULE, text)


def _militia(view: View, count: int) -> Troops:
    return Troops.of({view.board.us_militia: count})


def _release_from_corps(play: Play[State], view: View) -> int:
    serving = {
        corps.id: view.contents[corps.id].factors.get(view.board.us_militia, 0) for corps in view.corps_of(Power.US)
    }
    for corps, count in serving.items():
        play.state.set_contents(corps, view.contents[corps] - _militia(view, count))
        if corps not in play.state.corps:
            play.tell(EVERYONE, RULE, f"The {view.board.name(corps)} is disbanded.", discloses=True)
    return sum(serving.values())


def _release_from_garrisons(play: Play[State], view: View) -> int:
    released = 0
    for garrison in view.garrisons:
        is_peacetime_post = garrison.post in MILITIA_POSTS and view.owner(garrison.area) is Power.US
        allocation = us_forces(view.board).militia_a_post if is_peacetime_post else 0
        excess = _militia(view, garrison.troops.factors.get(view.board.us_militia, 0) - allocation)
        play.state.set_garrison(garrison.power, garrison.area, garrison.post, garrison.troops - excess)
        released += excess.size
    return released


def _cancel_orders(play: Play[State], view: View) -> int:
    queue = view.accounts[Power.US].queue
    play.state.update_accounts(Power.US, queue=tuple(each for each in queue if each.item != view.board.us_militia))
    return on_order(view, Power.US, view.board.us_militia)
