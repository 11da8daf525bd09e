import hashlib
import hmac
import json
from itertools import count
from random import Random

import pytest

from engine.campaigns import free_rolls
from engine.campaigns.outlook import Status
from engine.campaigns.requests import DeniedError
from engine.core import ledger
from engine.core.random_player import choose_at_random
from tests.engine.campaigns.club import ANN, BEN, REFEREE, STRANGER, Club


async def play(club, restarting=False):
    """Random orders by text. Ann opens with an attack and is asked about everything, so play rests in mid-battle."""
    match, chance = await club.at_war(), Random(1)
    await match.say(ANN, "; ".join(f"standing {key} ask" for key in ("retreat", "losses", "initiative", "replace")))
    await match.send(ANN, "move A to Amherstburg")
    while awaited := await match.awaited():
        desk = (await match.briefing(awaited[0])).desk
        for text in ("\n".join(map(desk.write, choose_at_random(desk, chance))), "send"):
            if restarting:
                await club.restart()
            outcome = await match.say(awaited[0], text)
        assert outcome.receipt, outcome.held_back
    await match.accept_result()
    return match


def encoded(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def faces(source, salts, rolled):
    """Worked out here without the engine's code, as a suspicious player would."""
    roll = rolled["roll"]

    def face(index):
        messages = (encoded([salts[: rolled["salts"]], roll["key"], index, roll["sides"], tries]) for tries in count())
        values = (int(hmac.new(bytes.fromhex(source), message, "sha256").hexdigest()[:8], 16) for message in messages)
        return next(value for value in values if value < 2**32 // roll["sides"] * roll["sides"]) % roll["sides"] + 1

    return [face(index) for index in range(len(roll["faces"]))]


def check_public_dice(lines, salts):
    unproved, last_link = [], None
    for line in lines:
        if line["kind"] == "commitment":
            last_link = line["chain_end"]
        elif line["kind"] == "roll":
            unproved.append(line)
        elif line["kind"] == "link":
            assert sha256(bytes.fromhex(line["link"])) == last_link
            assert [faces(line["link"], salts, each) for each in unproved] == [
                each["roll"]["faces"] for each in unproved
            ]
            unproved, last_link = [], line["link"]
    assert unproved == []


async def test_restarting_before_every_order_changes_nothing(club, tmp_path):
    match = await play(club)
    async with Club(tmp_path / "restarted.db") as restarted:
        await play(restarted, restarting=True)
    assert (await match.card()).status is Status.FINISHED
    assert "stand-or-retreat" in {each.submission.decision for each in await club.service.reader.revisions(match.id)}
    assert restarted.dump() == club.dump()


@pytest.mark.parametrize("chain_length", [ledger.CHAIN_LENGTH, 3])
async def test_every_hash_link_face_and_seal_can_be_checked(club, monkeypatch, chain_length):
    monkeypatch.setattr(ledger, "CHAIN_LENGTH", chain_length)
    match, reader = await play(club), club.service.reader
    entries, campaign = await reader.ledger(match.id), (await reader.campaign(match.id)).ledger.campaign
    lines = [entry.content.model_dump(mode="json") for entry in entries]
    reports, log = await match.reports(), await match.log()

    def of_kind(kind):
        return [line for line in lines if line["kind"] == kind]

    heads = [campaign, *(entry.hash for entry in entries)]
    assert [sha256(encoded(pair)) for pair in zip(heads, lines, strict=False)] == heads[1:]
    assert reports[-1].ledger_head == heads[-1]

    salts = [line["salt"] for line in of_kind("salt")]
    check_public_dice(lines, salts)
    assert [report.link for report in reports if report.link] == [line["link"] for line in of_kind("link")]
    shown = [roll.model_dump(mode="json") for report in reports for event in report.events for roll in event.rolls]
    assert shown == [line["roll"] for line in of_kind("roll")]
    assert len({roll["key"] for roll in shown}) == len(shown) > 12

    first, *later = of_kind("commitment")
    assert bool(later) == (chain_length == 3)
    assert all(line["chain_end"] in log for line in later)

    (revealed,) = of_kind("secret-key")
    drawn = [rolled.model_dump(mode="json") for rolled in await reader.secret_rolls(match.id)]
    assert sha256(bytes.fromhex(revealed["key"])) == first["secret_key_hash"]
    assert [faces(revealed["key"], salts, each) for each in drawn] == [each["roll"]["faces"] for each in drawn] != []

    opened = [sha256(encoded([campaign, line["number"], line["text"], line["nonce"]])) for line in of_kind("opening")]
    assert opened == [line["digest"] for line in of_kind("seal")] != []


async def test_free_rolls_come_from_the_chain_and_are_never_the_same_roll_twice(club, war):
    for user in (BEN, BEN, REFEREE):
        await war.do(free_rolls.roll_on_record, user, "8d2! + d20", "weather")
    lines = [entry.content.model_dump(mode="json") for entry in await club.service.reader.ledger(war.id)]
    check_public_dice(lines, [line["salt"] for line in lines if line["kind"] == "salt"])
    keys = [line["roll"]["key"] for line in lines if line["kind"] == "roll"]
    assert len(set(keys)) == len(keys)
    assert [line.split(" rolls")[0] for line in (await war.log()).splitlines()[-3:]] == [
        "Britain",
        "Britain",
        "The referee",
    ]


@pytest.mark.parametrize(("user", "dice"), [(STRANGER, "2d6"), (ANN, "2d6+"), (ANN, "d6/0")])
async def test_a_refused_roll_throws_no_die(club, war, user, dice):
    before = club.dump()
    with pytest.raises(DeniedError):
        await war.do(free_rolls.roll_on_record, user, dice, "")
    assert club.dump() == before
