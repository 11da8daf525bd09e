"""Opening a campaign, and filling its seats."""

import pytest


async def test_the_lobby_offers_each_side_and_says_how_long_the_game_is_and_who_sees_secrets(club):
    reply = await club.alice.run("campaign new")

    assert "you are the referee" in reply
    assert club.lobby.title == "Modified 1812 · The whole war (waiting for players)"
    assert club.lobby.buttons == [
        "Play United States",
        "Computer plays United States",
        "Play Britain",
        "Computer plays Britain",
        "Start",
    ]
    for words in ("Referee: Alice", "Up to 26 turns", "Who sees secrets", "Whoever hosts the bot"):
        assert words in club.lobby


async def test_the_scenario_and_options_can_be_picked_from_autocomplete(club):
    assert await club.alice.suggestions("campaign new", "scenario") == ["1812", "whole-war"]
    (options,) = await club.alice.suggestions("campaign new", "options", "defender-first, tro")

    await club.alice.run("campaign new", game="modified-1812", scenario="1812", options=options, name="Niagara")

    assert club.lobby.campaign == "#1 · Niagara"
    assert "whole war" not in club.lobby.title
    assert club.lobby.text.count("On: ") == 2
    assert "`troop-points`" in club.lobby


@pytest.mark.parametrize("wrong", [{"scenario": "waterloo"}, {"options": "dragons"}])
async def test_an_unknown_scenario_or_option_is_refused_with_the_known_ones(club, wrong):
    assert "Pick `" in await club.alice.run("campaign new", **wrong)
    assert not club.posts


async def test_one_lobby_message_follows_the_seats_as_they_are_taken_left_and_given_away(club):
    await club.alice.run("campaign new")
    await club.bob.press("Play Britain", club.lobby)
    assert "Britain: Bob" in club.lobby
    await club.bob.press("Leave Britain", club.lobby)
    assert "Britain: open seat" in club.lobby
    await club.alice.press("Computer plays Britain", club.lobby)
    assert "Britain: the computer" in club.lobby
    assert len(club.posts) == 1


async def test_a_button_that_someone_elses_press_has_moved_still_works(club):
    await club.alice.run("campaign new")
    before = club.lobby
    await club.alice.press("Play United States", before)
    assert "You play Britain" in await club.bob.press("Play Britain", before)


async def test_nobody_takes_or_leaves_another_players_seat(club):
    await club.alice.run("campaign new")
    before = club.lobby
    await club.bob.press("Play Britain", before)

    assert "is taken" in await club.olive.press_id(before.button_id("Play Britain"), before)
    assert "You have no seat" in await club.olive.press("Leave Britain", club.lobby)
    assert "Britain: Bob" in club.lobby


async def test_a_seat_can_be_taken_by_command(club):
    await club.alice.run("campaign new")
    (side,) = await club.bob.suggestions("campaign join", "side", "bri")
    await club.bob.run("campaign join", side=side, word="luck")
    assert "Britain: Bob" in club.lobby


async def test_only_the_referee_starts_and_only_when_every_seat_is_filled(club):
    await club.alice.run("campaign new")
    await club.bob.press("Play Britain", club.lobby)
    assert "Nobody has United States yet" in await club.alice.press("Start", club.lobby)
    await club.olive.press("Play United States", club.lobby)
    assert "Only the referee" in await club.bob.run("campaign start")
    assert not club.reports

    await club.alice.press("Start", club.lobby)

    assert club.lobby.buttons == ["My turn"]
    assert "**Next:** United States (Olive) to deploy." in club.reports[0]


async def test_a_deleted_lobby_is_posted_again(club):
    await club.alice.run("campaign new")
    club.env.backend.delete_message(club.channel.id, club.lobby.message_id)
    await club.bob.run("campaign join", side="Britain")
    assert "Britain: Bob" in club.posts[1]


async def test_a_channel_holds_one_campaign_and_each_of_its_threads_another(club):
    thread = club.add_thread("rematch")
    await club.begin()
    assert "a channel holds one at a time" in await club.bob.run("campaign new")

    await club.begin(thread, name="Rematch")

    assert {post.campaign for post in club.posts} == {"#1 · Modified 1812"}
    assert [post.campaign for post in club.posts_in(thread)] == ["#2 · Rematch"] * 2


async def test_a_campaign_is_not_opened_in_a_dm_or_where_its_maps_could_not_be_posted(club):
    bare = club.add_channel("bare", attach_files=False)
    assert "I need Attach Files here" in await club.alice.run("campaign new", bare)
    assert "Campaigns live in a server" in await club.alice.run("campaign new", club.alice.dm)
    assert "There are none yet" in await club.alice.run("campaign list")


@pytest.mark.parametrize("command", ["campaign end", "campaign start"])
async def test_a_command_for_this_channels_campaign_never_reaches_another_channels(club, command):
    await club.alice.run("campaign new")
    assert "There is no campaign here" in await club.alice.run(command, club.add_channel("chat"))
    assert "waiting for players" in club.lobby.title


async def test_manage_server_can_limit_creation_to_a_role(club):
    role = club.guild.create_role("umpires")
    assert "You need the Manage Server" in await club.alice.run("campaign limit", role=role)
    await club.add_admin().run("campaign limit", role=role)

    assert role.mention in await club.alice.run("campaign new")
    assert not club.posts
    await club.add_person("Uma", role).run("campaign new")
    assert "Referee: Uma" in club.lobby


async def test_manage_server_can_limit_creation_to_channels_and_their_threads_and_lift_the_limit(club):
    admin, games = club.add_admin(), club.add_channel("games")
    await admin.run("campaign limit", channel=games)

    assert games.mention in await club.alice.run("campaign new")
    assert not club.posts
    assert "The lobby is open" in await club.alice.run("campaign new", club.add_thread("one", games))
    await admin.run("campaign limit", reset=True)
    assert "The lobby is open" in await club.alice.run("campaign new")


async def test_the_list_has_the_campaigns_that_one_can_see_and_in_a_dm_ones_own(club):
    newcomers = club.guild.create_role("newcomers")
    den = club.add_channel("den", hidden_from=newcomers)
    await club.begin(name="Open war")
    await club.alice.run("campaign new", den, name="Quiet war")

    listing = await club.olive.run("campaign list")
    assert "Open war" in listing
    assert "Quiet war" in listing
    assert "Britain: Bob" in listing
    assert "Quiet war" not in await club.add_person("Ned", newcomers).run("campaign list")
    assert "Quiet war" not in await club.bob.run("campaign list", club.bob.dm)
    assert "Open war" in club.bob.screen
