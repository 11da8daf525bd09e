"""Every game reaches its end with no referee."""

import pytest

from engine.campaigns import lookups
from engine.campaigns.library import GAMES
from engine.campaigns.outlook import Status

SHORTEST = {"modified-1812": "1812"}
TWO_DAYS = 2 * 24 * 3600


async def take_turn(player):
    receipt = await player.type("suggest; send")
    assert receipt.title == "Orders sent", receipt


def told(club, words):
    return sum(words in report for report in club.reports)


@pytest.mark.parametrize("game", GAMES)
async def test_a_campaign_outlives_a_vanished_player_and_an_outage(club, game):
    """Bob takes one turn and is never heard of again. Alice opened the campaign, and never rules on it."""
    alice, bob, olive = club.alice, club.bob, club.olive
    await club.begin(game=game, scenario=SHORTEST.get(game, ""))
    while await club.awaited() == [alice]:
        await take_turn(alice)
    await take_turn(bob)

    while not (advert := next((report for report in club.reports if "is open, after 3" in report), None)):
        await (take_turn(alice) if alice in await club.awaited() else club.idle(days=3, minutes=5))
    await club.restart(after=TWO_DAYS)
    await olive.press(advert.buttons[0], advert)
    assert any("Recent turns" in shown for shown in olive.seen)
    while awaited := await club.awaited():
        await take_turn(awaited[0])
    await club.idle(days=2, minutes=5)

    assert (await lookups.card(club.service, 1)).status is Status.FINISHED
    assert olive.calls
    assert (told(club, "has missed its deadline"), told(club, "The bot was down for 48 hours")) == (3, 1)
    assert "There have been none" in await alice.run("log", rulings=True)
