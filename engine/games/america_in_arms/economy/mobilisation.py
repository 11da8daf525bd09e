"""The forces that wait for the first war of the United States."""

from engine.core.audience import EVERYONE
from engine.core.play import Play
from engine.games.america_in_arms.board import MONTHS_A_QUARTER
from engine.games.america_in_arms.economy.forces import us_forces
from engine.games.america_in_arms.economy.nations import enqueue
from engine.games.america_in_arms.economy.prices import SHIP, price_of, quantity
from engine.games.america_in_arms.pieces import Purchase
from engine.games.america_in_arms.powers import Nation
from engine.games.america_in_arms.state import State
from engine.games.america_in_arms.view import View


def mobilise(play: Play[State], view: View) -> None:
    """The infantry count as built in the last economic phase before the war, even if that was before the game."""
    if view.first_us_war is None or view.economy.mobilised:
        return
    board, forces, outbreak = view.board, us_forces(view.board), max(view.first_us_war, 1)
    last_economic_phase = outbreak - (board.calendar.month_of(outbreak).month % MONTHS_A_QUARTER or MONTHS_A_QUARTER)
    trained = last_economic_phase + price_of(board, board.us_infantry).months
    waiting = (
        Purchase(item=board.us_infantry, count=forces.delayed_infantry, due=trained),
        Purchase(item=SHIP, count=forces.delayed_ships, due=outbreak + forces.ships_delay),
    )
    delayed = [purchase for purchase in waiting if purchase.count]
    enqueue(play.state, Nation.US, *delayed)
    play.state.economy = view.economy.model_copy(update={"mobilised": True})
    told = (f"{quantity(board, each.item, each.count)} {_when(view, each.due)}" for each in delayed)
    if delayed:
        play.tell(EVERYONE, "us-delayed-forces", f"The US mobilises. It gains {' and '.join(told)}.")


def _when(view: View, due: int) -> str:
    return "this month" if due <= view.turn else f"in {view.board.calendar.month_of(due)}"
