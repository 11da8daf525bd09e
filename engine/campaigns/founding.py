"""Opening, starting and calling off campaigns, and who may open them."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.campaigns import petitions, turns
from engine.campaigns.campaign import Campaign
from engine.campaigns.choosing import choose_options
from engine.campaigns.clock.reading import read_length, read_pace, read_policy
from engine.campaigns.outlook import Card
from engine.campaigns.requests import DeniedError, RepeatedError, Request
from engine.campaigns.service import Service
from engine.core.edits import REFEREE
from engine.core.game import AnyGame
from engine.core.ledger import Dealer
from engine.core.position import Result
from engine.core.prose import listed, quoted
from engine.core.scenario import Scenario, ScenarioError
from engine.store.letters import LobbyLetter
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, GuildRecord, Status
from engine.store.seats import SeatRecord
from engine.store.times import Timekeeping

LONGEST_NAME = 60
MOST_OPEN_CAMPAIGNS = 100
"""In one server."""


@dataclass(frozen=True)
class Venue:
    """Where a campaign is wanted, and the standing there of whoever wants it."""

    guild_id: int
    channel_id: int
    parent_channel_id: int | None = None
    role_ids: Collection[int] = ()


class CreationLimitedError(DeniedError):
    """The server's settings forbid a campaign here, or by this user."""

    def __init__(self, settings: GuildRecord) -> None:
        super().__init__("This server limits who may open campaigns, and where.")
        self.settings = settings


async def create(
    service: Service,
    request: Request,
    venue: Venue,
    game: AnyGame,
    scenario: Scenario,
    options: Collection[str],
    name: str = "",
    timekeeping: Timekeeping | None = None,
) -> Card:
    """Open a lobby, with its creator as referee, and commit to the dice before anyone has a seat."""
    _require_playable(game, scenario, options)
    dealer = Dealer.for_new_campaign(service.entropy)
    record = CampaignRecord(
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        name=" ".join(name.split())[:LONGEST_NAME] or game.title,
        game=game.id,
        scenario=scenario.digest,
        options=sorted(options),
        referees=[request.user_id],
        founder=request.user_id,
        names={request.user_id: request.user_name},
        seats={seat.id: SeatRecord() for seat in game.seats_in(scenario, options)},
        ledger=dealer.ledger,
        timekeeping=timekeeping or Timekeeping(),
    )
    async with service.database.transaction() as writer:
        if await writer.has_request(request.id):
            raise RepeatedError
        await require_role(writer, request, venue)
        await require_free(writer, venue)
        if await writer.open_campaigns_in(venue.guild_id) >= MOST_OPEN_CAMPAIGNS:
            raise DeniedError(
                f"This server has {MOST_OPEN_CAMPAIGNS} open campaigns, which is the most. "
                "End one that is abandoned with `/campaign end`; `/campaign list` shows them."
            )
        await writer.add_campaign(record, scenario)
        await writer.add_dice(record.id, dealer)
        await writer.add_request(request.id, record.id)
        await writer.post(record.id, LobbyLetter())
    request.committed = True
    service.on_commit(record.id)
    return Campaign(record, scenario).card()


def read_timekeeping(pace: str = "", grace: str = "", policy: str = "") -> Timekeeping:
    """Whatever is left out has its default."""
    usual = Timekeeping()
    return Timekeeping(
        pace=read_pace(pace) if pace.strip() else usual.pace,
        grace=read_length(grace, "The grace") if grace.strip() else usual.grace,
        policy=read_policy(policy) if policy.strip() else usual.policy,
    )


async def require_role(reader: Reader, request: Request, venue: Venue) -> None:
    """Refuse a user whom the server does not allow to open campaigns."""
    settings = await reader.guild(venue.guild_id)
    if settings.creator_role_id not in (None, *venue.role_ids) and request.manages_guild != venue.guild_id:
        raise CreationLimitedError(settings)


async def require_free(reader: Reader, venue: Venue) -> None:
    """Refuse a channel that the server does not allow, or that has a campaign."""
    settings = await reader.guild(venue.guild_id)
    if settings.channel_ids and not {venue.channel_id, venue.parent_channel_id} & set(settings.channel_ids):
        raise CreationLimitedError(settings)
    if (other := await reader.campaign_in(venue.channel_id)) and other.status.is_open:
        raise DeniedError(
            f"Campaign #{other.id} is still open here, and a channel holds one at a time. "
            "Use another channel or a thread, or have its referee end it with `/campaign end`."
        )


async def change_options(service: Service, request: Request, campaign_id: int, text: str) -> None:
    """In the lobby. Afterwards it takes a ruling."""
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_open()
        campaign.require_referee(request.user_id)
        if record.status is not Status.LOBBY:
            raise DeniedError("The campaign has begun. `/referee edit` can still switch an option, as a ruling.")
        options = choose_options(campaign.scenario, text, record.options)
        _require_playable(campaign.game, campaign.scenario, options)
        if [seat.id for seat in campaign.game.seats_in(campaign.scenario, options)] != list(record.seats):
            raise DeniedError("That would change the seats. End this lobby, and open another with those options.")
        record.options = options


async def start(service: Service, request: Request, campaign_id: int) -> None:
    async with service.changing(campaign_id, request) as change:
        campaign, record = change.campaign, change.record
        campaign.require_open()
        if record.status is not Status.LOBBY:
            raise DeniedError("The campaign has begun already. `/status` shows who is awaited.")
        if request.user_id not in record.referees:
            raise DeniedError("Only the referee can start the campaign. The lobby says who that is.")
        if vacant := [holder.seat.name for holder in campaign.card().holders.values() if holder.is_vacant]:
            raise DeniedError(
                f"Nobody has {listed(vacant)} yet. Have someone take the seat, or give it to the computer."
            )
        if all(seat.computer for seat in record.seats.values()):
            raise DeniedError("The computer has every seat. Take one yourself, then start.")
        for seat in record.seats.values():
            seat.former_users = list(seat.users)
        record.sighted = [
            referee for referee in record.referees if referee == record.founder and not record.seat_of(referee)
        ]
        await turns.begin(change)


def may_end(card: Card, request: Request) -> bool:
    """A referee ends a campaign that has begun by a ruling. Managing one server gives no say in another."""
    return request.manages_guild == card.guild_id or (card.status is Status.LOBBY and request.user_id in card.referees)


async def end(service: Service, request: Request, campaign_id: int) -> None:
    """Call a campaign off with no winner."""
    async with service.changing(campaign_id, request) as change:
        campaign = change.campaign
        campaign.require_open()
        if not may_end(campaign.card(), request):
            raise DeniedError("Only the referee, or someone with Manage Server, can end a campaign.")
        if change.record.status is Status.LOBBY:
            change.record.status = Status.CANCELLED
            return
        campaign.require_running()
        if change.record.has_played(request.user_id) and petitions.consenters(change.record, request.user_id):
            raise DeniedError(
                "You have played in this campaign, so you cannot call it off alone. As its referee, ask for "
                "`/referee result` with no winner: that passes if the others are silent for 72 hours."
            )
        reason = f"Server manager {quoted(request.user_name)} calls the campaign off"
        await turns.conclude(change, REFEREE, Result(winners=(), reason=reason))


async def limit_creation(
    service: Service, request: Request, guild_id: int, role_id: int | None, channel_id: int | None, reset: bool
) -> GuildRecord:
    """Set the role that may open campaigns, and add a channel to those allowed or take it out again."""
    if request.manages_guild != guild_id:
        raise DeniedError("You need the Manage Server permission to change where campaigns can be opened.")
    async with service.answering(request) as writer:
        settings = GuildRecord(id=guild_id) if reset else await writer.guild(guild_id)
        settings.creator_role_id = role_id or settings.creator_role_id
        if channel_id:
            settings.channel_ids = sorted(set(settings.channel_ids) ^ {channel_id})
        await writer.save_guild(settings)
    return settings


def _require_playable(game: AnyGame, scenario: Scenario, options: Collection[str]) -> None:
    try:
        game.set_up(scenario, options)
    except ScenarioError as error:
        raise DeniedError(str(error)) from None
