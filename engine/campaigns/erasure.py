"""Deleting a campaign, and forgetting a person."""

from engine.campaigns import petitions, seats
from engine.campaigns.change import Change
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core.edits import REFEREE
from engine.core.prose import quoted
from engine.store.records import CampaignRecord, Petition, Ruling, Status
from engine.store.writer import Writer

NOBODY = "a former member"


async def require_deletable(service: Service, request: Request, campaign_id: int) -> None:
    _require_deletable(await service.reader.campaign(campaign_id), request)


async def delete_campaign(service: Service, request: Request, campaign_id: int) -> None:
    async with service.answering(request) as writer:
        _require_deletable(await writer.campaign(campaign_id), request)
        await writer.delete_campaign(campaign_id)
    await service.database.purge()


async def forget(service: Service, user_id: int, request: Request | None = None) -> int:
    """Take a user out of every campaign, and their id and name out of the database. Returns in how many they were."""
    async with service.answering(request) as writer:
        records = [record for record in await writer.campaigns_naming(user_id) if user_id in _names(record)]
        for record in records:
            if record.status.is_open and record.members == {user_id}:
                await writer.delete_campaign(record.id)
            else:
                await _forget_in(service, writer, record.id, user_id)
        await writer.forget_user(user_id, NOBODY)
    await service.database.purge()
    for record in records:
        service.on_commit(record.id)
    return len(records)


def _require_deletable(record: CampaignRecord | None, request: Request) -> None:
    if record is None:
        raise DeniedError("That campaign is deleted already.")
    if request.user_id not in record.referees and request.manages_guild != record.guild_id:
        raise DeniedError("Only its referee, or someone with Manage Server, can delete a campaign.")
    if record.status in (Status.RUNNING, Status.PROVISIONAL) and record.players - {request.user_id}:
        raise DeniedError("Others are playing in it. End it with `/campaign end`, and delete it once that is final.")


def _names(record: CampaignRecord) -> dict[int, str]:
    """Of everyone whose id is in the record."""
    return {user: name for petition in record.petitions for user, name in _people(petition).items()} | record.names


def _people(petition: Petition) -> dict[int, str]:
    ruling = petition.ruling or Ruling()
    named = {person.id: person.name for person in (petition.asker, ruling.appoint, ruling.player) if person}
    return named | ({ruling.dismiss: ""} if ruling.dismiss else {})


async def _forget_in(service: Service, writer: Writer, campaign_id: int, user_id: int) -> None:
    async with service.changing_within(writer, await service.load(campaign_id, reader=writer)) as change:
        record = change.record
        name = _names(record)[user_id]
        if record.status.is_open:
            await _withdraw(change, user_id)
        record.petitions = [petition for petition in record.petitions if user_id not in _people(petition)]
        record.alias_key = record.alias_key or service.entropy(16).hex()
        _replace(record, user_id, record.alias_of(user_id))
        await writer.forget_in_campaign(campaign_id, user_id, quoted(name), NOBODY)
        await writer.save_members(record)


async def _withdraw(change: Change, user_id: int) -> None:
    """A referee's place goes to a player, who needs the others' consent to rule."""
    record = change.record
    for petition in [each for each in record.petitions if user_id in _people(each)]:
        record.petitions.remove(petition)
        petitions.announce_lapse(change, petition)
    if user_id in record.referees:
        others = [referee for referee in record.referees if referee != user_id]
        record.referees = others or [min(record.players - {user_id})]
        heir = "" if others else f" {change.campaign.person(record.referees[0])} is the referee now."
        change.announce(REFEREE, f"A referee has left the campaign.{heir}")
    for seat in record.seats_of(user_id):
        await seats.depart(change, seat, user_id)
    if change.has_untold_events:
        await change.report("notice")


def _replace(record: CampaignRecord, user_id: int, alias: int) -> None:
    """What they have seen is remembered under the alias, so that being forgotten is no way to change sides."""

    def renamed(users: list[int]) -> list[int]:
        return list(dict.fromkeys(alias if user == user_id else user for user in users))

    def without(users: list[int]) -> list[int]:
        return [user for user in users if user != user_id]

    for mapping in (record.names, record.acting, record.absences, record.time_away):
        mapping.pop(user_id, None)
    record.names[alias] = NOBODY
    record.referees, record.have_seen_all = renamed(record.referees), renamed(record.have_seen_all)
    record.sighted = without(record.sighted)
    record.founder = None if record.founder == user_id else record.founder
    record.absences = {user: absence for user, absence in record.absences.items() if absence.deputy != user_id}
    for held in record.seats.values():
        held.users, held.former_users = renamed(held.users), renamed(held.former_users)
        held.invited, held.claimants = without(held.invited), without(held.claimants)
        held.alterations = [each for each in held.alterations if each.user_id != user_id]
        held.bookmarks.pop(user_id, None)
