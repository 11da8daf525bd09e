"""A battle on the table, through the real bot."""

from random import Random

from engine.core.verify import verify
from tests.bot.harness import habits
from tests.bot.harness.secrecy import audit

GAME = "madisons-war"


async def test_the_thames_is_fought_to_its_end_by_dm_against_menus_across_a_restart(club):
    chance = Random(1)
    await club.begin(game=GAME, scenario="thames")
    ways = {club.alice: habits.by_dm, club.bob: habits.by_menus_blindly}

    while awaited := await club.awaited():
        await ways[awaited[0]](club, awaited[0], chance)
        if len(club.reports) == 4:
            await club.restart()

    assert "The campaign has its result." in club.reports[-1].alert
    assert "fired at" in "".join(report.text for report in club.reports)
    assert await audit(club) > 60
    assert verify((await club.olive.run("campaign export")).uploads[0].data.decode()).problem is None


async def test_a_draft_shows_its_ghosts_to_its_owner_and_its_goals_to_nobody_else(club):
    await club.begin(game=GAME)
    (first,) = await club.awaited()
    unit = {club.alice: "Red Jacket", club.bob: "Norton"}[first]

    draft = await first.type(f"{unit} move to L4")
    assert "still to go" in draft
    assert [bool(track.ghost) for track in club.maps(draft)[0].scene.table.tracks] == [True]

    await first.type("send")
    assert f"{unit}: move" in club.reports[-1]
    assert "L4" not in club.reports[-1]
    assert not any(track.planned for track in club.maps(club.reports[-1])[0].scene.table.tracks)
    await audit(club)
