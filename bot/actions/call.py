"""One use of a command or a control."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.screen import Screen, Tone
from bot.screens.text import seat_names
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

    async def done(self, text: str) -> Screen:
        return Screen(await self.card(), "", text, tone=Tone.DONE)

    async def done_or_asked(self, consenters: Sequence[str], text: str) -> Screen:
        """For a request that was carried out at once unless some seats must consent."""
        if not consenters:
            return await self.done(text)
        card = await self.card()
        asked = f"I have asked {seat_names(card, consenters)} for consent in <#{card.channel_id}>."
        return Screen(card, "", f"{asked} To withdraw the request, press **Refuse** under it.")
