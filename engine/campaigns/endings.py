"""Conceding, and agreeing a draw."""

from engine.campaigns import seats, turns
from engine.campaigns.change import Change
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.audience import SPECTATOR
from engine.core.position import Result
from engine.store.records import DrawOffer


def concession_ends_campaign(card: Card, user_id: int) -> bool:
    """With more than two seats, one player giving up does not end the others' game."""
    others = [holder for holder in card.holders.values() if holder.user_id != user_id]
    return len(others) == 1 or not any(holder.user_id for holder in others)


async def concede(service: Service, request: Request, campaign_id: int) -> None:
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        campaign.require_running()
        seat = campaign.require_seat(request.user_id)
        reason = f"{campaign.name_of(seat)} concedes"
        if not concession_ends_campaign(campaign.card(), request.user_id):
            change.record.seats[seat].computer = True
            await seats.vacate(change, seat, f"{reason}, and the computer plays on for it.")
            return
        scores = {
            other: points for other, points in campaign.outlook(SPECTATOR).overview.scores.items() if other != seat
        }
        winners = tuple(other for other in scores if scores[other] == max(scores.values()))
        await turns.conclude(change, "concession", Result(winners=winners, reason=reason))


async def offer_draw(service: Service, request: Request, campaign_id: int) -> None:
    """Offering a draw while the other side's offer stands is accepting it."""
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_running()
        seat = campaign.require_seat(request.user_id)
        if record.draw_offer:
            await _accept(change, record.draw_offer, seat)
            return
        change.announce("agreed-draw", f"{campaign.name_of(seat)} offers a draw.")
        others = [other for other in record.seats if other != seat]
        computers = [other for other in others if record.seats[other].computer]
        scores = campaign.outlook(SPECTATOR).overview.scores
        if unwilling := [other for other in computers if scores[other] >= scores[seat]]:
            await _decline(change, unwilling[0])
        elif computers == others:
            await _agree(change)
        else:
            record.draw_offer = DrawOffer(
                report=await change.report("draw-offer", alerts=others), accepted=[seat, *computers]
            )


async def answer_draw(service: Service, request: Request, campaign_id: int, report: int, accept: bool) -> None:
    """Answer the offer that was made in that report. Whoever made it may withdraw it by declining."""
    async with service.changing(campaign_id, request) as change:
        seat, offer = change.campaign.require_seat(request.user_id), change.record.draw_offer
        if offer is None or offer.report != report:
            raise StaleError("That offer of a draw no longer stands. You can make one with `/campaign offer-draw`.")
        await (_accept(change, offer, seat) if accept else _decline(change, seat))


def play_on(change: Change, seat: str) -> None:
    """Sending orders turns an offer down. A queued draft does not, as its owner may not have seen the offer."""
    if change.record.draw_offer and seat not in change.record.draw_offer.accepted:
        change.record.draw_offer = None
        change.announce("agreed-draw", f"{change.campaign.name_of(seat)} plays on, so the offer of a draw lapses.")


async def _accept(change: Change, offer: DrawOffer, seat: str) -> None:
    if seat in offer.accepted:
        raise DeniedError("You are for a draw already. It is now up to the other side.")
    offer.accepted.append(seat)
    if set(offer.accepted) == set(change.record.seats):
        await _agree(change)
    else:
        change.announce("agreed-draw", f"{change.campaign.name_of(seat)} accepts a draw.")
        await change.report("notice")


async def _agree(change: Change) -> None:
    await turns.conclude(change, "agreed-draw", Result(winners=(), reason="A draw is agreed"))


async def _decline(change: Change, seat: str) -> None:
    change.record.draw_offer = None
    change.announce("agreed-draw", f"{change.campaign.name_of(seat)} wants to play on. There is no draw.")
    await change.report("notice")
