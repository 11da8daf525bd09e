"""The dice record, the export, and the story of a finished campaign."""

from dataclasses import dataclass

from engine.campaigns import lookups, table_battles
from engine.campaigns.campaign import Campaign
from engine.campaigns.history import History
from engine.campaigns.outlook import Card, Outlook
from engine.campaigns.requests import DeniedError
from engine.campaigns.service import Service
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.dice import Roll
from engine.core.edits import REFEREE
from engine.core.entries import Committed, Published
from engine.core.events import Event
from engine.core.export import Chapter, Export, Given, public_rolls
from engine.core.luck import Luck, luck
from engine.core.scene import Scene, ScoreHistory, ScorePoint
from engine.store.reader import Reader
from engine.store.records import Revision, Status


@dataclass(frozen=True)
class DiceRecord:
    """All of it is public."""

    card: Card
    commitments: list[Committed]
    latest_link: str | None
    head: str
    salts: list[str]
    rolls: tuple[Roll, ...]
    luck: dict[str, list[Luck]]


@dataclass(frozen=True)
class Story:
    scores: ScoreHistory
    scenes: list[Scene]
    secret_rulings: list[tuple[int, Event]]
    """Each with the number of its report."""
    outlook: Outlook


async def dice_record(service: Service, campaign_id: int) -> DiceRecord:
    campaign = await service.load(campaign_id)
    ledger, entries = campaign.record.ledger, await service.reader.ledger(campaign_id)
    contents, rolls = [entry.content for entry in entries], public_rolls(entries)
    own_rolls = [roll for roll in rolls if roll.number not in ledger.void and not table_battles.was_on_a_table(roll)]
    return DiceRecord(
        card=campaign.card(),
        commitments=[content for content in contents if isinstance(content, Committed)],
        latest_link=next((content.link for content in reversed(contents) if isinstance(content, Published)), None),
        head=entries[-1].hash,
        salts=ledger.salts,
        rolls=rolls,
        luck=luck(campaign.game, campaign.scenario, own_rolls),
    )


async def export(service: Service, campaign_id: int, user_id: int) -> Export:
    """Only what the user may know. It reads inside a transaction, so that the ledger and the reports agree."""
    async with service.database.transaction() as reader:
        campaign = await service.load(campaign_id, reader=reader)
        record = campaign.record
        over = record.status is Status.FINISHED
        ledger = await reader.ledger(campaign_id)
        return Export(
            game=record.game,
            scenario=campaign.scenario.key,
            options=tuple(record.options),
            campaign=record.ledger.campaign,
            result=campaign.loaded.progress.result if campaign.loaded else None,
            reports=await _chapters(reader, campaign, campaign.viewer_for(user_id)),
            rolls=public_rolls(ledger),
            secret_rolls=tuple(await reader.secret_rolls(campaign_id)) if over else (),
            ledger=tuple(ledger),
            head=record.ledger.head,
            scenario_files=campaign.scenario if over else None,
        )


async def points(service: Service, campaign_id: int) -> dict[int, str]:
    """The timeline's positions by report, newest first, each in a few public words."""
    record = (await service.load(campaign_id)).record
    timeline = (await History.of(service.reader, record)).timeline
    return {each.report: f"Report {each.report}: {each.date}, {each.status}" for each in reversed(timeline)}


async def past_outlook(
    service: Service, campaign_id: int, user_id: int, report: int | None, seat: str | None
) -> Outlook:
    """The board at a report, as the user or, if they may know that, as one seat saw it."""
    campaign = await service.load_at_report(campaign_id, report)
    viewer = campaign.viewer_for(user_id)
    if seat and not viewer.knows(seat):
        raise DeniedError("Another side's map stays secret until the result is final. Leave out `side` for your own.")
    return campaign.outlook(Viewer(seat=seat) if seat else viewer)


async def story(service: Service, campaign_id: int) -> Story:
    campaign = await service.load(campaign_id)
    record = campaign.record
    if record.status is not Status.FINISHED:
        raise DeniedError("The whole story is told only once the result is final.")
    scenes = []
    timeline = (await History.of(service.reader, record)).timeline
    for revision in (each for each in timeline if each.table is None):
        campaign.loaded = await campaign.position_at(service.reader, revision.number)
        scenes.append(campaign.outlook(UMPIRE).scene())
    reports = await service.reader.reports(campaign_id, 1, record.reports)
    return Story(
        ScoreHistory(
            title=scenes[0].title,
            factions=scenes[0].chart.factions,
            points=tuple(ScorePoint(date=scene.date, scores=scene.scores) for scene in scenes),
        ),
        scenes,
        [
            (report.number, event)
            for report in reports
            for event in report.events
            if report.kind != "petition" and event.rule == REFEREE and not event.audience.is_public
        ],
        campaign.outlook(SPECTATOR),
    )


async def _chapters(reader: Reader, campaign: Campaign, viewer: Viewer) -> tuple[Chapter, ...]:
    record, chapters = campaign.record, []
    over = record.status is Status.FINISHED
    revisions = {revision.report: revision for revision in await reader.revisions(record.id)}
    for report in await reader.reports(record.id, 1, record.reports):
        revision = revisions.get(report.number)
        chapter = Chapter(
            report=report.number,
            events=lookups.seen_by(report, viewer).events,
            undone=report.number in record.undone_reports,
            given=_given(revision, viewer),
            position=await reader.position(record.id, revision.number) if revision and over else None,
        )
        chapters.append(chapter)
    return tuple(chapters)


def _given(revision: Revision | None, viewer: Viewer) -> Given | None:
    submission = revision.submission if revision else None
    if submission is None or submission.seat is None or not viewer.knows(submission.seat):
        return None
    standing = {seat: orders for seat, orders in submission.standing.items() if viewer.knows(seat)}
    return Given(seat=submission.seat, orders=submission.lines, standing=standing)
