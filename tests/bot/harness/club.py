"""A server with the bot, a channel and some people in it."""

import logging
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta

import discord
from simcord import ChannelHandle

from bot.chat.client import RETRY_SECONDS
from engine.campaigns import backups, lookups
from tests.bot.harness.person import Person


class Club:
    """Alice opens campaigns and plays the United States, who set up first. Bob plays Britain, and Olive looks on."""

    def __init__(self, env, wire, studio, new_bot, database):
        self.env = env
        self.wire = wire
        self.studio = studio
        self.errors = ErrorLog()
        self.guild = env.create_guild("The club")
        self.channel = self.add_channel("war-room")
        self.people = []
        self.alice, self.bob, self.olive = map(self.add_person, ("Alice", "Bob", "Olive"))
        self._new_bot = new_bot
        self._database = database
        self._answered = 0
        studio.before_drawing = self._require_acknowledged

    @property
    def bot(self):
        return self.env.bot

    @property
    def service(self):
        return self.bot.station.service

    def add_person(self, name, *roles):
        self.people.append(Person(self, self.guild.add_member(self.env.create_user(name), roles=roles)))
        return self.people[-1]

    def add_admin(self, name="Ada"):
        return self.add_person(
            name, self.guild.create_role("admin", permissions=discord.Permissions(manage_guild=True))
        )

    def add_bot(self, name):
        return self.guild.add_member(self.env.create_user(name, bot=True))

    def add_channel(self, name, hidden_from=None, **everyone_may):
        """As in `add_channel("plain", attach_files=False)`, which binds the bot too. `hidden_from` is a role."""
        overwrites = {self.guild.default_role: discord.PermissionOverwrite(**everyone_may)}
        if hidden_from:
            overwrites[hidden_from] = discord.PermissionOverwrite(view_channel=False)
        return self.guild.create_text_channel(name, overwrites=overwrites)

    def add_thread(self, name, parent=None):
        thread = self.env.backend.create_thread((parent or self.channel).id, name, self.alice.id)
        return ChannelHandle(self.env, self.guild, thread)

    def posts_in(self, channel):
        """What everyone sees there, each message as last edited."""
        public = (shown for shown in self.wire.shown if shown.channel_id == channel.id and shown.reader_id is None)
        return list({shown.message_id: shown for shown in public}.values())

    @property
    def posts(self):
        return self.posts_in(self.channel)

    @property
    def lobby(self):
        return self.posts[0]

    @property
    def reports(self):
        return [post for post in self.posts if post.title.startswith("Report")]

    def maps(self, shown):
        """The scene and the close-up that each of a message's pictures was drawn from."""
        return [self.studio.maps[upload.data] for upload in shown.uploads]

    def stored(self, shown):
        return self.env.backend.get_message(shown.channel_id, shown.message_id)

    async def begin(self, where=None, *, computer=False, referee=None, **options):
        """Open a campaign, seat Alice first and Bob or the computer second, and start, with `/campaign new` options."""
        where, referee = where or self.channel, referee or self.alice
        await referee.run("campaign new", where, **options)
        lobby = self.posts_in(where)[-1]
        take_first, _, take_second, give_second = lobby.buttons[:4]
        await self.alice.press(take_first, lobby)
        await (self.alice.press(give_second, lobby) if computer else self.bob.press(take_second, lobby))
        await referee.run("campaign start", where)

    async def deploy(self, where=None, **options):
        """Begin, and have both sides send the suggested deployment."""
        await self.begin(where, **options)
        for player in (self.alice, self.bob):
            await player.run("order", where, orders="suggest", send=True)

    async def briefing(self, person, campaign_id=1):
        """What the service holds for a player, by which to judge the screens."""
        return await lookups.briefing(self.service, campaign_id, person.id)

    async def draft(self, person, campaign_id=1):
        desk = (await self.briefing(person, campaign_id)).desk
        return [desk.write(order) for order in desk.draft]

    async def awaited(self, campaign_id=1):
        outlook = await lookups.outlook(self.service, campaign_id)
        users = [user for seat in outlook.awaited for user in outlook.card.holders[seat].users]
        return [person for person in self.people if person.id in users]

    async def wait(self, seconds):
        """The bot ticks through all of it, so for more than a minute or two use `idle`."""
        await self.env.advance_time(seconds)

    async def idle(self, **span):
        """Time passes with the bot up. It skips the ticks at which there would be nothing to do."""
        end = self.env.now() + timedelta(**span)
        while (now := self.env.now()) < end:
            await self.skip_to(min(max(self.next_alarm() or end, now + timedelta(seconds=1)), end))

    async def skip_to(self, moment):
        self.jump(max((moment - self.env.now()).total_seconds(), 0))
        async with self.service.database.transaction() as writer:
            await writer.beat(self.env.now())
        await self.env.advance_time(RETRY_SECONDS)

    def jump(self, seconds):
        """Move the clock, without discord.py then making up every tick that its loop has missed."""
        self.env.backend.advance_clock(seconds)
        self.bot._catch_up._next_iteration = self.env.now()

    def next_alarm(self):
        with closing(sqlite3.connect(self._database)) as database:
            ((due,),) = database.execute(
                "SELECT min(due_at) FROM (SELECT due_at FROM campaigns UNION SELECT due_at FROM outbox)"
            )
        return None if due is None else datetime.fromtimestamp(due, UTC)

    def back_up(self):
        backups.back_up(self._database, file := self._database.with_name("backup"))
        return file

    async def restart(self, after=0, from_backup=None):
        """A new bot on the same database, after so many seconds with none."""
        service = self.service
        await self.bot.release()
        self.env.backend.advance_clock(after)
        if from_backup:
            await backups.restore(from_backup, self._database, service.clock, service.entropy)
            self.env.backend.advance_clock(1)
        await self.env.restart_bot(self._new_bot())
        await self.env.settle()

    @asynccontextmanager
    async def supposing(self):
        """Gives a list that, after the block, holds all that was shown in it. The bot then forgets that it happened."""
        start, shown = len(self.wire.shown), []
        with closing(sqlite3.connect(":memory:")) as before, closing(sqlite3.connect(self._database)) as database:
            database.backup(before)
            yield shown
            await self.bot.release()
            before.backup(database)
        shown += self.wire.forget(start)
        await self.env.restart_bot(self._new_bot())
        await self.env.settle()

    @contextmanager
    def expecting_errors(self):
        """Gives a list that, after the block, holds the errors logged in it. Any other error fails the test."""
        start, logged = len(self.errors.lines), []
        yield logged
        logged += self.errors.lines[start:]
        del self.errors.lines[start:]
        assert logged, "no error was logged"

    @asynccontextmanager
    async def watching(self):
        """Around a deed: unless the wire failed it, nobody may be left with "thinking" or "interaction failed"."""
        self._answered, self.wire.has_failed = len(self.env.backend.interactions), False
        yield
        if not self.wire.has_failed:
            assert all(each.responded and not each.loading for each in self._interactions()), self.errors.lines
        self._answered = len(self.env.backend.interactions)
        assert not self.wire.breaches

    def check(self):
        assert not self.wire.breaches
        assert not self.errors.lines, "\n".join(self.errors.lines)

    def _interactions(self):
        return list(self.env.backend.interactions.values())[self._answered :]

    def _require_acknowledged(self):
        if not all(each.responded for each in self._interactions()) and not self.wire.has_failed:
            self.wire.breaches.append("a map was drawn before its interaction was acknowledged")


class ErrorLog(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))
