"""The part of a ruling that concerns seats and the clock. It is all public, and none of it ever rolls back."""

from collections.abc import Iterator, Sequence

from engine.campaigns import admission, occupancy, petitions
from engine.campaigns.campaign import Campaign
from engine.campaigns.change import Change
from engine.campaigns.clock import deadlines
from engine.campaigns.clock.wording import length_in_words, moment, timekeeping_in_words
from engine.campaigns.referee import acts
from engine.campaigns.requests import DeniedError
from engine.core.edits import REFEREE
from engine.core.prose import listed, quoted
from engine.store.records import CampaignRecord, Person
from engine.store.times import Timekeeping


def check(campaign: Campaign, lines: Sequence[acts.Act], player: Person | None, referee: int) -> None:
    reseatings = [act for act in lines if isinstance(act, acts.Reseat)]
    if len(reseatings) > 1:
        raise DeniedError("A ruling can change only one seat. Make one for each.")
    for reseat in reseatings:
        _check_reseat(campaign, reseat, player, referee)
    for act in lines:
        if isinstance(act, acts.Extend) and not _extendable(campaign.record, act):
            raise DeniedError("There is no such deadline to extend. `/status` shows who has one.")


def tell(campaign: Campaign, lines: Sequence[acts.Act], player: Person | None) -> Iterator[str]:
    if (timekeeping := _timekeeping(campaign.record, lines)) != campaign.record.timekeeping:
        yield f"Before: {timekeeping_in_words(campaign.record.timekeeping)}"
        yield f"After: {timekeeping_in_words(timekeeping)}"
    for act in lines:
        if isinstance(act, acts.Extend):
            names = listed(map(campaign.name_of, _extendable(campaign.record, act)))
            yield f"The deadline of {names} is extended by {length_in_words(act.length)}."
        elif isinstance(act, acts.Reseat):
            yield _reseat_in_words(campaign, act, player)


def set_clock(change: Change, lines: Sequence[acts.Act]) -> None:
    """A new pace gives everyone who is awaited a fresh deadline."""
    record, old = change.record, change.record.timekeeping
    extended = [(act, _extendable(record, act)) for act in lines if isinstance(act, acts.Extend)]
    record.timekeeping = _timekeeping(record, lines)
    is_new_pace = record.timekeeping.pace != old.pace
    for held in record.seats.values() if is_new_pace else ():
        held.latest_deadline = None
    deadlines.reconcile(record, change.now)
    for act, seats in extended:
        for deadline in (record.seats[seat].deadline for seat in seats):
            if deadline and deadline.at:
                deadlines.extend(record.timekeeping.pace, deadline, act.length, change.now)
    for seat, deadline in deadlines.running(record).items() if is_new_pace or extended else ():
        if deadline.at:
            change.announce(REFEREE, f"{change.campaign.name_of(seat)} has until {moment(deadline.at)}.")


async def reseat(change: Change, act: acts.Reseat, player: Person | None) -> None:
    held, name = change.record.seats[act.seat], change.campaign.name_of(act.seat)
    petitions.drop_those_needing_an_answer(change, act.seat)
    occupancy.unseat(change, act.seat, held.users)
    held.computer, held.claimants, held.invited = act.how == "computer", [], []
    if player and act.how in ("assign", "reserve"):
        held.invited, change.record.names[player.id] = [player.id], player.name
    if player and act.how == "assign" and not admission.must_ask(change.campaign, act.seat, player.id):
        await occupancy.sit(change, act.seat, player, str(player.id))
        return
    state = "is the computer's" if held.computer else "waits for its player" if held.invited else "is open"
    await occupancy.changed_hands(change, act.seat, f"The seat of {name} {state}.")
    if player and act.how == "assign":
        await admission.admit(change, act.seat, player, str(player.id))


def _check_reseat(campaign: Campaign, act: acts.Reseat, player: Person | None, referee: int) -> None:
    held, name = campaign.record.seats[act.seat], campaign.name_of(act.seat)
    if referee in held.users and len(held.users) > 1:
        raise DeniedError(f"You share {name} with others, so you cannot take it from them. Ask them to leave.")
    if act.how == "computer":
        admission.require_room_for_people(campaign.record, act.seat)
    elif act.how != "vacate" and player is None:
        raise DeniedError(f"To {act.how} a seat, use `/referee seat` and pick the person there.")
    elif act.how != "vacate" and player:
        if player.id in held.users:
            raise DeniedError(f"{quoted(player.name)} plays {name} already.")
        if rival := campaign.opposing_seat_of(player.id, act.seat):
            raise DeniedError(f"{quoted(player.name)} plays {campaign.name_of(rival)}, and must leave that seat first.")
        others = set(petitions.consenters(campaign.record, player.id)) - {act.seat}
        if campaign.knows_a_rival_of(player.id, act.seat) and not others:
            raise DeniedError(f"{quoted(player.name)} has played against {name}, and nobody is seated to consent.")


def _reseat_in_words(campaign: Campaign, act: acts.Reseat, player: Person | None) -> str:
    held, person = campaign.record.seats[act.seat], quoted(player.name) if player else ""
    holders = listed(map(campaign.person, held.users)) or ("the computer" if held.computer else "nobody")
    fates = {
        "assign": f"goes to {person}",
        "reserve": f"is kept for {person}",
        "vacate": "is opened to anyone",
        "computer": "goes to the computer",
    }
    return f"The seat of {campaign.name_of(act.seat)}, held by {holders}, {fates[act.how]}."


def _extendable(record: CampaignRecord, act: acts.Extend) -> list[str]:
    timed = (seat for seat, held in record.seats.items() if held.deadline and held.deadline.at)
    return [seat for seat in timed if act.seat in (None, seat)]


def _timekeeping(record: CampaignRecord, lines: Sequence[acts.Act]) -> Timekeeping:
    timekeeping = record.timekeeping
    for act in lines:
        if isinstance(act, acts.SetClock):
            timekeeping = timekeeping.model_copy(update={act.setting: act.value})
    return timekeeping
