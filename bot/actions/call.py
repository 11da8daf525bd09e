"""One use of a command or a control."""

from dataclasses import dataclass

from engine.campaigns import lookups
from engine.campaigns.outlook import Briefing, Card, Stamp
from engine.campaigns.requests import Request
from engine.campaigns.service import Service


@dataclass(frozen=True)
class Call:
    service: Service
    request: Request
    campaign_id: int
    """Zero when there is no campaign, which only the rules and the help can do without."""
    argument: str = ""
    picked: tuple[str, ...] = ()
    stamp: Stamp | None = None

    @property
    def user_id(self) -> int:
        return self.request.user_id

    async def card(self) -> Card:
        return await lookups.card(self.service, self.campaign_id)

    async def briefing(self) -> Briefing:
        return await lookups.briefing(self.service, self.campaign_id, self.user_id)
