"""Whole campaigns through the real bot."""

from random import Random

import pytest

from tests.bot.harness import habits
from tests.bot.harness.secrecy import audit


async def test_two_friends_fight_the_whole_war_across_a_restart_and_no_secret_gets_out(club):
    alice, bob, chance = club.alice, club.bob, Random(1)
    bob.close_dms()
    await club.begin()
    await alice.type("standing retreat ask")
    await ask_about_retreats_by_menus(bob)
    restarts = 0

    while awaited := await club.awaited():
        player = awaited[0]
        if player is bob and not restarts and "to stand or retreat" in bob.calls[-1]:
            await stand_across_a_restart(club)
            restarts += 1
        else:
            await (habits.by_dm if player is alice else habits.by_menus)(club, player, chance)
        if len(club.reports) % 8 == 0:
            await look_around(club)

    assert restarts == 1
    assert "1814" in club.maps(club.reports[-1])[0].scene.date
    assert set(club.reports[-1].pinged) == {alice.id, bob.id}
    assert [report.title for report in club.reports] == [f"Report {n + 1}" for n in range(len(club.reports))]
    assert all(shown.channel_id == club.channel.id for shown in bob.seen)
    assert club.wire.refused_dms == 1
    assert await audit(club) > 300


async def ask_about_retreats_by_menus(player):
    await player.my_turn()
    await player.press("Standing orders")
    for answer in ("retreat", "ask", "everywhere"):
        await player.pick(answer)
    assert "`retreat ask`" in player.screen


async def stand_across_a_restart(club):
    """Each button is pressed on a message that an earlier bot posted."""
    summons, reports = club.bob.calls[-1], len(club.reports)
    for label, on in (("My turn", summons), ("Fight on", None), ("Send", None)):
        await club.restart()
        assert len(club.reports) == reports
        await club.bob.press(label, on)
    assert club.bob.screen.title == "Orders sent"
    assert len(club.reports) == reports + 1


async def look_around(club):
    for person in (club.alice, club.bob, club.olive):
        await person.suggestions("order", "orders", "move")
        await person.run("map")
        await person.run("log")
        await person.run("log", report=len(club.reports) - 1)
    await club.bob.run("map", public=True)


async def test_a_short_campaign_is_played_wholly_by_slash_command_and_autocomplete(club):
    chance = Random(1)
    await club.begin(scenario="1812")

    while awaited := await club.awaited():
        player = awaited[0]
        await habits.by_autocomplete(club, player, chance, player.dm if player is club.alice else None)

    assert club.reports[-1].alert.endswith("The campaign has its result.")
    assert await audit(club) > 60


@pytest.mark.parametrize("seed", [2])
async def test_a_short_campaign_is_played_against_the_computer_with_real_maps(club):
    club.studio.is_real = True
    await club.begin(scenario="1812", computer=True)

    while await club.awaited():
        await club.alice.press(
            "Suggest orders" if len(club.reports) > 1 else "Suggested deployment", club.alice.calls[-1]
        )
        await club.alice.press("Send")

    assert "The campaign has its result." in club.reports[-1].alert
    assert "Britain moves" in "".join(report.text for report in club.reports)
    assert all(len(upload.data) > 20_000 for report in club.reports for upload in report.uploads)
    assert await audit(club) > 30
