"""A whole campaign of Rockets Red Glare through the real bot."""

from random import Random

from engine.campaigns.outlook import Status
from engine.core.verify import verify
from tests.bot.harness import habits
from tests.bot.harness.secrecy import audit


async def test_the_war_is_fought_to_its_end_by_dm_against_menus_and_no_secret_gets_out(club):
    us, britain, chance = club.alice, club.bob, Random(1)
    await club.begin(game="rockets-red-glare")
    await britain.type("standing retreat ask")

    assert "to arrive with a sound ship" in await us.type("cruise Constitution to Carribbean via 2010")
    await us.type("send")
    await britain.my_turn()
    assert not any("the Caribbean" in shown.text for shown in (*club.reports, *britain.seen))

    ways = {us: habits.by_dm, britain: habits.by_menus_blindly}
    while awaited := await club.awaited():
        await ways[awaited[0]](club, awaited[0], chance)

    assert "Constitution sails from Boston for the Caribbean" in "".join(report.text for report in club.reports)
    assert "British strategic land:" in await club.olive.run("status")
    assert await audit(club) > 150
    result = next(post for post in club.reports if "Accept the result" in post.buttons)
    for player in ways:
        await player.press("Accept the result", result)
    assert (await club.briefing(britain)).card.status is Status.FINISHED
    verdict = verify((await club.olive.run("campaign export")).uploads[0].data.decode())
    assert (verdict.problem, verdict.unopened_seals) == (None, 0)
