"""Each action, tried by a neutral referee, a seated one, a player, an outsider and an admin."""

import pytest

from engine.campaigns import lookups
from tests.bot.harness.secrecy import audit

NOT_THE_REFEREE = "Only this campaign's referee"
NO_SEAT = "You have no seat"
WHY = {"reason": "Agreed at the table"}


@pytest.fixture
async def table(refereed):
    """Alice, who plays the United States, is a referee too."""
    await refereed.rex.rule("add", user=refereed.alice.member, **WHY)
    return refereed


def rulings(table):
    """In an order in which they can all be made, each with what the channel is told of it."""
    return [
        ("edit", {"edits": "move Detroit to Erie; score Britain to 3", **WHY}, "British score: 0 → 3"),
        ("dice", {"faces": "6 1", "side": "us", "rule": "pursuit", **WHY}, "is fixed to begin `6 1`"),
        ("dice", {"faces": "cancel", "side": "us", **WHY}, "No coming roll is fixed"),
        ("announce", {"text": "No game next week; sorry"}, "“No game next week; sorry”"),
        ("whisper", {"side": "britain", "text": "Check your supply"}, "A private word goes to Britain"),
        ("pause", WHY, "Play is paused"),
        ("resume", WHY, "Play goes on"),
        ("extend", {"by": "2 days", "side": "britain", **WHY}, "The deadline of Britain is extended by 48 hours"),
        ("clock", {"pace": "20:00 London", "policy": "hold", **WHY}, "After: Pace: orders by 20:00 Europe/London"),
        ("orders", {"side": "britain", "orders": "move Kingston to Prescott", **WHY}, "from Kingston to Prescott"),
        ("force", WHY, "The present step is forced"),
        ("rollback", {"to": "3", "mode": "reopen", **WHY}, "Play goes back to report 3"),
        ("add", {"user": table.olive.member, **WHY}, "“Olive” becomes a referee"),
        ("remove", {"user": table.olive.member, **WHY}, "“Olive” is no longer a referee"),
        ("result", {"winner": "britain", **WHY}, "Victory for Britain"),
        ("seat", {"side": "britain", "action": "vacate", **WHY}, "held by “Bob”, is opened to anyone"),
    ]


def told_since(table, count):
    return "\n".join(report.text for report in table.reports[count:])


async def test_the_table_of_rulings_has_every_command(table):
    group = next(command for command in table.wire.commands if command["name"] == "referee")
    assert {each["name"] for each in group["options"]} == {name for name, *_ in rulings(table)} | {"view", "appeals"}


@pytest.mark.parametrize("by_dm", [False, True])
async def test_a_neutral_referees_rulings_wait_only_for_confirm(table, by_dm):
    rex = table.rex
    for command, options, told in rulings(table):
        before = len(table.reports)
        preview = await rex.run(f"referee {command}", rex.dm if by_dm else None, **options)
        assert (preview.buttons, len(table.reports)) == (["Confirm", "Cancel"], before), preview
        assert "Your ruling is made" in await rex.press("Confirm", preview)
        assert told in told_since(table, before)
        assert "Referee “Rex”" in table.reports[before]
    await audit(table, all_seeing=[rex], unseated={"britain": table.bob})


async def test_a_seated_referees_rulings_wait_for_consent_unless_they_only_speak_or_give_time(table):
    for command, options, told in rulings(table):
        before = len(table.reports)
        report = await table.alice.rule(command, **options)
        if command not in ("announce", "whisper", "extend"):
            assert "asks to rule: “Agreed at the table”" in report
            assert (report.pinged, len(table.reports)) == ([table.bob.id], before + 1)
            await table.bob.press("Consent", report)
            before += 1
        assert told in told_since(table, before), command
    await audit(table, unseated={"britain": table.bob})


async def test_nobody_else_can_rule_look_or_confirm(table):
    preview, before = await table.rex.run("referee pause", **WHY), len(table.reports)
    for person in (table.bob, table.olive, table.ada):
        for command, options, *_ in [*rulings(table), ("view", {}), ("view", {"side": "us"}), ("appeals", {})]:
            assert NOT_THE_REFEREE in await person.run(f"referee {command}", **options)
        assert NOT_THE_REFEREE in await person.press_id(preview.button_id("Confirm"), table.reports[-1])
        assert await person.suggestions("referee edit", "edits") == []
        assert await person.suggestions("referee orders", "orders", side="britain") == []
    assert NOT_THE_REFEREE in await table.bob.type("referee pause because I say so")
    assert "You are in no campaign" in await table.ada.run("referee pause", table.ada.dm, **WHY)
    assert len(table.reports) == before
    await audit(table)


async def test_what_each_role_gets_from_the_other_actions(table):
    hidden, manage = "stays secret until the result is final", "needs Manage Server"
    secrets, public, end = "the secrets that you know", "only what is public", "Only the referee, or"
    us, british, everyones = "The map of United States", "The map of Britain", "The public map"
    people = (table.rex, table.alice, table.bob, table.olive, table.ada)
    answers = [
        ("dice", {}, ["Committed to"] * 5),
        ("log", {"rulings": True}, ["“Alice” becomes a referee"] * 5),
        ("map", {"report": "2"}, [everyones, us, british, everyones, everyones]),
        ("map", {"side": "us"}, [hidden, us, hidden, hidden, hidden]),
        ("campaign export", {}, [public, secrets, secrets, public, public]),
        ("campaign end", {}, ["ends, with no winner", "Britain must consent", end, end, "End the campaign?"]),
        ("campaign referee", {"user": table.rex.member}, [manage, manage, manage, manage, "Rex is now the referee"]),
    ]
    for command, options, expected in answers:
        for person, words in zip(people, expected, strict=True):
            await person.run(command, **options)
            assert any(words in shown for shown in person.seen[-2:]), (command, person.screen)
    await audit(table)


async def test_only_players_appeal_and_never_to_an_opponent_if_there_is_another_referee(table):
    for person in (table.rex, table.olive, table.ada):
        assert NO_SEAT in await person.run("appeal", report=3, question="May I ask?")
    await table.alice.run("appeal", report=2, question="Was that legal?")
    assert "has gone to the referee" in await table.bob.run("appeal", table.bob.dm, report=3, question="Is it so?")
    assert (await table.rex.run("referee appeals")).buttons == ["Open 2", "Open 1"]
    await table.alice.run("referee appeals")
    assert not any("Is it so?" in shown for shown in table.alice.seen)
    await audit(table)


async def test_only_a_neutral_referee_sees_everything_and_only_after_choosing_to(table):
    rex = table.rex
    await table.bob.type("move A, B to Prescott")
    assert "You hold a seat" in await table.alice.run("referee view", side="britain")
    assert await table.alice.suggestions("referee orders", "orders", side="britain") == []
    for person in (rex, table.alice):
        for typed in ("", "move ", "remove ", "change "):
            assert await person.suggestions("referee edit", "edits", typed)
    assert "is refused" in await table.alice.run("referee edit", edits="remove British A from Kingston", **WHY)
    await audit(table)

    view = await rex.run("referee view")

    assert "Prescott" in view
    assert all(counter.tag for stack in table.maps(view)[0].scene.stacks for counter in stack.counters)
    assert "Kingston: A (infantry" in await rex.press("View as Britain")
    assert (await rex.run("map", side="us", report="2")).title.startswith("The map of United States")
    assert "the secrets that you know" in await rex.run("campaign export")
    assert await rex.suggestions("referee orders", "orders", "move A", side="britain")
    await audit(table, all_seeing=[rex])


async def test_only_the_sender_can_take_orders_back_and_only_until_they_are_answered(table):
    receipt = await table.bob.type("move Kingston to Prescott; send")
    take_back = receipt.button_id("Take back")
    for person in (table.rex, table.olive, table.ada):
        assert NO_SEAT in await person.press_id(take_back, table.reports[-1])
    assert "so they stand" in await table.alice.press_id(take_back, table.reports[-1])

    assert "taken back" in await table.bob.press("Take back", receipt)

    assert "Britain takes back" in table.reports[-1]
    assert await table.draft(table.bob) == ["move from Kingston to Prescott"]
    assert "so they stand" in await table.bob.press("Take back", receipt)
    await table.bob.type("send")
    await table.alice.type("pass; send")
    assert "so they stand" in await table.bob.type("take back")


async def test_only_the_players_can_accept_a_result_and_it_takes_them_all(table):
    result = await table.rex.rule("result", winner="draw", **WHY)
    for person in (table.rex, table.olive, table.ada):
        assert NO_SEAT in await person.press("Accept the result", result)
    await table.alice.press("Accept the result", result)
    assert "already" in await table.alice.press("Accept the result", result)
    assert (await lookups.card(table.service, 1)).status.is_open

    await table.bob.type("accept")

    assert table.reports[-1].title.endswith("the whole story")
