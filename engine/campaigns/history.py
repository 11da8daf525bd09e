"""A campaign's revisions form a tree. The timeline is the path from its start to the revision in play."""

from dataclasses import dataclass

from engine.campaigns.requests import DeniedError
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, Revision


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

    def at_report(self, report: int, reports: int) -> Revision:
        """The revision that was in play when that report was made, of `reports` so far."""
        earlier = [revision for revision in self.revisions.values() if revision.report <= report <= reports]
        if not earlier:
            raise DeniedError(f"There is no position at report {report}. Pick one from the list, or see `/log`.")
        return earlier[-1]
