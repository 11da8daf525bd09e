"""A campaign's battle goes to the table and comes back."""

import pytest
from simcord import ChannelHandle

from tests.bot.conftest import take_up_positions
from tests.bot.harness.secrecy import audit


async def attack(club, where=None):
    await club.begin(where, scenario="1812", options="table-battles, battle-size=5")
    await take_up_positions(club)
    await club.bob.type("move Kingston to Sackett's Harbor; send")
    for player in (club.alice, club.bob):
        await player.press("Fight it on the table", player.calls[-1])
        await player.press("Send")


def threads(club):
    return [ChannelHandle(club.env, club.guild, each) for each in club.env.backend.active_threads(club.guild.id)]


async def test_a_battle_is_fought_in_a_thread_and_its_result_returns_to_the_map(club):
    await attack(club)
    (thread,) = threads(club)
    assert thread.name == "The battle of Sackett's Harbor"
    assert f"is on the table, in <#{thread.id}>" in club.lobby
    assert "Break the enemy's army" in (await club.awaited())[0].calls[-1]
    assert "Fife" in await club.olive.run("rule", thread)
    in_channel = len(club.reports)

    await club.restart()
    while "is on the table" in club.lobby:
        receipt = await (await club.awaited())[0].run("order", thread, orders="suggest", send=True)
        assert receipt.title == "Orders sent", receipt

    last_on_table = club.posts_in(thread)[-1]
    assert "The campaign goes on." in last_on_table
    assert club.maps(last_on_table)[0].scene.table.pieces
    (homecoming,) = club.reports[in_channel:]
    assert "has won the battle of Sackett's Harbor" in homecoming
    assert club.maps(homecoming)[0].scene.stacks
    assert (await club.olive.run("rule", key="rout-contagion")).title == "Panic spreads"
    assert await club.awaited() == [club.alice]
    await audit(club)


@pytest.mark.parametrize("room", ["thread", "no permission"])
async def test_where_there_can_be_no_thread_it_is_fought_in_place(club, room):
    if room == "thread":
        where = club.add_thread("niagara")
        club.wire.refuse(f"/channels/{where.id}/threads", 400, 50024)
    else:
        where = club.add_channel("plain", create_public_threads=False)

    await attack(club, where)
    await (await club.awaited())[0].type("suggest; send")

    assert [each.id for each in threads(club)] in ([], [where.id])
    assert all(club.maps(post)[0].scene.table.pieces for post in club.posts_in(where)[-2:])
