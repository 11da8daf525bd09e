"""Stored campaigns to measure with. A few are played through the real service, and the rest are cloned by SQL."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

from engine.campaigns import lookups
from engine.campaigns.library import GAMES, load_built_in
from engine.campaigns.orders import MOST_LINES
from engine.store.database import Database
from engine.store.records import CampaignRecord
from engine.store.times import Timekeeping
from tests.engine.campaigns.club import Club

SCENARIOS = {
    "modified-1812": "whole-war",
    "american-revolution": "two-players",
    "madisons-war": "bladensburg",
    "rockets-red-glare": "war-of-1812",
    "america-in-arms": "1812",
}
USERS = range(7 * 10**15, 8 * 10**15)
"""So long that no other number in a record holds the same digits."""
HISTORY = {
    "revisions": "number, body, position",
    "reports": "number, body",
    "seals": "number, body",
    "ledger": "turn, body",
    "secret_rolls": "turn, body",
}
A_SERVER = 50


@dataclass(frozen=True)
class Turn:
    """A stored campaign, one of its awaited players, and the orders that they are about to give."""

    campaign_id: int
    users: tuple
    user: int
    lines: tuple

    @property
    def whole(self):
        return "; ".join(("clear", *self.lines, "send"))


class Stock:
    """A database that clones are put into. Each gets players and a channel of its own."""

    def __init__(self, database, source):
        self._database = database
        self._source = source
        ((stored,),) = database.execute("SELECT count(*) FROM campaigns")
        self._numbers = count(stored + 1)

    @classmethod
    @contextmanager
    def open(cls, path, source=None):
        """The originals are in `source`, or else in the same database."""
        with closing(sqlite3.connect(path)) as database:
            if source:
                database.execute("ATTACH ? AS source", (str(source),))
                database.execute("INSERT OR IGNORE INTO scenarios SELECT * FROM source.scenarios")
            with database:
                yield cls(database, "source" if source else "main")

    def clone(self, turn, users=None, channel=None, adjust=lambda record: None):
        """With its whole history, and no letter waiting."""
        run, number = self._database.execute, next(self._numbers)
        users = tuple(users or USERS[10 * number :][: len(turn.users)])
        ((body,),) = run(f"SELECT body FROM {self._source}.campaigns WHERE id = ?", (turn.campaign_id,))
        for old, new in zip(turn.users, users, strict=True):
            body = body.replace(str(old), str(new))
        record = CampaignRecord.model_validate_json(body)
        record.id, record.lobby_message_id = number, number
        record.guild_id, record.channel_id = (
            (channel.guild_id, channel.id) if channel else (number // A_SERVER, -number)
        )
        adjust(record)
        due_at = record.due_at and record.due_at.timestamp()
        run(
            "INSERT INTO campaigns (id, guild_id, channel_id, is_open, due_at, body) VALUES (?, ?, ?, TRUE, ?, ?)",
            (number, record.guild_id, record.channel_id, due_at, record.model_dump_json()),
        )
        self._database.executemany("INSERT INTO members VALUES (?, ?)", ((number, user) for user in record.followers))
        for table, columns in HISTORY.items():
            rows = f"SELECT ?, {columns} FROM {self._source}.{table} WHERE campaign_id = ? ORDER BY rowid"
            run(f"INSERT INTO {table} (campaign_id, {columns}) {rows}", (number, turn.campaign_id))
        return Turn(number, users, users[turn.users.index(turn.user)], turn.lines)


async def new_database(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    await (await Database.open(path)).close()
    return path


class Originals(Club):
    """Plays campaigns as people would, with the computer's suggestions for their orders."""

    def __init__(self, path):
        super().__init__(path)
        self.clock.now = datetime.now(UTC)

    async def begin(self, game_id):
        game, scenario = GAMES[game_id], load_built_in(game_id, SCENARIOS[game_id]).scenario
        options = scenario.default_options
        users = USERS[: len(game.seats_in(scenario, options))]
        details = {"game": game, "scenario": scenario, "options": options, "clock": Timekeeping()}
        return await self.started(*users, referee=users[0], **details)

    async def next_turn(self, match):
        """None once the campaign has its result. The player has read their briefing."""
        if not (awaited := await match.awaited()):
            return None
        brief = await match.briefing(awaited[0])
        await lookups.mark_read(self.service, brief)
        desk = brief.desk.holding(brief.game.choose(brief.desk.holding(()), self.service.chance()))
        users = tuple(holder.users[0] for holder in brief.card.holders.values())
        return Turn(match.id, users, awaited[0], tuple(map(desk.write, desk.draft)))

    async def play(self, match, turn):
        await match.send(turn.user, "suggest" if is_long(turn) else "; ".join(("clear", *turn.lines)))

    def keep(self, turn):
        with Stock.open(self.path) as stock:
            return stock.clone(turn)

    async def turns(self, game_id, wanted):
        """So many different moments of play, from the start of a campaign on."""
        kept = []
        while len(kept) < wanted:
            match = await self.begin(game_id)
            while len(kept) < wanted and (turn := await self.next_turn(match)):
                kept += [] if is_long(turn) else [self.keep(turn)]
                await self.play(match, turn)
        return kept

    async def first_turn_twice(self, game_id, wars):
        """Turn 1 as it first came, and again after so many whole campaigns, each of which was then rolled back."""
        match = await self.begin(game_id)
        while not (await match.campaign()).position.progress.turn:
            await self.play(match, await self.next_turn(match))
        first, report = await self.next_turn(match), await match.latest()
        fresh, (referee, *others) = self.keep(first), first.users
        for _ in range(wars):
            while turn := await self.next_turn(match):
                await self.play(match, turn)
            if petition := await match.rule(referee, f"rollback to {report} reopen fresh"):
                for user in others:
                    await match.answer(user, petition)
        for user in first.users:
            await match.say(user, "clear")
            await lookups.mark_read(self.service, await match.briefing(user))
        return fresh, self.keep(first)


def is_long(turn):
    """Whether it would not fit into one message."""
    return len(turn.lines) + 2 > MOST_LINES
