"""What follows when people come to a seat or go from it. Whether they may is judged elsewhere."""

from collections.abc import Collection
from datetime import datetime, timedelta

from engine.campaigns import petitions, turns
from engine.campaigns.change import Change
from engine.store.records import Person, Status
from engine.store.seats import Bookmark
from engine.store.times import Absence

RULE = "seats"
ASLEEP = "Nobody is left, so the campaign sleeps: nothing moves, and nobody is reminded. Taking a seat wakes it."
MOST_TIME_AWAY = timedelta(days=60)
"""For how long one user can stop the clock of one campaign, in all. Time with a deputy is not counted."""


async def sit(change: Change, seat: str, person: Person, salt: str) -> None:
    """Take a seat, or join its team."""
    record, held, name = change.record, change.record.seats[seat], change.campaign.name_of(seat)
    joins_team, returns, wakes = bool(held.users), person.id in held.claimants, record.is_asleep
    _admit(change, seat, person)
    async with change.dealing() as dealer:
        dealer.salt(salt)
    who = change.campaign.person(person.id)
    caveat = ", who has seen every secret as a referee" if record.has_seen_all(person.id) else ""
    if joins_team:
        await _tell_of_team(change, f"{name} has a new member of its team, {who}{caveat}.")
    else:
        held.invited = [user for user in held.claimants if returns and user != person.id]
        held.computer, held.claimants, held.misses = False, [], 0
        notice = f"{who} is back in command of {name}." if returns else f"{name} has a new commander, {who}{caveat}."
        await changed_hands(change, seat, notice + (" The campaign wakes." if wakes else ""))
    await turns.brief(change, seat, person.id)


async def lend(change: Change, seat: str, deputy: Person) -> None:
    _admit(change, seat, deputy)
    change.record.seats[seat].latest_deadline = None
    await turns.brief(change, seat, deputy.id)


def without_deputy(change: Change, user: int, until: datetime) -> Absence:
    """An absence from now, cut short where the user's time away runs out."""
    left = MOST_TIME_AWAY - change.record.time_away.get(user, timedelta())
    return Absence(since=change.now, until=min(until, change.now + left))


def end_absence(change: Change, user: int) -> None:
    """A deputy hands the seats back, with a fresh deadline."""
    record = change.record
    absence = record.absences.pop(user, None)
    if absence and absence.deputy:
        for held in (record.seats[seat] for seat in absence.lent):
            held.users, held.latest_deadline = [each for each in held.users if each != absence.deputy], None
    elif absence:
        record.time_away[user] = (
            record.time_away.get(user, timedelta()) + min(change.now, absence.until) - absence.since
        )


def unseat(change: Change, seat: str, users: Collection[int]) -> None:
    """They lose all access at once, and so do their deputies. If a deputy goes, the lender's clock stops instead."""
    record, held = change.record, change.record.seats[seat]
    going = {*users, *(record.absences[user].deputy for user in users if record.has_lent(user, seat))}
    held.users = [user for user in held.users if user not in going]
    held.invited = held.invited if held.users else []
    for user, absence in list(record.absences.items()):
        if absence.deputy in going and seat in absence.lent:
            lent = tuple(each for each in absence.lent if each != seat)
            unaided = without_deputy(change, user, absence.until)
            record.absences[user] = absence.model_copy(update={"lent": lent}) if lent else unaided
        if not record.seats_of(user):
            end_absence(change, user)


async def rise(change: Change, seat: str, users: Collection[int], notice: str) -> None:
    unseat(change, seat, users)
    if change.record.seats[seat].users:
        await _tell_of_team(change, notice)
    else:
        await changed_hands(change, seat, notice)


async def changed_hands(change: Change, seat: str, notice: str) -> None:
    """The drafts stay for whoever comes next, but nothing is sent in their name that they did not send."""
    record, held = change.record, change.record.seats[seat]
    change.renew_prompt(seat)
    if record.status is Status.LOBBY:
        if change.has_untold_events:
            await change.report("notice")
        return
    held.unqueue()
    record.draw_offer = None
    change.announce(RULE, notice)
    if record.is_asleep:
        change.announce(RULE, ASLEEP)
    petitions.drop_outdated(change)
    await change.report("open-seat" if held.is_vacant or record.is_asleep else "notice")


def _admit(change: Change, seat: str, person: Person) -> None:
    """A referee who sits down sees only that seat from then on, and nobody keeps a claim to a seat that opposes it.

    A newcomer gets the news that nobody has read.
    """
    record, held = change.record, change.record.seats[seat]
    held.users.append(person.id)
    held.invited = [user for user in held.invited if user != person.id]
    record.names[person.id], record.acting[person.id] = person.name, seat
    record.sighted = [referee for referee in record.sighted if referee != person.id]
    for rival in (each for name, each in record.seats.items() if not change.campaign.game.allied(name, seat)):
        rival.drop_claim(person.id)
    read = max(held.bookmarks.values(), key=lambda mark: (mark.news, mark.messages), default=Bookmark())
    held.bookmarks[person.id] = Bookmark(news=read.news, messages=read.messages)
    if record.status is not Status.LOBBY and person.id not in held.former_users:
        held.former_users.append(person.id)


async def _tell_of_team(change: Change, notice: str) -> None:
    if change.record.status is not Status.LOBBY:
        change.announce(RULE, notice)
        petitions.drop_outdated(change)
        await change.report("notice")
