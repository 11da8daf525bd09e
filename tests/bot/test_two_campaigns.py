"""Someone in two campaigns is never guessed at."""

import pytest

EAST, WEST = "#1 · East", "#2 · West"
ORDER = "place A at Detroit"


@pytest.fixture
async def west(club):
    """The second campaign's channel. Alice has been called to deploy in both, and has selected neither."""
    channel = club.add_channel("west")
    await club.begin(name="East")
    await club.begin(channel, name="West")
    await club.restart(after=3600)
    return channel


async def drafts(club):
    return [await club.draft(club.alice, campaign_id) for campaign_id in (1, 2)]


async def test_the_bot_asks_and_then_applies_what_was_typed(club, west):
    question = await club.alice.type(ORDER)
    assert (question.title, sorted(question.buttons)) == ("Which campaign?", [EAST, WEST])
    assert await drafts(club) == [[], []]

    assert (await club.alice.press(EAST)).campaign == EAST
    assert await drafts(club) == [[ORDER], []]


async def test_the_question_takes_one_answer_however_fast_the_clicks(club, west):
    question = await club.alice.type(ORDER)
    await club.alice.press(EAST)
    assert "did not apply it again" in await club.alice.press_id(question.button_id(WEST), question)
    assert await drafts(club) == [[ORDER], []]


async def test_long_orders_wait_for_the_answer_even_across_a_restart(club, west):
    towns = ("Detroit", "Sandusky", "Pittsburgh", "Erie", "Buffalo", "Utica", "Albany", "Burlington")
    lines = [f"place {block} at {town}" for block, town in zip("ABCDEFGH", towns, strict=True)]
    await club.alice.type("\n".join(lines))
    await club.restart()
    await club.alice.press(WEST)
    assert await drafts(club) == [[], lines]


async def test_replying_to_a_prompt_selects_its_campaign(club, west):
    assert (await club.alice.type(ORDER, reply_to=club.alice.calls[0])).campaign == EAST
    assert (await club.alice.type("place B at Erie")).campaign == EAST
    assert await drafts(club) == [[ORDER, "place B at Erie"], []]


async def test_pressing_a_prompts_button_selects_its_campaign_for_a_while(club, west):
    await club.alice.press("Place blocks", club.alice.calls[0])
    assert (await club.alice.type(ORDER)).campaign == EAST
    await club.restart(after=3600)
    assert (await club.alice.type("clear")).title == "Which campaign?"


async def test_a_command_in_the_other_campaigns_channel_ends_the_earlier_selection(club, west):
    await club.alice.my_turn()
    assert (await club.alice.run("order", west, orders=ORDER)).campaign == WEST
    assert (await club.alice.type("place B at Erie")).title == "Which campaign?"


async def test_a_call_from_the_other_campaign_ends_the_selection(club, west):
    await club.bob.my_turn()
    await club.alice.run("order", west, orders="suggest", send=True)
    assert (await club.bob.type("suggest; send")).title == "Which campaign?"


async def test_a_command_in_a_dm_can_name_its_campaign(club, west):
    alice = club.alice
    assert await alice.suggestions("order", "orders", where=alice.dm) == []
    (number,) = await alice.suggestions("order", "campaign", "we", where=alice.dm)
    assert ORDER in await alice.suggestions("order", "orders", "place A", where=alice.dm, campaign=number)

    await alice.run("order", alice.dm, orders=ORDER, campaign=number)

    assert await drafts(club) == [[], [ORDER]]
    assert "does not name one of your campaigns" in await alice.run("status", alice.dm, campaign="North")


async def test_every_reply_names_its_campaign(club, west):
    texts = ("nonsense", ORDER, "send", "status", "map", "map Atlantis", "log", "standing", "rule retreat", "help")
    for text in (*texts, "concede", "clear", "suggest; send"):
        assert (await club.alice.type(text, reply_to=club.alice.calls[1])).campaign == WEST, text
