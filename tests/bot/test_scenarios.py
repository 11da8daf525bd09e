"""A group's own scenario, from `/scenario export` to a finished campaign."""

import re

import pytest

from bot import examiner
from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.bundle import from_path, from_zip, zipped
from engine.campaigns.scenarios.loader import load
from engine.campaigns.scenarios.shelf import Upload
from engine.campaigns.scenarios.trial import Bout, try_out
from tests.bot.command_line import ROOT
from tests.engine.campaigns.scenarios.drafts import Draft, meaning

ISLAND = from_path(ROOT / "docs" / "gull-island")
MARKUP = "@everyone **Fort** <@1>"


@pytest.fixture(autouse=True)
def examined_here(monkeypatch, studio):
    """With one short game, and the studio's maps, which the harness searches for secrets."""

    async def examine(files, _):
        loaded = load(files, "trial")
        trial = try_out(loaded.game, loaded.scenario, [Bout("A short game", ("computer",), 3)])
        maps = {scene.name: await studio.draw(scene) for scene in trial.opening}
        return examiner.Examined(Upload.of(loaded), loaded.notes, trial.outcomes, maps)

    monkeypatch.setattr(examiner, "_examined_apart", examine)


async def upload(person, files, **options):
    return await person.run("scenario upload", file=("ours.zip", zipped(files, "ours")), **options)


def house_rules(title="House rules", lead=5):
    return Draft(name="1812").set("title", title).set("victory.lead", lead).files


async def test_the_manuals_example_is_checked_shown_and_played_to_its_end(club):
    verdict = await upload(club.alice, ISLAND)
    assert (verdict.title, verdict.reader_id, list(verdict.files)) == (
        "Scenario accepted",
        club.alice.id,
        ["map-1.jpg"],
    )
    assert "A short game: no trouble in 1 turn." in verdict
    assert "gull-island" in await club.alice.suggestions("campaign new", "scenario", "gull")

    await club.begin(scenario="gull-island")

    assert "the server's own scenario" in club.posts[0]
    assert "Britain has blocks in place already: 1 at Beacon Hill, 2 at Fort Amelia" in "".join(map(str, club.reports))
    while awaited := await club.awaited():
        await awaited[0].type("suggest; send")
    assert "A (infantry 4) and B (infantry 4) at Fort Amelia" in "".join(map(str, club.bob.seen))
    assert "December 1813" in (await club.olive.run("status")).title


async def test_an_export_can_be_changed_and_uploaded(club):
    export = await club.alice.run("scenario export", game="modified-1812", scenario="1812")
    assert from_zip(export.files["1812.zip"]) == Draft(name="1812").files
    assert "`/campaign new scenario:house-rules`" in await upload(club.alice, house_rules())
    again = await club.bob.run("scenario export", scenario="house-rules", semicolons=True)
    assert meaning(load(from_zip(again.files["house-rules.zip"]), "x"))["victory"].lead == 5
    assert "**House rules** (`house-rules`): Modified 1812, from Alice" in await club.bob.run("scenario list")


async def test_a_refusal_lists_the_problems_and_keeps_nothing(club):
    draft = Draft()
    for row in range(2, 20):
        draft.change("towns.csv", row, value=f"*{row}*")
    refusal = await upload(club.alice, draft.files)
    assert "• towns.csv, row 2, column D (value): “\\*2\\*” is not a whole number." in refusal
    assert refusal.files["problems.txt"].decode().count("is not a whole number") == 18
    assert "not a zip file" in await club.alice.run("scenario upload", file=("ours.rar", b"Rar!"))
    assert "There is none yet" in await club.alice.run("scenario list")


async def test_replacing_or_deleting_a_scenario_changes_no_campaign_of_it(club):
    await upload(club.alice, house_rules(lead=5))
    await club.begin(scenario="house-rules")
    before = (await club.bob.type("status")).text

    assert "has replaced your earlier one" in await upload(club.alice, Draft().set("title", "House rules").files)
    assert "Someone else has a scenario of that title" in await upload(club.bob, house_rules())
    assert "Only whoever uploaded" in await club.bob.run("scenario delete", scenario="house-rules")
    assert list((await club.alice.run("scenario delete", scenario="house-rules")).files) == ["house-rules.zip"]
    await club.restart()

    assert (await club.bob.type("status")).text == before
    assert (await club.bot.station.service.load(1)).scenario.settings["victory"]["lead"] == 5


async def test_a_secret_set_up_is_for_its_uploader_alone_unless_it_is_shared(club):
    ada = club.add_admin()
    assert "only you can open a campaign of it" in await upload(club.alice, ISLAND)
    for person in (club.bob, ada):
        for command in ("scenario export", "campaign new"):
            assert "has a secret set-up" in await person.run(command, scenario="gull-island")
        assert "gull-island" not in await person.suggestions("campaign new", "scenario")
    assert not (await ada.run("scenario delete", scenario="gull-island")).files
    await upload(club.alice, ISLAND, shared=True)
    assert "forces.csv" in from_zip(
        (await club.bob.run("scenario export", scenario="Gull Island")).files["gull-island.zip"]
    )


async def test_a_scenario_belongs_to_its_server_and_to_those_who_may_open_campaigns(club, monkeypatch):
    await upload(club.alice, house_rules())
    assert "not a scenario of Modified 1812" in await club.alice.run(
        "scenario export", club.alice.dm, scenario="house-rules"
    )
    monkeypatch.setattr(limits, "SCENARIOS_A_SERVER", 2)
    assert "scenario:our-1812" in await upload(club.alice, house_rules("1812"))
    assert "which is the most" in await upload(club.alice, house_rules("A third"))
    await club.add_admin().run("campaign limit", role=club.guild.create_role("Umpires"))
    assert "limits who may open campaigns" in await upload(club.bob, house_rules("Bob's"))


async def test_names_from_a_file_stay_text(club):
    draft = Draft(name="1812").set("title", MARKUP).set("summary", MARKUP).change("towns.csv", "quebec", name=MARKUP)
    await upload(club.alice, draft.files)
    await club.begin(scenario=(await club.alice.suggestions("campaign new", "scenario", "everyone"))[0])
    for player in (club.alice, club.bob):
        await player.type("suggest")
        await player.type("send")
    outside_code = (re.sub("`[^`]*`", "", shown.text) for shown in club.wire.shown)
    mentions = [text for text in outside_code if "everyone" in text]
    assert len(mentions) > 4
    assert [text for text in mentions if "@everyone" in text or "**Fort**" in text or "<@1>" in text] == []
