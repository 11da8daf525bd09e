"""A campaign as loaded. It holds every secret, so it never leaves the service."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from engine.campaigns import table_battles, timers
from engine.campaigns.library import GAMES
from engine.campaigns.outlook import Briefing, Card, Holder, Outlook, Stamp
from engine.campaigns.requests import DeniedError
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.position import Position
from engine.core.prose import quoted
from engine.core.scenario import Scenario
from engine.core.standing import Standing
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, Status
from engine.store.seats import Draft


@dataclass
class Campaign:
    record: CampaignRecord
    scenario: Scenario
    loaded: Position[Any, Any] | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.record.game]

    @property
    def position(self) -> Position[Any, Any]:
        if self.loaded is None and self.record.status is Status.LOBBY:
            raise DeniedError("The campaign has not begun. Its referee starts it with `/campaign start`.")
        if self.loaded is None:
            raise DeniedError("That campaign was called off before it began. Open another with `/campaign new`.")
        return self.loaded

    @property
    def standing(self) -> dict[str, Standing]:
        """For the game that is in play."""
        return self.standing_for(on_table=table_battles.staging_of(self.loaded) is not None)

    def standing_for(self, *, on_table: bool) -> dict[str, Standing]:
        return {name: seat.table_standing if on_table else seat.standing for name, seat in self.record.seats.items()}

    def set_standing(self, seat: str, standing: Standing) -> None:
        if table_battles.staging_of(self.loaded):
            self.record.seats[seat].table_standing = standing
        else:
            self.record.seats[seat].standing = standing

    @property
    def scores(self) -> dict[str, int]:
        """The campaign's own, even while a battle is on the table."""
        return self.game.overview(table_battles.campaign_of(self.position).view(SPECTATOR)).scores

    def partners(self, seats: Collection[str]) -> tuple[str, ...]:
        """These seats, and all that would share their result as things stand."""
        view = table_battles.campaign_of(self.position).view(SPECTATOR)
        return tuple(
            other for other in self.record.seats if any(self.game.share_result(view, seat, other) for seat in seats)
        )

    async def position_at(self, reader: Reader, revision: int) -> Position[Any, Any]:
        return table_battles.opened(self.game, self.scenario, await reader.position(self.record.id, revision))

    def name_of(self, seat: str) -> str:
        return self.game.seat(seat).name

    def person(self, user_id: int) -> str:
        return quoted(self.record.names[user_id])

    def opposing_seat_of(self, user_id: int, seat: str) -> str | None:
        return next((own for own in self.record.seats_of(user_id) if not self.game.allied(own, seat)), None)

    def knows_a_rival_of(self, user_id: int, seat: str) -> bool:
        """Whether the user holds, or has held, a seat that opposes this one."""
        rivals = (name for name in self.record.seats if not self.game.allied(name, seat))
        return any(user_id in self.record.seats[name].users or self.record.has_held(user_id, name) for name in rivals)

    def bar_to_seat(self, user_id: int, seat: str) -> str | None:
        """Why a user cannot take a seat or join its team, even with consent."""
        record, held, name = self.record, self.record.seats[seat], self.name_of(seat)
        if user_id in held.users:
            return f"You play {name} already."
        if rival := self.opposing_seat_of(user_id, seat):
            return f"You play {self.name_of(rival)} already. Leave that seat first."
        if user_id in held.claimants:
            return None
        if user_id not in held.invited and (held.users or (held.computer and record.status is not Status.LOBBY)):
            return f"The seat of {name} is taken. `/status` shows whether another is open."
        if user_id not in held.invited and held.invited:
            return f"The seat of {name} is reserved for {self.person(held.invited[0])}. Ask the referee about that."
        if self.knows_a_rival_of(user_id, seat) and not record.players - {user_id}:
            return f"You have seen the other side's secrets, and nobody is seated to consent to your playing {name}."
        return None

    def require_open(self) -> None:
        if not self.record.status.is_open:
            raise DeniedError(
                "That campaign is over. `/log` and `/map` still show it, and `/campaign new` opens another."
            )

    def require_running(self) -> None:
        self.require_open()
        if self.position.progress.result:
            raise DeniedError("That campaign has its result, so it takes no more orders.")

    def require_seat(self, user_id: int) -> str:
        if seat := self.record.seat_of(user_id):
            return seat
        if any(user_id in held.claimants for held in self.record.seats.values()):
            raise DeniedError("Your seat was opened after missed deadlines. You can take it back under `/status`.")
        raise DeniedError("You have no seat in this campaign. You can follow it with `/status`, `/map` and `/log`.")

    def require_own_seat(self, user_id: int) -> str:
        seat = self.require_seat(user_id)
        if any(self.record.is_deputy(user_id, each) for each in self.record.seats_of(user_id)):
            raise DeniedError("A deputy gives orders, and leaves that to the player who lent the seat.")
        return seat

    def require_awaited(self, position: Position[Any, Any], seat: str) -> None:
        if seat not in position.awaited:
            raise DeniedError(f"{self.name_of(seat)} is not awaited, so no orders can be given for it now.")

    def require_referee(self, user_id: int) -> None:
        if user_id not in self.record.referees:
            way = "Ask the referee with `/appeal`." if self.record.seat_of(user_id) else "`/status` shows who that is."
            raise DeniedError(f"Only this campaign's referee can do that. {way}")

    def viewer_for(self, user_id: int | None) -> Viewer:
        """What a user is shown unasked. A neutral referee sees all only after choosing to, as that has a price."""
        record = self.record
        looked = user_id in record.sighted and user_id in record.have_seen_all
        if user_id and (looked or record.status is Status.FINISHED):
            return UMPIRE
        return Viewer(seat=record.seat_of(user_id))

    def desk(self, seat: str) -> Desk[Any]:
        """The seat's desk, holding its saved draft."""
        desk = self.position.desk(seat, self.standing[seat])
        return desk.holding(map(desk.decision.load_order, self.draft(desk).orders))

    def draft(self, desk: Desk[Any]) -> Draft:
        return self.record.seats[desk.seat].drafts.get(desk.decision.topic, Draft())

    def card(self) -> Card:
        record = self.record
        return Card(
            id=record.id,
            name=record.name,
            guild_id=record.guild_id,
            channel_id=record.channel_id,
            game=self.game,
            scenario=self.scenario,
            options=tuple(record.options),
            status=record.status,
            referees=tuple(record.referees),
            holders={seat: self._holder(seat) for seat in record.seats},
            names=dict(record.names),
            sighted=tuple(record.sighted),
            paused=record.paused,
            timekeeping=record.timekeeping,
            recess_until=record.recess_until,
            absences=dict(record.absences),
            is_asleep=record.is_asleep,
            channel_fault=record.channel_fault,
            tables={key: table.model_copy() for key, table in record.tables.items()},
            at_table=record.at_table,
            final_at=(timers.result_final_at(record) or record.verdict.final_at) if record.verdict else None,
            result_report=record.verdict.report if record.verdict else None,
            undone_reports=frozenset(record.undone_reports),
            void_rolls=frozenset(record.ledger.void),
            chain_end=record.ledger.chain_end,
            reports=record.reports,
            lobby_message_id=record.lobby_message_id,
        )

    def outlook(self, viewer: Viewer) -> Outlook:
        return self._outlook(viewer, self.position.view(viewer))

    def _outlook(self, viewer: Viewer, view: object) -> Outlook:
        position = self.position
        task = position.decision.errand if position.decision else ""
        return Outlook(
            self.card(),
            position.game,
            viewer,
            view,
            position.awaited,
            task,
            position.progress.result,
            position.status,
        )

    def briefing(self, seat: str, user_id: int | None, desk: Desk[Any] | None = None) -> Briefing:
        """Without the unread news, which must be looked up. `desk` is the seat's, if that is at hand."""
        held, desk = self.record.seats[seat], desk or self.desk(seat)
        return Briefing(
            outlook=self._outlook(Viewer(seat=seat), desk.view),
            desk=desk,
            stamp=Stamp(held.prompt, held.edits),
            reader=user_id,
            queued=self.draft(desk).queued,
            is_first=held.bookmark(user_id).is_new_to(self.record.at_table),
            alterations=tuple(held.alterations),
        )

    def _holder(self, seat: str) -> Holder:
        held = self.record.seats[seat]
        return Holder(
            seat=self.game.seat(seat),
            users=tuple(held.users),
            computer=held.computer,
            invited=tuple(held.invited),
            claimants=tuple(held.claimants),
            is_awaited=held.asked is not None,
            deadline=held.deadline.model_copy() if held.deadline else None,
            misses=held.misses,
        )
