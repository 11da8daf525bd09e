"""A fleet sent across the Atlantic each way, to a destination that only its owner knows."""

import json
import re

import pytest

from bot.screens import reports
from bot.screens.screen import Map
from engine.core.verify import verify
from tests.bot.america_in_arms.turns import pass_until, rule
from tests.bot.harness.secrecy import LeakError, audit, plant

CROSSINGS = "send III fleet to Bermuda; send II fleet to Biscay"
OTHER_CROSSINGS = "send III fleet to Windward Waters; send II fleet to Iberian Atlantic"
DIGEST_OR_TIME = re.compile(r"\b[0-9a-f]{8,}\b")


async def export_of(person):
    (upload,) = (await person.run("campaign export")).uploads
    return upload.data.decode()


def openings(export):
    contents = (entry["content"] for entry in json.loads(export)["ledger"])
    return [content["text"] for content in contents if content["kind"] == "opening"]


def in_the_boxes(club, shown):
    tokens = club.maps(shown)[0].scene.tokens
    return {(token.place, token.tag): token.note for token in tokens if token.place.endswith("bound")}


async def test_the_channel_sees_a_box_a_month_and_a_seal_which_is_opened_on_arrival(war):
    draft = await war.bob.type(CROSSINGS)
    assert "It arrives in Bermuda in August 1812" in draft
    assert war.maps(draft)[0].around == (), "no close-up holds both sides of the ocean"
    await war.bob.type("send")

    report = war.reports[-1]
    seals = dict(re.findall(r"sails (\w+), to arrive in August 1812\. .*\(seal (\d+), `\w+`\)", report.text))
    assert in_the_boxes(war, report) == {("westbound", "III"): "· Aug", ("eastbound", "II"): "· Aug"}
    assert "Bermuda" in in_the_boxes(war, war.bob.calls[-1])["westbound", "III"]
    assert not any("bound" in text for text in openings(await export_of(war.olive)))

    arrival = await pass_until(war, "August 1812, month")

    export = await export_of(war.olive)
    for fleet, direction, zone in (("III", "westbound", "Bermuda"), ("II", "eastbound", "Biscay")):
        sealed = f"British {fleet} fleet {direction} to {zone}"
        assert f"Seal {seals[direction]} is opened: {sealed}." in arrival
        assert sealed in openings(export)
        assert (zone.lower(), fleet) in {(token.place, token.tag) for token in war.maps(arrival)[0].scene.tokens}
    assert not in_the_boxes(war, arrival)
    assert verify(export).problem is None
    assert verify(export.replace("westbound to Bermuda", "westbound to Caribbean")).problem
    await audit(war)


async def test_nothing_shown_to_anyone_else_before_the_arrival_depends_on_the_destination(war):
    first, second = [await all_shown_until_the_eve_of_arrival(war, orders) for orders in (CROSSINGS, OTHER_CROSSINGS)]

    def seen_by(shown, *readers):
        return [without_digests(each) for each in shown if each.reader_id in readers]

    others = (None, war.alice.id, war.olive.id)
    assert len(seen_by(first, *others)) > 40
    assert seen_by(first, *others) == seen_by(second, *others)
    assert seen_by(first, war.bob.id) != seen_by(second, war.bob.id)


async def all_shown_until_the_eve_of_arrival(club, orders):
    async with club.supposing() as shown:
        await club.bob.type(f"{orders}; send")
        sailing = len(club.reports)
        await pass_until(club, "July 1812, month")
        await club.alice.type("suggest; clear")
        await pass_until(club, "The British land turn")
        for person in (club.alice, club.olive):
            await pry(person, sailing)
        await club.bob.run("map", public=True)
    assert not any("August 1812, month" in each for each in shown)
    return shown


async def pry(person, report):
    for command in ("status", "map", "log", "dice", "treasury", "help", "campaign export"):
        await person.run(command)
    await person.run("log", report=report)
    await person.run("map", place="Bermuda")
    await person.suggestions("map", "place")
    for typed in ("", "attack", "sail I fleet to", "send III fleet to"):
        await person.suggestions("order", "orders", typed)


def without_digests(shown):
    """A picture's bytes stand for the whole of its scene."""
    files = [(upload.alt, upload.data.decode() if upload.is_export else upload.data) for upload in shown.uploads]
    body = {key: value for key, value in shown.body.items() if key != "nonce"}
    return DIGEST_OR_TIME.sub("…", repr((shown.reader_id, body, files)))


async def test_a_destination_cannot_be_taken_back_or_changed_except_by_a_logged_ruling(war):
    receipt = await war.bob.type(f"{CROSSINGS}; send")
    assert "Take back" not in receipt.buttons
    assert "Those orders stand" in await war.bob.type("take back")
    await pass_until(war, "July 1812, month")
    await pass_until(war, "The US naval turn")
    for change in ("send III fleet to Caribbean", "sail III fleet to Biscay"):
        assert "No order can reach it until it arrives" in await war.bob.type(change)

    await rule(war.rex, "cross British III fleet to Caribbean arriving August 1812")

    logged = await war.olive.run("log", rulings=True)
    assert "it is a test" in logged
    assert "Caribbean" not in logged
    arrival = await pass_until(war, "August 1812, month")
    assert "the referee set the destination of British III fleet: Caribbean" in arrival
    assert verify(await export_of(war.olive)).problem is None


@pytest.mark.parametrize("hiding_place", ["text", "maps"])
async def test_the_audit_catches_a_destination_or_a_corps_strength_in_a_report(war, monkeypatch, hiding_place):
    await war.bob.type(f"{CROSSINGS}; send")
    scene = (await war.briefing(war.bob)).outlook.scene().model_copy(update={"secret_of": None})
    leaks = {"text": "It is westbound for Bermuda", "maps": [Map(scene)]}
    plant(monkeypatch, reports, "turn_report", **{hiding_place: leaks[hiding_place]})
    await war.bob.type("pass; send")
    with pytest.raises(LeakError, match="The public was"):
        await audit(war)
