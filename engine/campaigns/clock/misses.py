"""What is done for a seat whose time is up. The channel learns of the miss, but not whether there was a draft."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.campaigns import seats, turns
from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines
from engine.campaigns.service import Service
from engine.core import edits
from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.orders import Order
from engine.core.prose import listed
from engine.store.letters import NewsLetter, OustedLetter
from engine.store.times import Policy

RULE = "deadlines"
MOST_MISSES = 3


@dataclass(frozen=True)
class StandIn:
    """The orders that go in the player's place, if any do, and what the player is told."""

    orders: Sequence[Order[Any]]
    account: str


async def enforce(service: Service, campaign_id: int, seat: str) -> None:
    """The caretaker thinks outside the transaction. If anything has changed by then, it thinks again later."""
    campaign = await service.load(campaign_id)
    before, policy = campaign.record, campaign.record.timekeeping.policy
    if seat not in deadlines.overdue(before, service.clock()):
        return
    chosen = await asyncio.to_thread(stand_in, campaign.position.game, campaign.desk(seat), policy, service.chance())
    async with service.changing(campaign_id) as change:
        if change.record == before:
            await _carry_out(change, seat, chosen)


def stand_in(game: AnyGame, desk: Desk[Any], policy: Policy, chance: Chance) -> StandIn:
    """From the seat's own desk alone."""
    legal = desk.legal_part()
    unconfirmed = desk.decision.unconfirmed(legal)
    sendable = legal.holding(order for order in legal.draft if order not in unconfirmed).legal_part()
    if sendable.obstacle() is None:
        left_out = [order for order in desk.draft if order not in sendable.draft]
        omission = f" Left out, as unconfirmed or no longer legal: {_lines(desk, left_out)}." if left_out else ""
        return StandIn(sendable.draft, f"Your draft was sent: {_lines(desk, sendable.draft)}.{omission}")
    unfit = "Your draft could not be sent as it stood. " if desk.draft else ""
    if policy is Policy.WAIT:
        return StandIn((), f"{unfit}Play waits for your orders.")
    if policy is Policy.HOLD:
        orders = edits.default_answer(game, desk, chance)
        return StandIn(orders, f"{unfit}Your seat did the least that it could: {_lines(desk, orders)}.")
    orders = edits.standing_answer(desk, chance) or game.caretake(desk.holding(()), chance)
    return StandIn(orders, f"{unfit}The caretaker ordered: {_lines(desk, orders)}.")


async def _carry_out(change: Change, seat: str, chosen: StandIn) -> None:
    held, name = change.record.seats[seat], change.campaign.name_of(seat)
    absent = deadlines.present(change.record, held)
    held.latest_deadline = None
    if held.users:
        held.misses += 1
        change.announce(RULE, f"{name} has missed its deadline ({held.misses} of {MOST_MISSES} in a row).")
    else:
        change.announce(RULE, f"The seat of {name} is still open at its deadline, so play goes on.")
    change.confide(seat, RULE, f"The deadline passed. {chosen.account}")
    if chosen.orders:
        await turns.submit(change, seat, chosen.orders, imposed=True)
    else:
        await change.report("notice")
    if held.misses >= MOST_MISSES and change.campaign.position.progress.result is None:
        await _oust(change, seat, absent, chosen.account)
    else:
        await change.post(NewsLetter(seat=seat))


async def _oust(change: Change, seat: str, absent: list[int], account: str) -> None:
    """Whoever is away with notice keeps the seat, and only a deputy or a teammate loses it."""
    held, name = change.record.seats[seat], change.campaign.name_of(seat)
    held.misses = 0
    if absent != held.users:
        who = listed(map(change.campaign.person, absent))
        await seats.remove(change, seat, absent, f"{who} no longer plays {name}, after {MOST_MISSES} missed deadlines.")
        return
    held.claimants = absent
    notice = (
        f"The seat of {name} is open, after {MOST_MISSES} missed deadlines. "
        "Its player can have it back until someone else takes it."
    )
    await seats.remove(change, seat, absent, notice)
    for user in absent:
        await change.post(OustedLetter(seat=seat, user=user, done=account))


def _lines(desk: Desk[Any], orders: Sequence[Order[Any]]) -> str:
    return "; ".join(f"`{desk.write(order)}`" for order in orders)
