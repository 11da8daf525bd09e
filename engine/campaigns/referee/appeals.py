"""A seat's private question to the referees, and the answer."""

from engine.campaigns.campaign import Campaign
from engine.campaigns.history import History
from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.store.records import CampaignRecord, Message


async def opposing_referees(service: Service, user_id: int, campaign_id: int) -> list[str]:
    """The names of the referees who would read an appeal and also play, or have played, against its sender."""
    campaign = await service.load(campaign_id)
    seat = campaign.require_seat(user_id)
    rivals = (referee for referee in _readers(campaign, seat) if campaign.knows_a_rival_of(referee, seat))
    return [campaign.record.names[referee] for referee in rivals]


async def appeal(service: Service, request: Request, campaign_id: int, report: int, question: str) -> None:
    async with service.changing(campaign_id, request) as change:
        seat = change.campaign.require_seat(request.user_id)
        change.campaign.require_open()
        if not 1 <= report <= change.record.reports or not question.strip():
            raise DeniedError(f"An appeal needs a question, and a report's number from 1 to {change.record.reports}.")
        await change.write_message(seat, question, report, _readers(change.campaign, seat))


async def appeals(service: Service, user_id: int, campaign_id: int) -> list[Message]:
    """Those that this referee may read, newest first."""
    campaign = await service.load(campaign_id)
    campaign.require_referee(user_id)
    return [
        message
        for message in await service.reader.messages(campaign_id)
        if _may_read(campaign.record, user_id, message)
    ][::-1]


async def find(service: Service, user_id: int, campaign_id: int, number: int) -> Message:
    for message in await appeals(service, user_id, campaign_id):
        if message.number == number:
            return message
    raise DeniedError("That appeal was not sent to you. `/referee appeals` lists those that were.")


async def answer(service: Service, request: Request, campaign_id: int, number: int, text: str) -> None:
    asked = await find(service, request.user_id, campaign_id, number)
    if not text.strip():
        raise DeniedError("The answer is empty. Write it again.")
    async with service.changing(campaign_id, request) as change:
        change.campaign.require_referee(request.user_id)
        await change.write_message(asked.seat, text, asked.report)


async def report_before(service: Service, campaign_id: int, report: int) -> int:
    """The report to roll back to, in order to undo what this one tells."""
    record = (await service.load(campaign_id)).record
    history = await History.of(service.reader, record)
    parent = history.at_report(report, record.reports).parent
    if parent is None:
        raise DeniedError("Nothing comes before that report. Change the board with `/referee edit` instead.")
    return history.revisions[parent].report


def _readers(campaign: Campaign, seat: str) -> list[int]:
    """An opponent reads a seat's appeal only if there is no other referee."""
    referees = campaign.record.referees
    return [referee for referee in referees if not campaign.knows_a_rival_of(referee, seat)] or referees


def _may_read(record: CampaignRecord, user_id: int, message: Message) -> bool:
    return message.from_seat and (user_id in message.readers or user_id in record.sighted)
