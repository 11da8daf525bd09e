"""A real service on a temporary database, with a clock, dice and a courier that tests control."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

from engine.campaigns import finale, founding, lookups, orders, proof, seats
from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.referee import consent, rulings, sight
from engine.campaigns.requests import Request
from engine.campaigns.service import Service
from engine.campaigns.worker import Worker
from engine.store.records import Person, Ruling

ANN, BEN, CAT, REFEREE, MANAGER, STRANGER = 101, 102, 103, 190, 195, 199
"""Users. Unless a test seats them otherwise, Ann plays the United States and Ben plays Britain."""
COMPUTER = "computer"
GUILD = 1
NO_CLOCK = founding.read_timekeeping(pace="none")
WAR = GAMES["modified-1812"]
AMERICA = GAMES["america-in-arms"]
DEPLOYMENTS = {
    ANN: "A, B, C at Detroit; D at Sandusky; E at Pittsburgh; F at Erie; G at Buffalo; H at Sacketts Harbor; "
    "J at Utica; K at Albany; L at Plattsburgh; M at Burlington",
    BEN: "A at Amherstburg; B at Fort George; C at York; D, E at Kingston; F, G at Montreal; H at Ile aux Noix; "
    "J, K at Quebec",
}


def person(user):
    return Person(id=user, name=f"user {user}")


class Clock:
    def __init__(self):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


@dataclass
class RecordingCourier:
    tried: list = field(default_factory=list)
    delivered: list = field(default_factory=list)
    trouble: object = None
    """A function from a parcel to the error that its delivery raises, or to None."""

    async def __call__(self, parcel):
        self.tried.append(parcel)
        if error := self.trouble and self.trouble(parcel):
            raise error
        self.delivered.append(parcel)

    def letters_to(self, seat):
        """What reached a seat or, with None, the channel."""
        return [parcel.letter for parcel in self.delivered if parcel.destination == seat]


class Club:
    """Nothing runs in the background: letters are delivered, and the computer moves, only in `settle`."""

    def __init__(self, path, seed=0):
        self.path = path
        self.clock = Clock()
        self.courier = RecordingCourier()
        self.entropy = Random(seed).randbytes
        self._request_ids = count(1)
        self._channel_ids = count(1001)

    async def __aenter__(self):
        self.service = await Service.open(self.path, self.clock, self.entropy)
        return self

    async def __aexit__(self, *_):
        await self.service.close()

    async def restart(self):
        await self.service.close()
        await self.__aenter__()

    async def settle(self):
        worker = Worker(self.service, self.courier)
        await worker.run_due()
        await worker.idle()
        await worker.stop()

    async def wait(self, **span):
        self.clock.advance(**span)
        await self.settle()

    def request(self, user, **details):
        return Request(str(next(self._request_ids)), user, f"user {user}", **details)

    def skip_requests(self, first):
        """For a database that has had requests already."""
        self._request_ids = count(first)

    def dump(self):
        """Everything on disk, for showing that nothing changed."""
        with closing(sqlite3.connect(self.path)) as connection:
            tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return {table: connection.execute(f"SELECT * FROM {table}").fetchall() for (table,) in tables}

    async def lobby(self, game=WAR, scenario=None, venue=None, name="", request=None, options=(), clock=NO_CLOCK):
        """An empty lobby, by default for the six turns of 1812, with no deadlines, in a channel of its own."""
        venue = venue or founding.Venue(GUILD, next(self._channel_ids))
        scenario = scenario or built_in_scenarios(game.id)["1812"]
        request = request or self.request(REFEREE)
        card = await founding.create(self.service, request, venue, game, scenario, options, name, clock)
        return Match(self, card.id)

    async def started(self, *players, game=WAR, referee=REFEREE, **details):
        """A campaign that awaits its first orders. The players are users or `COMPUTER`, in seat order."""
        match = await self.lobby(game, **{"request": self.request(referee), **details})
        for seat, player in zip((await match.card()).seats, players or (ANN, BEN), strict=True):
            if player == COMPUTER:
                await match.do(seats.give_to_computer, referee, seat.id)
            else:
                await match.do(seats.take, player, seat.id)
        await match.do(founding.start, referee)
        return match

    async def at_war(self, referee=REFEREE, **details):
        """July 1812, deployed as in `DEPLOYMENTS`, with Ann to move."""
        match = await self.started(referee=referee, **details)
        await match.say(ANN, "standing initiative first")
        await match.say(BEN, "standing initiative second")
        for _ in DEPLOYMENTS:
            (user,) = await match.awaited()
            await match.send(user, DEPLOYMENTS[user])
        return match


@dataclass
class Match:
    """One campaign, as its users reach it."""

    club: Club
    id: int

    async def do(self, action, user, *arguments, **details):
        """Call any function that takes the service, a request and a campaign, as in `do(seats.leave, ANN)`."""
        return await action(self.club.service, self.club.request(user), self.id, *arguments, **details)

    async def look(self, lookup, *arguments):
        """Call any function that takes the service and a campaign, as in `look(lookups.outlook, ANN)`."""
        return await lookup(self.club.service, self.id, *arguments)

    async def say(self, user, text, **details):
        return await self.do(orders.give, user, text, **details)

    async def send(self, user, text):
        """Give orders and send them, which must succeed."""
        outcome = await self.say(user, f"{text}\nsend")
        assert outcome.receipt, (outcome.problems, outcome.held_back)
        return outcome

    async def manage(self, action, user, *arguments):
        """Like `do`, by someone with Manage Server."""
        return await action(self.club.service, self.club.request(user, manages_guild=GUILD), self.id, *arguments)

    async def name_referee(self, user):
        await self.manage(sight.replace_referees, MANAGER, person(user))

    async def preview(self, user, text):
        return await self.do(rulings.preview, user, Ruling(text=text, reason="a test"))

    async def rule(self, user, text="", reason="a test", **people):
        """Confirm a ruling. Returns the number of the report that asks consent for it, if it needs any."""
        ruling = Ruling(text=text, reason=reason, **people)
        asked = await self.do(rulings.confirm, user, ruling, await self.latest())
        return await self.latest() if asked else None

    async def answer(self, user, report, agree=True):
        await self.do(consent.answer, user, report, agree)

    async def latest(self):
        return (await self.card()).reports

    async def campaign(self):
        """With every secret."""
        return await self.club.service.load(self.id)

    async def position(self):
        return (await self.campaign()).position.save()

    async def rolls(self):
        return (await self.look(proof.dice_record)).rolls

    async def card(self):
        return await self.look(lookups.card)

    async def briefing(self, user):
        return await self.look(lookups.briefing, user)

    async def draft(self, user):
        desk = (await self.briefing(user)).desk
        return [desk.write(order) for order in desk.draft]

    async def awaited(self):
        """The users who are awaited, with None for the computer or an open seat."""
        outlook = await self.look(lookups.outlook)
        return [next(iter(outlook.card.holders[seat].users), None) for seat in outlook.awaited]

    async def accept_result(self):
        for user in dict.fromkeys(holder.users[0] for holder in (await self.card()).holders.values() if holder.users):
            await self.do(finale.accept, user)

    async def result(self):
        return (await self.look(lookups.outlook)).result

    async def reports(self, user=None):
        return await self.look(lookups.reports, 1, (await self.card()).reports, user)

    async def log(self, user=None):
        """All that a user, or else the public, has been told."""
        return "\n".join(event.text for report in await self.reports(user) for event in report.events)
