"""People, their channels, and what they do. They know nothing but what Discord shows them."""

import asyncio
import hashlib
import time
from dataclasses import dataclass, field

from tests.loopback import payloads
from tests.loopback.waiting import PATIENCE_SECONDS, until

COMMAND, COMPONENT = 2, 3


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int | None
    reader: "Person | None" = None
    """Whose DMs these are."""
    shown: list = field(default_factory=list)
    """Every message and edit that all in the channel can see."""

    @property
    def posts(self):
        """Each message as last edited."""
        return list({shown.message_id: shown for shown in self.shown}.values())

    @property
    def reports(self):
        return [post for post in self.posts if post.title.startswith("Report")]


@dataclass(eq=False)
class Deed:
    """An interaction or a DM, already on its way. Awaiting it gives the first message of the answer."""

    id: int
    person: "Person"
    channel: Channel
    event: tuple
    source: object = None
    """The message whose control was used."""
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    """Only interactions are acknowledged."""
    answered_at: float | None = None
    answers: list = field(default_factory=list)
    response_id: int | None = None
    is_hidden: bool = False
    _answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_interaction(self):
        return self.event[0] == "INTERACTION_CREATE"

    @property
    def nonce(self):
        """The bot's answers to a DM carry this, which tells them from the letters that it sends unasked."""
        return hashlib.sha256(str(self.id).encode()).hexdigest()[:16]

    def answer(self, shown):
        self.answers.append(shown)
        self.answered_at = self.answered_at or time.monotonic()
        self._answered.set()

    def __await__(self):
        return self._first_answer().__await__()

    async def _first_answer(self):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._answered.wait()
        return self.answers[0]


class Person:
    def __init__(self, discord, name):
        self.id = discord.new_id()
        self.user = payloads.user(self.id, name)
        self.dm = discord.add_channel(reader=self)
        self._discord = discord

    @property
    def calls(self):
        """The DMs that said it was their turn."""
        return [shown for shown in self.dm.posts if shown.alert.startswith("Your turn")]

    def type(self, text):
        """Send the bot a DM."""
        message_id = self._discord.new_id()
        event = "MESSAGE_CREATE", payloads.message(message_id, self.dm.id, self.user, text)
        return self._discord.tell(Deed(message_id, self, self.dm, event))

    def run(self, command, /, where=None, **options):
        """A slash command, in their DMs unless `where` is a channel."""
        return self._interact(COMMAND, payloads.command(command, options), where or self.dm)

    def press(self, label, on):
        data = {"custom_id": on.button_id(label), "component_type": 2}
        return self._interact(COMPONENT, data, self._discord.channels[on.channel_id], on)

    def _interact(self, kind, data, channel, source=None):
        discord = self._discord
        interaction_id = discord.new_id()
        interaction = {
            "id": str(interaction_id),
            "token": str(interaction_id),
            "application_id": discord.bot_user["id"],
            "version": 1,
            "type": kind,
            "data": data,
            "channel": payloads.channel(channel),
            "app_permissions": payloads.EVERY_PERMISSION,
            "attachment_size_limit": 10 * 2**20,
        }
        if channel.guild_id:
            interaction |= {"guild_id": str(channel.guild_id), "member": payloads.member(self.user)}
        else:
            interaction["user"] = self.user
        if source:
            interaction["message"] = discord.message_of(source)
        return discord.tell(Deed(interaction_id, self, channel, ("INTERACTION_CREATE", interaction), source))


async def open_campaign(channel, people, insist=lambda do: do(), **options):
    """The first opens it, with `/campaign new` options. They take seats in order, and the computer has the rest.

    `insist` is given each deed as a function, and may do it again if no answer comes.
    """
    referee = people[0]
    answer = await insist(lambda: referee.run("campaign new", channel, **options))
    assert "The lobby is open" in answer or "is still open here" in answer, answer
    lobby = await until(lambda: next((post for post in channel.shown if "Start" in post.buttons), None))
    seats = [label.removeprefix("Play ") for label in lobby.buttons if label.startswith("Play ")]
    for number, seat in enumerate(seats):
        person, verb = (people[number], "Play") if number < len(people) else (referee, "Computer plays")
        await insist(lambda person=person, label=f"{verb} {seat}": person.press(label, lobby))
    await insist(lambda: referee.run("campaign start", channel))
