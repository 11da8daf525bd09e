"""Conceding, and agreeing a draw."""

from engine.campaigns import seats, turns
from engine.campaigns.change import Change
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError, Request, StaleError
from engine.campaigns.service import Service
from engine.core.position import Result
from engine.core.prose import listed
from engine.store.records import DrawOffer


def concession_ends_campaign(card: Card, user_id: int) -> bool:
    """One player giving up does not end a game that an ally, or two other sides, could go on with."""
    seat = card.seat_of(user_id)
    others = [holder for holder in card.holders.values() if user_id not in holder.users]
    rivals = [holder.seat.id for holder in others if seat and not card.game.allied(holder.seat.id, seat.id)]
    people = [holder.seat.id for holder in others if holder.users]
    is_one_camp = all(card.game.allied(rivals[0], rival) for rival in rivals)
    return not people or (is_one_camp and set(people) <= set(rivals))


async def concede(service: Service, request: Request, campaign_id: int) -> None:
    """For all of the user's seats, and their teams."""
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_running()
        seat = campaign.require_own_seat(request.user_id)
        if not concession_ends_campaign(campaign.card(), request.user_id):
            for own in record.seats_of(request.user_id):
                record.seats[own].computer = True
                notice = f"{campaign.name_of(own)} concedes, and the computer plays on for it."
                await seats.vacate(change, own, record.seats[own].users, notice)
            return
        scores, allied = campaign.scores, campaign.game.allied
        rivals = {other: points for other, points in scores.items() if not allied(other, seat)}
        best = [other for other, points in rivals.items() if points == max(rivals.values())]
        winners = tuple(other for other in rivals if any(allied(other, each) for each in best))
        await turns.conclude(change, "concession", Result(winners=winners, reason=f"{campaign.name_of(seat)} concedes"))


async def offer_draw(service: Service, request: Request, campaign_id: int) -> None:
    """Offering a draw while the other side's offer stands is accepting it."""
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_running()
        seat, own = campaign.require_own_seat(request.user_id), record.seats_of(request.user_id)
        if record.draw_offer:
            await _accept(change, record.draw_offer, own)
            return
        change.announce("agreed-draw", f"{campaign.name_of(seat)} offers a draw.")
        others = [other for other in record.seats if other not in own]
        computers = [other for other in others if record.seats[other].computer]
        scores, allied = campaign.scores, campaign.game.allied
        if unwilling := [other for other in computers if scores[other] >= scores[seat] and not allied(other, seat)]:
            await _decline(change, unwilling[0])
        elif computers == others:
            await _agree(change)
        else:
            record.draw_offer = DrawOffer(
                report=await change.report("draw-offer", alerts=others), accepted=[*own, *computers]
            )


async def answer_draw(service: Service, request: Request, campaign_id: int, report: int, accept: bool) -> None:
    """Answer the offer that was made in that report. Whoever made it may withdraw it by declining."""
    async with service.changing(campaign_id, request) as change:
        seat, offer = change.campaign.require_own_seat(request.user_id), change.record.draw_offer
        if offer is None or offer.report != report:
            raise StaleError("That offer of a draw no longer stands. You can make one with `/campaign offer-draw`.")
        own = change.record.seats_of(request.user_id)
        await (_accept(change, offer, own) if accept else _decline(change, seat))


def play_on(change: Change, seat: str) -> None:
    """Sending orders turns an offer down. A queued draft does not, as its owner may not have seen the offer."""
    if change.record.draw_offer and seat not in change.record.draw_offer.accepted:
        change.record.draw_offer = None
        change.announce("agreed-draw", f"{change.campaign.name_of(seat)} plays on, so the offer of a draw lapses.")


async def _accept(change: Change, offer: DrawOffer, own: list[str]) -> None:
    if set(own) <= set(offer.accepted):
        raise DeniedError("You are for a draw already. It is now up to the other side.")
    offer.accepted += own
    if set(offer.accepted) == set(change.record.seats):
        await _agree(change)
    else:
        change.announce("agreed-draw", f"{listed(map(change.campaign.name_of, own))} accepts a draw.")
        await change.report("notice")


async def _agree(change: Change) -> None:
    await turns.conclude(change, "agreed-draw", Result(winners=(), reason="A draw is agreed"))


async def _decline(change: Change, seat: str) -> None:
    change.record.draw_offer = None
    change.announce("agreed-draw", f"{change.campaign.name_of(seat)} wants to play on. There is no draw.")
    await change.report("notice")
