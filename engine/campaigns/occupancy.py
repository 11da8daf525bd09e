"""What follows when a seat changes hands."""

from engine.campaigns import petitions, turns
from engine.campaigns.change import Change
from engine.store.letters import LobbyLetter
from engine.store.records import Person, Status


async def sit(change: Change, seat: str, person: Person, salt: str) -> None:
    """A referee who sits down sees only that seat from then on."""
    record = change.record
    record.seats[seat].user_id, record.seats[seat].computer = person.id, False
    record.names[person.id] = person.name
    record.sighted = [referee for referee in record.sighted if referee != person.id]
    async with change.dealing() as dealer:
        dealer.salt(salt)
    caveat = ", who has seen every secret as a referee" if person.id in record.have_seen_all else ""
    await changed_hands(change, seat, f"{change.campaign.name_of(seat)} has a new commander{caveat}.")


async def changed_hands(change: Change, seat: str, notice: str) -> None:
    """The drafts stay for whoever comes next, but nothing is sent in their name that they did not send."""
    record, held = change.record, change.record.seats[seat]
    turns.renew_prompt(change, seat)
    await change.post(LobbyLetter())
    if record.status is Status.LOBBY:
        return
    held.unqueue()
    held.briefed = False
    if held.user_id and held.user_id not in held.former_users:
        held.former_users.append(held.user_id)
    record.draw_offer = None
    change.announce("seats", notice)
    petitions.drop_outdated(change)
    await change.report("notice" if held.user_id or held.computer else "open-seat")
    await turns.summon(change, seat)
