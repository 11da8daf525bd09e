"""`play`: a campaign in the terminal, through the same service and the same screens as on Discord."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from uuid import uuid4

from bot.actions import looking
from bot.actions.call import Call
from bot.actions.dispatch import NEEDS_A_REFEREE, perform
from bot.actions.typed import interpret
from bot.screens import briefing
from bot.screens.appeals import appeal
from bot.screens.screen import CANCEL, Button, Do, Screen
from bot.terminal.printer import Printer
from engine.campaigns import founding, lookups, seats
from engine.campaigns.outlook import Card, Status
from engine.campaigns.referee import appeals
from engine.campaigns.requests import Request
from engine.campaigns.service import Service
from engine.campaigns.worker import AppealLetter, NewsLetter, Parcel, ReportLetter, TurnLetter, Worker
from engine.core.game import AnyGame
from engine.core.scenario import Scenario

HUMAN, COMPUTER = "human", "computer"
REFEREE = 1
NO_CLOCK = founding.read_timekeeping(pace="none")
VENUE = founding.Venue(guild_id=1, channel_id=1)


class HotSeat:
    """Each seat is a user of its own, and a line goes to whoever is awaited, or to the seat named as in `us: pass`."""

    def __init__(self, service: Service, printer: Printer) -> None:
        self._service = service
        self._printer = printer
        self._mail: list[Parcel] = []
        self._worker = Worker(service, self._collect)
        self._offer: tuple[Button, int] | None = None

    async def open(self, game: AnyGame, scenario: Scenario, options: Sequence[str], players: Mapping[str, str]) -> Card:
        """Carry on with the save's campaign if it has an open one, or else begin one."""
        service = self._service
        if (card := await lookups.card_in(service, VENUE.channel_id)) and card.status.is_open:
            await self._worker.run_due()
            await self._show_mail()
            await self._show(await self._act(card, "my turn"))
            return card
        card = await founding.create(service, self._request(REFEREE), VENUE, game, scenario, options, "", NO_CLOCK)
        for user_id, (seat, player) in enumerate(players.items(), start=REFEREE + 1):
            if player == COMPUTER:
                await seats.give_to_computer(service, self._request(REFEREE), card.id, seat)
            else:
                await seats.take(service, Request(f"{card.id} {seat}", user_id, _name(user_id)), card.id, seat)
        await founding.start(service, self._request(REFEREE), card.id)
        await self._show_mail()
        return card

    async def play(self, card: Card, read_line: Callable[[str], str | None]) -> None:
        """Until the campaign is over, the input ends, or someone types `quit`. A finished one leaves its export."""
        while (card := await lookups.card(self._service, card.id)).status.is_open:
            line = read_line(f"{await self._speaker(card)}> ")
            if line is None or line.strip().lower() in ("quit", "exit"):
                return
            if line.strip() and not line.lstrip().startswith("#"):
                await self._show(await self._act(card, line))
                await self._show_mail()
        if card.status is Status.FINISHED:
            await self._show(await perform(Do.EXPORT, Call(self._service, self._request(REFEREE), card.id)))

    async def _act(self, card: Card, line: str) -> Screen:
        named, _, rest = line.partition(":")
        holder = card.holders.get(named.strip().lower())
        seat, text = (holder.seat.id, rest) if holder and holder.users else (await self._speaker(card), line)
        do, argument = interpret(text)
        user_id = REFEREE if do in NEEDS_A_REFEREE else next(iter(card.holders[seat].users), REFEREE)
        call = Call(self._service, self._request(user_id), card.id, argument)
        if do is Do.ACCEPT and text is line:
            return await self._accept_for_all(card)
        if (answer := text.strip().lower()) in ("yes", "no") and self._offer:
            (confirmation, user_id), self._offer = self._offer, None
            button = confirmation if answer == "yes" else CANCEL
            return await perform(button.do, replace(call, request=self._request(user_id), argument=button.argument))
        screen = await perform(do, call)
        self._offer = (screen.confirmation, call.user_id) if screen.confirmation else None
        return screen

    async def _accept_for_all(self, card: Card) -> Screen:
        """Everyone is at the one keyboard, so one word will do."""
        users = [user for holder in card.holders.values() for user in holder.users]
        screens = [await perform(Do.ACCEPT, Call(self._service, self._request(user), card.id)) for user in users]
        return screens[-1]

    async def _speaker(self, card: Card) -> str:
        awaited = (await lookups.outlook(self._service, card.id)).awaited
        return next((seat for seat in (*awaited, *card.holders) if card.holders[seat].users), card.seats[0].id)

    async def _collect(self, parcel: Parcel) -> None:
        """Letters are shown after the reply to the line that caused them, never in the middle of it."""
        self._mail.append(parcel)

    async def _show_mail(self) -> None:
        await self._worker.idle()
        mail, self._mail = self._mail, []
        for parcel in mail:
            card = await lookups.card(self._service, parcel.campaign_id)
            match parcel.letter:
                case ReportLetter(number=number):
                    (report,) = await lookups.reports(self._service, card.id, number, number)
                    await self._show(await looking.public_report(self._service, card, report))
                case TurnLetter(seat=seat) | NewsLetter(seat=seat) if users := card.holders[seat].users:
                    brief = await lookups.briefing(self._service, card.id, users[0])
                    if isinstance(parcel.letter, TurnLetter):
                        await self._show(briefing.briefing(brief))
                    elif brief.has_news:
                        await self._show(briefing.news(brief))
                case AppealLetter(number=number):
                    await self._show(appeal(card, await appeals.find(self._service, REFEREE, card.id, number)))
        await self._worker.idle()

    async def _show(self, screen: Screen) -> None:
        await self._printer.show(screen)
        if screen.delivers:
            await lookups.mark_read(self._service, screen.delivers)

    def _request(self, user_id: int) -> Request:
        return Request(uuid4().hex, user_id, _name(user_id))


def _name(user_id: int) -> str:
    return "Umpire" if user_id == REFEREE else f"player {user_id - REFEREE}"
