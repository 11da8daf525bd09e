"""A few kills, and then each check against a copy of their outcome with its fault planted."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy
from dataclasses import replace

import pytest

from tests.bench import kill_checks as checks
from tests.bench import kills
from tests.bench.kill_checks import Stored

TABLES = (("modified-1812", "1812", 2), ("madisons-war", "thames", 1))


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return asyncio.run(kills.hold_trial(3, 1, TABLES, tmp_path_factory.mktemp("kills")))


@pytest.fixture
def stored(trial):
    return deepcopy(trial.stored)


def count(faults):
    return len(list(faults))


def test_kills_in_busy_play_lose_nothing(trial):
    counts = trial.counts()
    assert not any(trial.faults.values()), trial.faults
    assert counts["kills"] == 3
    assert all(counts[kind] for kind in ("orders_acknowledged", "turns", "rolls", "reports"))


def test_a_lost_or_altered_order_is_found(trial, stored):
    receipt = next(deed for deed in trial.acknowledged if deed.answers[0].title == checks.RECEIPT)
    assert count(checks.lost_orders(replace(stored, requests=set()), [receipt])) == 1
    assert count(checks.lost_orders(replace(stored, revisions={}), [receipt])) == 1
    for revision in stored.revisions.values():
        revision["submission"]["lines"].append("pass")
    assert count(checks.lost_orders(stored, [receipt])) == 1


def test_a_turn_that_was_resolved_twice_is_found(trial, stored):
    assert "more turns than were sent" in next(checks.repeated_turns(stored, dict.fromkeys(trial.discord.people, 0)))
    stored.decisions = dict.fromkeys(stored.decisions, 0)
    assert "answered again" in next(checks.repeated_turns(stored, trial.turns_taken))
    stored.revisions[max(stored.revisions)]["parent"] = 999
    assert any("branches off" in fault for fault in checks.repeated_turns(stored, trial.turns_taken))
    assert count(checks.rewritten(trial.stored, stored, "revisions")) == 1


def test_a_changed_roll_is_found(trial, stored):
    rolls = [entry["content"]["roll"] for entry in stored.ledger.values() if entry["content"]["kind"] == "roll"]
    for roll in rolls:
        roll["faces"].append(6)
    assert count(checks.rewritten(trial.stored, stored, "ledger")) == len(rolls)
    assert "not in its ledger" in next(checks.changed_rolls(stored, trial.posts))
    assert "showed the dice record" in next(checks.changed_rolls(replace(trial.stored, reports={}), trial.posts))


def test_a_report_that_was_not_posted_or_was_posted_twice_is_found(trial, stored):
    report = next(post for post in trial.posts if post.title == "Report 2")
    assert count(checks.undelivered_reports(stored, [post for post in trial.posts if post is not report])) == 1
    assert count(checks.repeated_reports([*trial.posts, replace(report, message_id=1)])) == 1


def test_a_player_who_was_not_called_is_found(stored):
    assert "was not told" in next(checks.uncalled_players(stored, set()))


def test_a_damaged_database_is_found(trial, stored, tmp_path):
    stored.reports.popitem()
    assert count(checks.damage(stored)) == 1

    shutil.copytree(trial.bot.folder, tmp_path, dirs_exist_ok=True)
    copy = tmp_path / trial.bot.database.name
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("PRAGMA writable_schema = ON")
        database.execute("UPDATE sqlite_master SET sql = replace(sql, '(guild_id)', '(is_open)')")
    assert "missing from index" in next(checks.damage(Stored.read(copy)))
    copy.write_bytes(copy.read_bytes()[:10_000])
    assert count(checks.damage(Stored.read(copy)))


def test_an_export_that_does_not_verify_is_found(trial):
    export = json.loads(trial.exports[0].data)
    del export["ledger"][-1]
    assert count(checks.failed_exports([replace(trial.exports[0], data=json.dumps(export))])) == 1
