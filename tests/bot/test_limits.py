from dataclasses import replace

import pytest

from bot.chat.throttle import Throttle
from engine.campaigns import orders


@pytest.fixture
def limited(front):
    front.bot.station = replace(front.bot.station, throttle=Throttle(commands_a_minute=4, maps_a_minute=2))
    return front


async def test_one_users_flood_is_refused_for_a_minute_and_slows_nobody_else(limited):
    bob = limited.bob
    await bob.type("pass")
    for _ in range(3):
        assert "Turn 1" in await bob.run("status")
    assert "more than 4 commands in a minute" in await bob.type("clear")
    assert await bob.type("clear") is None
    assert "more than 4 commands in a minute" in await bob.run("order", orders="clear")
    assert "Turn 1" in await limited.alice.run("status")
    assert await limited.draft(bob) == ["pass"]
    await limited.wait(61)
    assert (await bob.type("send")).title == "Orders sent"


async def test_past_the_limit_on_maps_an_order_is_still_taken_and_read_back(limited):
    bob = limited.bob
    assert [len((await bob.run("map")).uploads) for _ in range(2)] == [1, 1]
    draft = await bob.type("Kingston to York")
    assert (draft.uploads, "Send" in draft.buttons) == ([], True)
    assert "I draw you 2 maps a minute at most" in draft


async def test_an_overlong_message_is_refused_whole(front, monkeypatch):
    monkeypatch.setattr(orders, "LONGEST_MESSAGE", 100)
    assert "more than 100 letters, and none was saved" in await front.bob.type("pass;" + " " * 100 + "send")
    assert await front.draft(front.bob) == []
