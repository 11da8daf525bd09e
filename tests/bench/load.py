"""The real `serve` process, while many deadlines fall at once and orders keep arriving.

The deadlines are all past when it connects, so they fall together on a process that has yet to draw anything. Every
order is a slash command, and is answered with its real map. No two campaigns of a kind are at the same position.
"""

import asyncio
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path

import psutil

from engine.campaigns import timers
from tests.bench.figures import percentile
from tests.bench.stock import Stock, new_database
from tests.loopback import Bot, LoopbackDiscord

ROOT = Path(__file__).parents[2]
ORDERS_A_SECOND = 20
ALLOWED_SECONDS = 3
PATIENCE_SECONDS = 600
MEGABYTE = 10**6


async def measure(folder, source, map_cache, turns, dormant, stored, patience=PATIENCE_SECONDS):
    """Each of `turns` is cloned twice: one misses its deadline, and in the other a player gives three orders."""
    lags = folder / "lags.txt"
    async with LoopbackDiscord(keeps_pictures=False) as discord:
        settings = {"PYTHONPATH": str(ROOT), "LOOPBACK_LAGS": str(lags)}
        bot = Bot(discord, folder, map_cache, python=sys.executable, hurry=False, **settings)
        with Stock.open(await new_database(bot.database), source) as stock:
            late = [_house(discord, stock, turn, _make_overdue) for turn in turns]
            busy = [_house(discord, stock, turn) for turn in reversed(turns)]
            for turn in islice(cycle(dormant), stored - len(late) - len(busy)):
                stock.clone(turn)
        async with bot:
            rush = Rush(discord, bot, late, busy)
            await rush.hold(patience)
            await bot.stop()
    seconds = list(map(float, lags.read_text().split()))
    return rush.figures() | {"loop_lag_p99_ms": 1000 * percentile(seconds, 99), "loop_lag_most_ms": 1000 * max(seconds)}


class Rush:
    def __init__(self, discord, bot, late, busy):
        self._discord = discord
        self._bot = bot
        self._late = late
        self._busy = busy
        self._deeds = []
        self._reported = {}
        """By campaign, the seconds until its channel had the report of the missed deadline."""
        self._process = psutil.Process(bot.pid)
        self._peak = 0
        self._began = time.monotonic()

    async def hold(self, patience):
        """Until every order is answered and every letter delivered."""
        watching = asyncio.create_task(self._watch())
        await self._give_orders()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self._bot.exit_code is None and not self._is_over():  # noqa: ASYNC110 (another process)
                    await asyncio.sleep(0.25)
        watching.cancel()
        self._lasted = time.monotonic() - self._began
        self._processor_seconds = sum(self._process.cpu_times()[:2])

    def figures(self):
        deeds, shown, never = self._deeds, self._discord.shown, self._began + self._lasted
        acknowledged = [(deed.acknowledged_at or never + ALLOWED_SECONDS) - deed.sent_at for deed in deeds]
        answered = [(deed.answered_at or never) - deed.sent_at for deed in deeds]
        saved = {request for (request,) in self._bot.query("SELECT id FROM requests")}
        imposed = "SELECT campaign_id FROM revisions WHERE campaign_id <= ? AND body ->> '$.submission.imposed'"
        enforced = {campaign for (campaign,) in self._bot.query(imposed, len(self._late))}
        return {
            "late_acknowledgements": sum(seconds > ALLOWED_SECONDS for seconds in acknowledged),
            "peak_rss_mb": self._peak / MEGABYTE,
            "load_orders": len(deeds),
            "load_orders_unanswered": sum(not _is_taken(deed) for deed in deeds),
            "load_orders_unsaved": sum(str(deed.id) not in saved for deed in deeds),
            "load_deadlines": len(self._late),
            "load_deadlines_unmet": len(self._late) - len(enforced & self._reported.keys()),
            "load_maps": sum(len(each.uploads) for each in shown),
            "load_maps_missing": sum("could not be drawn" in each or "maps a minute" in each for each in shown),
            "load_errors_logged": self._bot.log.count(" ERROR ") + len(self._discord.breaches),
            "acknowledgement_most_ms": 1000 * max(acknowledged),
            "answer_median_s": percentile(answered, 50),
            "answer_p99_s": percentile(answered, 99),
            "deadlines_reported_s": max(self._reported.values(), default=self._lasted),
            "load_cleared_s": self._lasted,
            "load_processor_s": self._processor_seconds,
        }

    async def _give_orders(self):
        """A first line, then a longer draft, and then from every other player the whole turn, sent."""
        for stage in 1, 2, 3:
            for number, (turn, channel) in enumerate(self._busy):
                await asyncio.sleep(self._began + len(self._deeds) / ORDERS_A_SECOND - time.monotonic())
                text = turn.whole if stage == 3 and number % 2 else "; ".join(("clear", *turn.lines[:stage]))
                self._deeds.append(self._discord.people[turn.user].run("order", channel, orders=text))

    async def _watch(self):
        while True:
            self._peak = max(self._peak, _resident(self._process))
            for turn, channel in self._late:
                if turn.campaign_id not in self._reported and channel.reports:
                    self._reported[turn.campaign_id] = time.monotonic() - self._began
            await asyncio.sleep(0.1)

    def _is_over(self):
        is_told = len(self._reported) == len(self._late) and all(deed.answers for deed in self._deeds)
        return is_told and not self._bot.query("SELECT 1 FROM outbox LIMIT 1")


def _house(discord, stock, turn, adjust=lambda record: None):
    people, channel = [discord.add_person("A player") for _ in turn.users], discord.add_channel()
    return stock.clone(turn, [person.id for person in people], channel, adjust), channel


def _make_overdue(record):
    """Its players have been reminded and warned, and their grace ends now."""
    now = datetime.now(UTC)
    for deadline in filter(None, (seat.deadline for seat in record.seats.values())):
        deadline.at, deadline.remind_at, deadline.grace_ends = now - record.timekeeping.grace, None, now
    record.due_at = timers.next_due(record, now)


def _is_taken(deed):
    is_answered = deed.answers and deed.answers[0].title.startswith(("Draft: not sent yet", "Orders sent"))
    return is_answered and not any("was not taken" in answer or "Nothing was sent" in answer for answer in deed.answers)


def _resident(process):
    """With its children. Linux keeps the process's own peak, so that none can fall between two looks."""
    total = 0
    with suppress(psutil.Error):
        total = process.memory_info().rss
        with suppress(OSError, IndexError):
            total = 1024 * int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0])
        for child in process.children(recursive=True):
            with suppress(psutil.Error):
                total += child.memory_info().rss
    return total
