"""A campaign's revisions form a tree. The timeline is the path from its start to the revision in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.campaigns.requests import DeniedError
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, Report, Revision


@dataclass(frozen=True)
class History:
    revisions: dict[int, Revision]
    head: int | None

    @classmethod
    async def of(cls, reader: Reader, record: CampaignRecord) -> "History":
        return cls({revision.number: revision for revision in await reader.revisions(record.id)}, record.head)

    @property
    def timeline(self) -> list[Revision]:
        return self.path_to(self.head)

    def path_to(self, number: int | None) -> list[Revision]:
        """From the first revision to that one."""
        path = []
        while number is not None:
            path.append(self.revisions[number])
            number = path[-1].parent
        return path[::-1]

    def left_behind(self, target: Revision) -> list[Revision]:
        """The revisions of the timeline that going to the target undoes, oldest first."""
        kept = {revision.number for revision in self.path_to(target.number)}
        return [revision for revision in self.timeline if revision.number not in kept]

    def at_report(self, report: int, reports: int) -> Revision:
        """The revision that was in play when that report was made, of `reports` so far."""
        earlier = [revision for revision in self.revisions.values() if revision.report <= report <= reports]
        if not earlier:
            raise DeniedError(f"There is no position at report {report}. Pick one from the list, or see `/log`.")
        return earlier[-1]


async def reports_of(reader: Reader, campaign_id: int, revisions: Sequence[Revision]) -> list[Report]:
    numbers = {revision.report for revision in revisions}
    found = await reader.reports(campaign_id, min(numbers), max(numbers)) if numbers else []
    return [report for report in found if report.number in numbers]
