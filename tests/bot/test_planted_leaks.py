"""The audit that the whole campaigns end with must be able to fail."""

import pytest

from bot.chat import station
from bot.screens import briefing, reports
from bot.screens.screen import Button, Do, Map
from engine.campaigns import lookups
from engine.core.audience import UMPIRE, Viewer
from engine.core.names import Choice
from render import Picture
from tests.bot.harness.secrecy import LeakError, audit, plant


@pytest.fixture
async def british(club):
    """A campaign under way, in which nothing has leaked yet, and Britain's briefing."""
    await club.deploy()
    await audit(club)
    return await club.briefing(club.bob)


def forces(brief):
    return brief.card.game.forces(brief.desk.view)


@pytest.mark.parametrize("hiding_place", ["text", "alert", "controls", "maps"])
async def test_a_british_secret_anywhere_in_the_american_briefing_is_caught(club, british, monkeypatch, hiding_place):
    line = forces(british)[0]
    leaks = {
        "text": line,
        "alert": line,
        "controls": [Button("Hm", Do.HELP, line)],
        "maps": [Map(british.outlook.scene())],
    }
    plant(monkeypatch, briefing, "briefing", **{hiding_place: leaks[hiding_place]})
    await club.alice.my_turn()
    with pytest.raises(LeakError, match=r"^us was"):
        await audit(club)


async def test_a_public_map_with_blocks_face_up_is_caught_though_it_claims_to_be_public(club, british, monkeypatch):
    scene = (await club.service.load(1)).outlook(UMPIRE).scene().model_copy(update={"secret_of": None})
    plant(monkeypatch, reports, "turn_report", maps=[Map(scene)])
    await (await club.awaited())[0].type("pass; send")
    with pytest.raises(LeakError, match="The public was shown"):
        await audit(club)


async def test_private_events_in_an_onlookers_log_are_caught(club, british, monkeypatch):
    honest = lookups.seen_by
    monkeypatch.setattr(lookups, "seen_by", lambda report, _: honest(report, Viewer(seat="britain")))
    await club.olive.run("log")
    with pytest.raises(LeakError, match="You draw"):
        await audit(club)


async def test_a_secret_in_autocomplete_is_caught(club, british, monkeypatch):
    line = forces(british)[0]
    monkeypatch.setattr(type(british.card.game), "places", lambda *_: [Choice("leak", line)])
    await club.alice.suggestions("map", "place")
    with pytest.raises(LeakError, match=r"^us was told"):
        await audit(club)


@pytest.mark.parametrize("swapped", ["alt", "data"])
async def test_the_other_sides_picture_or_a_secret_in_alt_text_is_caught(club, british, monkeypatch, swapped):
    club.studio.is_real = True
    honest, theirs = club.studio.draw, await club.studio.draw(british.outlook.scene())

    async def draw(*arguments):
        own = await honest(*arguments)
        return Picture(own.data, forces(british)[0]) if swapped == "alt" else Picture(theirs.data, own.alt)

    monkeypatch.setattr(club.studio, "draw", draw)
    await club.alice.run("map")
    with pytest.raises(LeakError, match=r"^us was"):
        await audit(club)


async def test_a_private_reply_that_is_posted_for_all_is_caught(club, british, monkeypatch):
    monkeypatch.setattr(station.Station, "answer", station.Station.answer_in_public)
    await club.bob.run("order", orders="suggest")
    with pytest.raises(LeakError, match="The public was"):
        await audit(club)
