"""The commands that look things up, `/roll`, and what the bot asks of Discord."""

import re
from pathlib import Path

import pytest

HOSTILE = "@everyone <@1> **b** [x](https://a.example) ||s|| `c`"


def leaves(commands):
    """The name and the options of each command that can be run."""
    for command in commands:
        options = command.get("options", [])
        subcommands = [option for option in options if option["type"] == 1]
        yield from ((f"{command['name']} {each['name']}", each.get("options", [])) for each in subcommands)
        if not subcommands:
            yield command["name"], options


async def test_the_docs_name_every_command_and_no_other(club):
    docs = "".join(page.read_text("utf-8") for page in (Path(__file__).parents[2] / "docs").glob("*.md"))
    named = set(re.findall(r"`/((?:campaign |referee |scenario )?[a-z-]+)", docs)) - {"referee", "campaign", "scenario"}
    assert named == {name for name, _ in leaves(club.wire.commands)}


async def test_the_bot_asks_for_no_privileged_intent(club):
    intents = club.bot.intents
    assert not any((intents.message_content, intents.members, intents.presences))
    assert intents.dm_messages


async def test_every_command_is_there_in_a_dm(club):
    in_dms = set(club.alice.member.user.available_commands())
    assert in_dms == set(club.alice.member.available_commands(club.channel))
    assert in_dms >= {"order", "standing", "status", "map", "log", "rule", "help", "roll", "campaign concede"}
    assert {tuple(command["contexts"]) for command in club.wire.commands} == {(0, 1)}


async def test_every_command_has_an_answer_before_there_is_a_campaign_and_in_its_lobby(club):
    samples = {3: "x", 4: 1, 6: club.bob.member.user, 11: ("x.zip", b"x")}  # Text, a number, a user and a file

    def sample(option):
        return option["choices"][0]["value"] if option.get("choices") else samples[option["type"]]

    required = {
        name: {option["name"]: sample(option) for option in options if option.get("required")}
        for name, options in leaves(club.wire.commands)
    }
    commands = set(club.alice.member.available_commands(club.channel)) - {"campaign new"}
    for _ in ("no campaign", "a lobby"):
        for command in sorted(commands):
            for where in (club.channel, club.bob.dm):
                assert (await club.bob.run(command, where, **required[command])).text
        await club.alice.run("campaign new")


async def test_status_gives_the_date_the_score_and_who_is_awaited(front):
    status = await front.olive.run("status")
    assert status.title.endswith("July 1812")
    assert "Turn 1 of 6" in status
    assert "United States 0 · 🔴 Britain 0\n**Next:** Britain (Bob) to move." in status
    assert status.buttons == ["Map", "Log"]
    assert "My turn" in (await front.bob.type("status")).buttons


async def test_a_players_own_map_is_private_whole_or_close_up(front):
    (place,) = await front.bob.suggestions("map", "place", "québ")
    whole, close_up = await front.bob.run("map"), await front.bob.run("map", place=place)

    assert whole.reader_id == close_up.reader_id == front.bob.id
    assert [(each.scene.secret_of, each.around) for each in (*front.maps(whole), *front.maps(close_up))] == [
        ("Britain", ()),
        ("Britain", ("quebec",)),
    ]


async def test_the_map_that_a_player_posts_for_all_is_the_public_one(front):
    posted = await front.bob.run("map", public=True)
    assert posted.reader_id is None
    assert front.maps(posted)[0].scene.secret_of is None

    mistake = await front.bob.run("map", public=True, place="Kingstno")
    assert mistake.reader_id == front.bob.id
    assert "Did you mean `Kingston`?" in mistake


async def test_the_log_pages_back_and_marks_the_readers_own_secrets(front):
    await front.bob.type("pass; send")
    assert (await front.bob.run("log")).title == "Log: reports 2 to 4 of 4"
    assert "🔒 You draw" in await front.bob.press("◀ Earlier")
    assert (await front.bob.press("Later ▶")).title == "Log: reports 2 to 4 of 4"
    assert "🔒" not in await front.olive.run("log", report=1)
    assert "numbered 1 to 4" in await front.olive.run("log", report=99)


async def test_every_rule_can_be_read(club):
    index = await club.olive.run("rule")
    keys = re.findall(r"^`([a-z-]+)` ", "\n".join(page.text for page in club.olive.seen), re.MULTILINE)
    assert index.title == "The rules of Modified 1812"
    assert len(keys) > 15
    for key in keys:
        await club.olive.run("rule", key=key)
        assert f"/rule {key}" in club.olive.screen


async def test_a_rule_is_found_by_autocomplete_or_from_a_menu(club):
    assert "town-militia" in await club.olive.suggestions("rule", "key", "milit")
    choices = await club.olive.run("rule", key="naval")
    assert (await club.olive.pick(choices.options[0])).title == choices.options[0]
    assert "No rule of Modified 1812 fits" in await club.olive.run("rule", key="zeppelins")


async def test_help_shows_a_player_the_orders_of_the_moment(front):
    assert "Move or attack: `move " in await front.bob.run("help")
    assert "Your orders now" not in await front.olive.run("help")


async def test_anyone_rolls_any_dice_in_public_with_a_reason(club):
    roll = await club.olive.run("roll", dice="2d6+1", reason="weather")
    assert roll.reader_id is None
    first, second, total = map(
        int, re.search(r"Olive rolls for “weather”: `2d6\D+(\d)\D+(\d).*= (\d+)", roll.text).groups()
    )
    assert first + second + 1 == total

    mistake = await club.olive.run("roll", dice="banana")
    assert mistake.reader_id == club.olive.id
    assert "2d6+1" in mistake


async def test_a_players_roll_goes_on_the_campaigns_record(front):
    await front.bob.run("roll", dice="200d10000", reason="luck")
    assert "Britain rolls for “luck”" in front.reports[-1]
    assert "Britain rolls for “luck”" in await front.olive.run("log")


@pytest.mark.parametrize("seated", [True, False])
async def test_names_and_reasons_stay_plain_text_and_ping_nobody(club, seated):
    joker = club.add_person("**@here** [a](b)")
    await joker.run("campaign new", name=HOSTILE)
    if seated:
        await joker.press("Play United States", club.lobby)
        await joker.press("Computer plays Britain", club.lobby)
        await joker.press("Start", club.lobby)
        await joker.type(HOSTILE)
    await joker.run("roll", None if seated else club.add_channel("chat"), dice="d6", reason=HOSTILE)
    await joker.run("campaign list")

    markdown = [shown.alert for shown in club.wire.shown]
    markdown += [embed.get("description", "") for shown in club.wire.shown for embed in shown.embeds]
    live = re.sub(r"\\.|`[^`\n]*`", "", "\n".join(markdown))
    assert "everyone" in live
    assert not re.search(r"@everyone|@here|<@1>|\*\*[b@]|\]\(|https://|\|\|", live)
    assert not any(shown.pinged for shown in club.wire.shown)
