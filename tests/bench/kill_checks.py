"""Judges a database against what people did and were shown. Each function yields the faults that it finds."""

import json
import re
import shutil
import sqlite3
import tempfile
import zlib
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from bot.screens.text import code, labelled_campaign
from engine.core.dice import Roll
from engine.core.verify import verify

RECEIPT = "Orders sent"
ROLL = re.compile(r"`[\d ]+` \(#\d+\)")


@dataclass
class Stored:
    """A database at one moment. Rows are keyed by their campaign and their number."""

    damage: list = field(default_factory=list)
    requests: set = field(default_factory=set)
    campaigns: dict = field(default_factory=dict)
    revisions: dict = field(default_factory=dict)
    decisions: dict = field(default_factory=dict)
    """How many had been resolved at each revision."""
    reports: dict = field(default_factory=dict)
    ledger: dict = field(default_factory=dict)
    secret_rolls: dict = field(default_factory=dict)

    @classmethod
    def read(cls, database):
        """From a copy, so that the bot itself must recover from the crash. Nothing may be writing."""
        stored = cls()
        with tempfile.TemporaryDirectory() as folder:
            for file in filter(Path.exists, (database, database.with_name(f"{database.name}-wal"))):
                shutil.copy(file, folder)
            try:
                with closing(sqlite3.connect(Path(folder) / database.name)) as copy:
                    stored._fill(copy)
            except (sqlite3.DatabaseError, zlib.error, ValueError) as error:
                stored.damage.append(repr(error))
        return stored

    def _fill(self, database):
        def bodies(table, number):
            rows = database.execute(f"SELECT campaign_id, {number}, body FROM {table}")
            return {(campaign, key): json.loads(body) for campaign, key, body in rows}

        self.damage += [line for (line,) in database.execute("PRAGMA integrity_check") if line != "ok"]
        self.damage += [f"a row of {row[0]} has no campaign" for row in database.execute("PRAGMA foreign_key_check")]
        self.requests = {request for (request,) in database.execute("SELECT id FROM requests")}
        self.campaigns = {key: json.loads(body) for key, body in database.execute("SELECT id, body FROM campaigns")}
        self.revisions, self.reports = bodies("revisions", "number"), bodies("reports", "number")
        self.ledger, self.secret_rolls = bodies("ledger", "id"), bodies("secret_rolls", "id")
        for campaign, number, position in database.execute("SELECT campaign_id, number, position FROM revisions"):
            self.decisions[campaign, number] = json.loads(zlib.decompress(position))["progress"]["decisions"]


def damage(stored):
    yield from stored.damage
    for kind in ("revisions", "reports"):
        rows = Counter(campaign for campaign, _ in getattr(stored, kind))
        for campaign, record in stored.campaigns.items():
            if rows[campaign] != record[kind]:
                yield f"campaign {campaign} counts {record[kind]} {kind}, and has {rows[campaign]}"


def lost_orders(stored, acknowledged):
    """`acknowledged` holds the deeds that were answered with a draft or a receipt."""
    sent = {(campaign, each["report"]): each["submission"] for (campaign, _), each in stored.revisions.items()}
    for deed in acknowledged:
        first, text = deed.answers[0], "\n".join(answer.text for answer in deed.answers)
        if str(deed.id) not in stored.requests:
            yield f"request {deed.id} was acknowledged, and is not on record"
        elif found := re.search(r"Report (\d+) follows", text):
            submission = sent.get((labelled_campaign(first.campaign), int(found[1])), {"lines": None})
            given = [line for line in text.splitlines() if re.fullmatch("`[^`]*`", line)]
            if submission["lines"] is None or given != [code(line) for line in submission["lines"]]:
                yield f"the orders of request {deed.id} are not those of report {found[1]}"


def repeated_turns(stored, turns_taken):
    """`turns_taken` counts, by user, the turns for which they have pressed or typed `send`, however often."""
    answers, by_seat = Counter(), Counter()
    for (campaign, number), revision in stored.revisions.items():
        if (revision["parent"] or 0) != number - 1:
            yield f"revision {number} of campaign {campaign} branches off"
        elif (submission := revision["submission"])["kind"] == "orders":
            before = stored.decisions[campaign, revision["parent"]]
            answers[campaign, revision["table"], before, submission["seat"]] += 1
            by_seat[campaign, submission["seat"]] += 1
    yield from (f"the decision {key} was answered again" for key, times in answers.items() if times > 1)
    for (campaign, seat), times in by_seat.items():
        users = stored.campaigns[campaign]["seats"][seat]["users"]
        if users and times > sum(turns_taken[user] for user in users):
            yield f"{seat} in campaign {campaign} has had more turns than were sent"


def rewritten(earlier, later, *tables):
    for table in tables:
        now = getattr(later, table)
        yield from (f"{table} {key} changed" for key, row in getattr(earlier, table).items() if now.get(key) != row)


def changed_rolls(stored, posts):
    """The channel shows faces, and the head of the dice record after each report."""
    rolls = {
        (campaign, str(Roll.model_validate(entry["content"]["roll"])))
        for (campaign, _), entry in stored.ledger.items()
        if entry["content"]["kind"] == "roll"
    }
    for post in posts:
        campaign = labelled_campaign(post.campaign or "")
        heads = {each["ledger_head"][:12] for key, each in stored.reports.items() if key[0] == campaign}
        for roll in ROLL.findall(post.text):
            if (campaign, roll) not in rolls:
                yield f"campaign {campaign} showed {roll}, which is not in its ledger"
        for head in re.findall(r"Dice record (\w+)", post.text):
            if head not in heads:
                yield f"campaign {campaign} showed the dice record {head}, which it does not have"


def report_posts(posts):
    """How many messages each report was posted as."""
    numbered = {
        (labelled_campaign(post.campaign), int(found[1]), post.message_id)
        for post in posts
        if (found := re.fullmatch(r"Report (\d+)", post.title))
    }
    return Counter((campaign, number) for campaign, number, _ in numbered)


def undelivered_reports(stored, posts):
    yield from (f"report {key} was never posted" for key in stored.reports.keys() - report_posts(posts).keys())


def repeated_reports(posts):
    yield from (f"report {key} was posted again" for key, times in report_posts(posts).items() if times > 1)


def uncalled_players(stored, called):
    """`called` holds the users with a call that they have not answered yet."""
    for campaign, record in stored.campaigns.items():
        for seat, held in record["seats"].items():
            if held["asked"] is not None and not called.issuperset(held["users"]):
                yield f"{seat} is awaited in campaign {campaign}, and was not told"


def failed_exports(exports):
    yield from (f"{file.name}: {problem}" for file in exports if (problem := verify(file.data).problem))
