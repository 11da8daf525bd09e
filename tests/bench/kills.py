"""SIGKILL at random moments of busy play. `python -m tests.bench.kills COUNT [SEED]` prints what came of it.

The seed picks the ways of giving orders, and the request to Discord after which each kill falls. The dice are the
bot's own, and the exact instant is the scheduler's.
"""

import asyncio
import json
import sys
import tempfile
from collections import Counter, defaultdict
from itertools import cycle
from math import inf
from pathlib import Path
from random import Random

from tests.bench import kill_checks as checks
from tests.bench.kill_checks import RECEIPT, Stored
from tests.loopback import Bot, LoopbackDiscord, open_campaign, until

TABLES = (
    ("modified-1812", "1812", 2),
    ("modified-1812", "1812", 1),
    ("madisons-war", "thames", 1),
    ("american-revolution", "three-players", 2),
    ("america-in-arms", "1812", 1),
    ("rockets-red-glare", "war-of-1812", 1),
)
"""A game, a scenario and how many people play it. The computer has the other seats."""
FAULTS = (
    "orders_lost",
    "turns_resolved_twice",
    "rolls_changed",
    "reports_undelivered",
    "reports_repeated",
    "players_uncalled",
    "database_faults",
    "exports_failed",
    "errors_logged",
)
"""The counts that must be 0."""
MOST_REQUESTS_A_LIFE = 90
LIVES_A_DRAWING = 10
"""Maps are real in one life of so many. In the rest they are blank, so that most kills fall on storage and delivery."""


def run(count, seed=0, tables=TABLES):
    """Each fault is also described on standard error."""
    with tempfile.TemporaryDirectory() as folder:
        trial = asyncio.run(hold_trial(count, seed, tables, Path(folder)))
    for kind, faults in trial.faults.items():
        sys.stderr.writelines(f"{kind}: {fault}\n" for fault in sorted(faults))
    return trial.counts()


async def hold_trial(count, seed, tables, folder):
    async with LoopbackDiscord(keeps_pictures=False) as discord, Bot(discord, folder) as bot:
        discord.nonce_seconds = inf  # On a slow machine, a restart must not count as a long outage.
        trial = Trial(discord, bot, seed)
        await trial.hold(count, tables)
        return trial


class Trial:
    def __init__(self, discord, bot, seed):
        self.discord = discord
        self.bot = bot
        self.kills = 0
        self.interrupted = 0
        self.stored = Stored()
        self.faults = defaultdict(set)
        self.acknowledged = []
        self.turns_taken = Counter()
        self.exports = []
        self._seed = seed
        self._players = []
        self._busy = 0
        self._is_ending = False

    def counts(self):
        return {
            "kills": self.kills,
            "campaigns": len(self.stored.campaigns),
            "requests_interrupted": self.interrupted,
            "orders_acknowledged": len(self.acknowledged),
            "turns": len(self.stored.revisions),
            "rolls": sum(entry["content"]["kind"] == "roll" for entry in self.stored.ledger.values()),
            "reports": len(self.stored.reports),
            **{kind: len(self.faults[kind]) for kind in FAULTS},
        }

    @property
    def posts(self):
        return [shown for shown in self.discord.shown if shown.reader_id is None]

    async def hold(self, count, tables):
        async with asyncio.TaskGroup() as group:
            hosts = [group.create_task(self._host(*table)) for table in tables]
            await until(self._is_under_way)
            chance = Random(self._seed)
            try:
                for _ in range(count):
                    await self._kill(chance.randint(1, MOST_REQUESTS_A_LIFE), chance.uniform(0, 0.02))
            except TimeoutError:
                self.faults["players_uncalled"].add(f"all play stopped after {self.kills} kills")
            self._is_ending = True
            await self.bot.connected()
            await until(lambda: not self._busy and not self._has_work())
            for host in hosts:
                host.cancel()
        for referee, *_ in self._players:
            self.exports += (await referee.type("export")).uploads
        await self.bot.kill()
        self._inspect()
        self._judge()

    def _is_under_way(self):
        """So that even a few kills have turns and dice to spoil."""
        has_rolled = any(checks.ROLL.search(post.text) for post in self.posts)
        return has_rolled and max(self.turns_taken.values(), default=0) > 2

    async def _kill(self, after_requests, delay):
        """The bot may not have connected yet, so some kills fall in a start or a recovery."""
        goal = len(self.discord.requests) + after_requests
        await until(lambda: len(self.discord.requests) >= goal)
        await asyncio.sleep(delay)
        assert self.bot.exit_code is None, "the bot ended by itself"
        await self.bot.kill()
        await until(lambda: not self.discord.gateway.is_connected)
        self.kills += 1
        self._inspect()
        self.bot.draws_maps = self.kills % LIVES_A_DRAWING == LIVES_A_DRAWING - 1
        self.bot.start()

    def _has_work(self):
        """A letter or a computer's turn."""
        due = "SELECT 1 FROM outbox UNION SELECT 1 FROM campaigns WHERE due_at <= CAST(strftime('%s') AS REAL) + 1"
        return bool(self.bot.query(due))

    def _inspect(self):
        earlier, stored = self.stored, Stored.read(self.bot.database)
        self.stored = stored
        self.faults["database_faults"].update(checks.damage(stored))
        self.faults["orders_lost"].update(checks.lost_orders(stored, self.acknowledged))
        self.faults["turns_resolved_twice"].update(checks.rewritten(earlier, stored, "revisions", "reports"))
        self.faults["rolls_changed"].update(checks.rewritten(earlier, stored, "ledger", "secret_rolls"))

    def _judge(self):
        stored, posts, people = self.stored, self.posts, self.discord.people.values()
        called = {person.id for person in people if len(person.calls) > self.turns_taken[person.id]}
        self.faults["turns_resolved_twice"].update(checks.repeated_turns(stored, self.turns_taken))
        self.faults["rolls_changed"].update(checks.changed_rolls(stored, posts))
        self.faults["reports_undelivered"].update(checks.undelivered_reports(stored, posts))
        self.faults["reports_repeated"].update(checks.repeated_reports(posts))
        self.faults["players_uncalled"].update(checks.uncalled_players(stored, called))
        self.faults["exports_failed"].update(checks.failed_exports(self.exports))
        self.faults["errors_logged"].update(line for line in self.bot.log.splitlines() if " ERROR " in line)
        assert len(self.exports) == len(stored.campaigns)
        assert not self.discord.breaches, self.discord.breaches

    async def _host(self, game, scenario, seats):
        """One campaign after another."""
        while not self._is_ending:
            people = [self.discord.add_person(f"Player {len(self.discord.people) + 1}") for _ in range(seats)]
            channel = self.discord.add_channel()
            self._players.append(people)
            self._busy += 1
            await open_campaign(channel, people, self._insist, game=game, scenario=scenario)
            self._busy -= 1
            async with asyncio.TaskGroup() as group:
                for person in people:
                    group.create_task(self._play(person, channel))

    async def _play(self, person, channel):
        """They move only when called, so a lost call would stop their campaign."""
        ways = [self._by_dm, self._by_button, self._by_command]
        Random(f"{self._seed} {person.user['username']}").shuffle(ways)
        for way in cycle(ways):
            while self._is_ending or len(person.calls) <= self.turns_taken[person.id]:
                if any("has its result" in shown.alert for shown in channel.shown):
                    return
                await asyncio.sleep(0.05)
            self._busy += 1
            self.turns_taken[person.id] += 1
            await way(person, channel)
            self._busy -= 1

    async def _by_dm(self, person, _):
        """After a kill Discord delivers the same message again."""
        deeds = []

        def deliver():
            deeds.append(self.discord.tell(deeds[0]) if deeds else person.type("suggest; send"))
            return deeds[0]

        await self._send(deliver)

    async def _by_button(self, person, _):
        await self._press_send(person, lambda: person.type("suggest"))

    async def _by_command(self, person, channel):
        await self._press_send(person, lambda: person.run("order", channel, orders="suggest"))

    async def _press_send(self, person, draft):
        """After a kill they press the same button again."""
        deed = await self._attempt(draft, _with_send)
        self.acknowledged.append(deed)
        await self._send(lambda: person.press("Send", _with_send(deed)))

    async def _send(self, do):
        """Only a second attempt may be refused, and only because the first had been carried out."""
        life = self.kills
        deed = await self._attempt(do)
        answer = deed.answers[0]
        if answer.title.endswith(RECEIPT):
            self.acknowledged.append(deed)
        elif self.kills == life:
            self.faults["orders_lost"].add(f"request {deed.id} was refused: {answer.text}")
        else:
            assert "I have that already" in answer or "a moment that has passed" in answer, answer

    async def _insist(self, do):
        return (await self._attempt(do)).answers[0]

    async def _attempt(self, do, answered=lambda deed: deed.answers):
        """Do it again after each kill, until it is answered."""
        while True:
            await until(lambda: self.discord.gateway.is_connected)
            life, deed = self.kills, do()
            await until(lambda deed=deed, life=life: answered(deed) or self.kills != life)
            if answered(deed):
                return deed
            self.interrupted += 1


def _with_send(deed):
    """A long read-back has its buttons on its last message."""
    return next((answer for answer in deed.answers if "Send" in answer.buttons), None)


if __name__ == "__main__":
    counts = run(*map(int, sys.argv[1:]))
    sys.stdout.write(f"{json.dumps(counts)}\n")
    sys.exit(any(counts[kind] for kind in FAULTS))
