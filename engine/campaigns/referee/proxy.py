"""The part of a ruling that answers for a seat: the referee's orders, and a forced step."""

import asyncio
from collections.abc import Sequence
from random import Random
from typing import Any

from engine.campaigns import turns
from engine.campaigns.change import Change
from engine.campaigns.referee import acts
from engine.campaigns.referee.plan import Plan
from engine.campaigns.referee.planning import drafted
from engine.campaigns.requests import DeniedError
from engine.core import edits
from engine.core.edits import REFEREE
from engine.core.orders import Order
from engine.store.letters import NewsLetter


async def answer(change: Change, plan: Plan) -> None:
    """Only the present step is forced, even if the ruling's own orders have resolved it."""
    campaign = change.campaign
    step = campaign.position.progress.decisions
    for seat, lines in plan.ordered.items():
        await _give_orders(change, seat, lines)
    while plan.all_of(acts.Force) and campaign.position.awaited and campaign.position.progress.decisions == step:
        await _force(change, campaign.position.awaited[0])


async def _give_orders(change: Change, seat: str, lines: list[str]) -> None:
    campaign = change.campaign
    try:
        campaign.require_awaited(campaign.position, seat)
        orders = drafted(campaign.position.game, campaign.desk(seat), lines).draft
    except DeniedError as refusal:
        change.announce(REFEREE, f"The orders for {campaign.name_of(seat)} do not fit, and are not carried out.")
        change.confide(seat, REFEREE, str(refusal))
    else:
        await _send(change, seat, orders)


async def _force(change: Change, seat: str) -> None:
    desk = change.campaign.desk(seat).holding(await _best_answer(change, seat))
    lines = "; ".join(f"`{desk.write(order)}`" for order in desk.draft)
    change.confide(seat, REFEREE, f"Sent for {change.campaign.name_of(seat)}: {lines}.")
    await _send(change, seat, desk.draft)


async def _best_answer(change: Change, seat: str) -> Sequence[Order[Any]]:
    """The computer's own choice, or a player's draft if it can be sent, or else the step's default."""
    game, desk = change.campaign.position.game, change.campaign.desk(seat)
    if change.record.seats[seat].computer:
        return await asyncio.to_thread(game.choose, desk.holding(()), Random(change.entropy(16)))
    if desk.obstacle():
        return await asyncio.to_thread(edits.default_answer, game, desk, Random(change.entropy(16)))
    return desk.draft


async def _send(change: Change, seat: str, orders: Sequence[Order[Any]]) -> None:
    await turns.submit(change, seat, orders, imposed=True)
    await change.post(NewsLetter(seat=seat))
