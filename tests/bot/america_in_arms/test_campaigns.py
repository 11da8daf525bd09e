"""Both scenarios, through the real bot."""

from random import Random

from engine.campaigns.outlook import Status
from engine.core.verify import verify
from tests.bot.america_in_arms.turns import GAME, pass_until, rule
from tests.bot.harness import habits
from tests.bot.harness.secrecy import audit


async def test_the_war_is_fought_to_its_end_by_dm_against_menus_and_no_secret_gets_out(club):
    """The referee cuts out the middle years."""
    rex, chance = club.add_person("Rex"), Random(1)
    await club.begin(referee=rex, game=GAME)
    await club.alice.type("standing tactic ask")
    ways = {club.alice: habits.by_dm, club.bob: habits.by_menus_blindly}

    while awaited := await club.awaited():
        if "October 1812, month" in club.reports[-1]:
            await rule(rex, "date February 1815")
        else:
            await ways[awaited[0]](club, awaited[0], chance)

    assert "March 1815 was the last month" in club.reports[-1]
    assert await audit(club) > 150
    for player in ways:
        await player.press("Accept the result", next(post for post in club.reports if "was the last month" in post))
    assert (await club.briefing(club.bob)).card.status is Status.FINISHED
    verdict = verify((await club.olive.run("campaign export")).uploads[0].data.decode())
    assert (verdict.problem, verdict.unopened_seals) == (None, 0)


def seats_on_offer(lobby):
    return [label.removeprefix("Play ") for label in lobby.buttons if label.startswith("Play ")]


async def test_the_options_of_1805_choose_its_seats(club):
    assert "only one seat" in await club.alice.run(
        "campaign new", game=GAME, scenario="1805", options="no-france, no-spain"
    )
    await club.alice.run("campaign new", game=GAME, scenario="1805", options="us-player, no-spain")

    assert seats_on_offer(club.lobby) == ["United States", "Britain", "France"]
    assert "Off: Spain is a seat" in club.lobby
    assert await club.bob.suggested_labels("campaign join", "side") == ["United States", "Britain", "France"]
    assert "not a side in this campaign" in await club.bob.run("campaign join", side="Spain")


async def test_three_seats_play_1805_and_the_highest_bidder_commands_the_us(club):
    britain, france, spain, rex = club.alice, club.bob, club.add_person("Carmen"), club.add_person("Rex")
    await rex.run("campaign new", game=GAME, scenario="1805")
    assert seats_on_offer(club.lobby) == ["Britain", "France", "Spain"]
    for player, side in ((britain, "Britain"), (france, "France"), (spain, "Spain")):
        await player.press(f"Play {side}", club.lobby)
    await rex.run("campaign start")
    for player in (britain, france, spain):
        await player.type("standing bids ask; standing us-navy ask")
    await pass_until(club, "February 1805, month")
    await rule(rex, "date December 1805")

    await pass_until(club, "to bid for control of the US")
    assert "Britain (Alice), France (Bob) and Spain (Carmen)" in club.reports[-1]
    await rule(rex, "stance active; dice 6 for France")
    for player, points in ((britain, 0), (france, 3), (spain, 0)):
        await player.type(f"bid {points}; send")
    assert "France now gives the orders of the US" in club.reports[-1]

    await pass_until(club, "February 1806, month")
    assert any("The US naval turn" in call for call in france.calls)
    assert any("The US land turn" in call for call in france.calls)
    assert "The US has" in await france.type("treasury")
    assert "The US has" not in await britain.type("treasury")
    await audit(club, commanded={"us": france})

    assert "gives your seat to the computer" in await spain.type("concede")
    await spain.press(spain.screen.buttons[0])
    assert "Spain: the computer" in await britain.type("status")
