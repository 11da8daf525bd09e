"""The export, the ending, and what the secrecy audit makes of them."""

import asyncio
import io
import json
from pathlib import Path

import pytest
from PIL import Image

from engine.campaigns import proof
from tests.bot.command_line import empty_home, output_of, refusal_of  # noqa: F401
from tests.bot.harness.secrecy import LeakError, audit


async def download(person):
    (file,) = (await person.run("campaign export")).uploads
    await asyncio.to_thread(Path(file.name).write_bytes, file.data)
    return file.name


def tampered(name):
    export = json.loads(Path(name).read_bytes())
    faces = next(entry["content"]["roll"]["faces"] for entry in export["ledger"] if "roll" in entry["content"])
    faces[0] = faces[0] % 6 + 1
    Path("tampered.json").write_text(json.dumps(export))
    return "tampered.json"


async def test_a_downloaded_export_verifies_and_a_tampered_one_does_not(refereed):
    await refereed.rex.rule("dice", faces="6", reason="Thrown at the table")
    await refereed.bob.type("move Amherstburg to Detroit; send")
    await refereed.rex.rule("rollback", to="3", mode="reopen fresh", reason="Wrong block")
    dice = await refereed.olive.run("dice")

    for person in (refereed.bob, refereed.olive):
        verdict = output_of("verify", await download(person))
        assert verdict.startswith("All hold: ")
        assert "Set by the referee: 1 roll.\nVoid: " in verdict
        commitment, head = (line.split()[-1] for line in verdict.splitlines()[-2:])
        assert f"Committed to `{commitment}`" in dice
        assert f"Head of the record `{head}`" in dice
    assert refusal_of("verify", tampered("campaign-1.json")).startswith("FAILED. ")
    await audit(refereed, all_seeing=[refereed.rex])


def test_verify_says_plainly_when_a_file_is_missing_or_no_export():
    Path("notes.json").write_text("[1, 2")
    assert refusal_of("verify", "notes.json").startswith("FAILED. ")
    assert "No such file" in refusal_of("verify", "nowhere.json")


async def test_a_lobby_has_its_dice_and_its_export_already(club):
    await club.alice.run("campaign new")
    assert "No die has been rolled yet" in await club.olive.run("dice")
    assert output_of("verify", await download(club.olive)).startswith("All hold: ")
    assert "has not begun" in await club.alice.run("referee view")
    assert "has not begun" in await club.alice.run("referee pause", reason="Tea")


async def test_the_fog_lifts_after_48_hours_of_which_a_pause_is_no_part(refereed):
    rex, olive = refereed.rex, refereed.olive
    await rex.rule("result", winner="us", reason="On points")
    await rex.rule("pause", reason="An appeal")
    assert "The clock is stopped" in await olive.run("status")
    await refereed.idle(hours=100)
    await rex.rule("resume", reason="Dismissed")
    await refereed.idle(hours=47)
    assert "stays secret" in await olive.run("map", side="us")
    await download(olive)

    await refereed.idle(hours=1)

    assert refereed.reports[-1].title.endswith("the whole story")
    assert "That campaign is over" in await rex.run("referee rollback", to="2", reason="Too late")
    await audit(refereed)


async def test_the_finale_shows_everything_but_private_words(refereed):
    rex, olive = refereed.rex, refereed.olive
    await rex.rule("edit", edits="remove British H", reason="Deserted")
    await rex.rule("whisper", side="us", text="Watch the lake")
    await refereed.bob.type("appeal 4 Where did they go?")
    await refereed.bob.type("move Amherstburg to Detroit; send")
    await refereed.ada.run("campaign end")
    await refereed.ada.press("End it")
    await refereed.alice.type("accept")
    refereed.studio.is_real = True
    await refereed.bob.type("accept")
    refereed.studio.is_real = False

    finale = refereed.reports[-1]
    assert "ruling of report 4**\nBritish blocks at York: H (dragoons 2)" in finale
    chart, replay = (Image.open(io.BytesIO(upload.data)) for upload in finale.uploads)
    assert (chart.format, replay.format, replay.is_animated) == ("JPEG", "GIF", True)
    assert (await olive.press("The true map", finale)).title.startswith("The true map")
    assert "Committed to" in await olive.press("The dice", finale)
    assert "the whole campaign" in await olive.press("Export", finale)
    assert "🔒 British blocks at York" in await olive.run("log", rulings=True)
    past = await olive.run("map", side="britain", report="3")
    faces_up = {each.faction for each in refereed.maps(past)[0].scene.stacks if any(one.tag for one in each.counters)}
    assert faces_up == {"britain"}
    assert (await olive.press("◀ Earlier")).title == "The map of Britain, July 1812, at report 2"
    assert "Not opened yet" not in output_of("verify", await download(olive))
    await audit(refereed, all_seeing=[rex])


async def test_the_audit_catches_another_sides_export(refereed, monkeypatch):
    honest = proof.export
    monkeypatch.setattr(proof, "export", lambda service, campaign, _: honest(service, campaign, refereed.bob.id))
    await refereed.alice.run("campaign export")
    with pytest.raises(LeakError, match=r"^us was"):
        await audit(refereed)


async def test_the_audit_catches_a_view_that_was_not_earned(refereed):
    await refereed.rex.run("referee view")
    with pytest.raises(LeakError, match="The public was"):
        await audit(refereed)


async def test_the_audit_catches_private_words_in_public(refereed):
    await refereed.rex.rule("whisper", side="us", text="Watch the lake")
    await refereed.rex.rule("announce", text="Watch the lake")
    with pytest.raises(LeakError, match="The private message"):
        await audit(refereed)
