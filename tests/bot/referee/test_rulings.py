"""Previews, confirmation, rollback and the marks that rulings leave."""

import re

from tests.bot.harness.secrecy import audit

ATTACK = "move Amherstburg to Detroit; send"
FACES = re.compile(r"`([1-6 ]+)` \(#")


def first_roll(report):
    """How many rolls came before it depends on ties for the initiative."""
    return re.search(r"#\d+(?=[),])", report.text)[0]


async def test_a_double_click_on_confirm_rules_once(refereed):
    preview = await refereed.rex.run("referee edit", edits="place British infantry 4 at York", reason="Missed")
    await refereed.rex.press("Confirm", preview)

    again = await refereed.rex.press_id(preview.button_id("Confirm"), preview)

    assert "did not apply it again" in again
    assert not again.buttons
    assert sum("Missed" in report for report in refereed.reports) == 1


async def test_an_outdated_preview_rules_nothing_and_can_be_renewed_or_cancelled(refereed):
    rex = refereed.rex
    preview = await rex.type("referee remove 1 British block from Fort George because of sickness")
    assert "Fort George: 1 British block → no blocks" in preview
    await refereed.bob.type("move York to Fort George; send")

    assert "your ruling is not made" in await rex.press("Confirm", preview)
    assert "Fort George: 2 British blocks → 1 British block" in await rex.press("Preview again")
    assert "Nothing has changed" in await rex.press("Cancel")
    assert not rex.screen.buttons
    assert not any("sickness" in report for report in refereed.reports)


async def test_a_ruling_survives_a_restart_and_its_hidden_part_goes_only_to_its_side(refereed):
    rex, bob = refereed.rex, refereed.bob
    await bob.type("move H to Fort George")
    preview = await rex.run("referee edit", edits="remove British H", reason="Deserted")
    await refereed.restart()

    await rex.press("Confirm", preview)

    assert "York: 1 British block → no blocks" in refereed.reports[-1]
    assert "British blocks at York: H (dragoons 2)" in bob.screen
    assert "made your draft illegal" in bob.screen
    assert "🔒 British blocks at York" in await bob.run("log", rulings=True)
    assert "🔒" not in await refereed.alice.run("log", rulings=True)
    await audit(refereed, all_seeing=[rex])


async def test_mistakes_are_answered_with_what_to_do(refereed):
    rex = refereed.rex
    assert "needs a reason" in await rex.type("referee pause")
    assert (await rex.type("referee")).title == "The referee"
    assert "Detroit" in await rex.run("referee edit", edits="move Detriot to Erie", reason="Slip")
    for to in ("July", "3; result us"):
        assert "pick one from the list" in await rex.run("referee rollback", to=to, reason="Slip")
    assert "no position at report 99" in await rex.run("referee rollback", to="99", reason="Slip")
    assert "no position at report 0" in await rex.run("map", report="0")
    for person, command, options in ((rex, "referee add", {"reason": "Help"}), (refereed.ada, "campaign referee", {})):
        assert "A bot cannot play or referee" in await person.run(command, user=refereed.add_bot("Robot"), **options)


async def test_reasons_names_and_speeches_stay_plain_text(refereed):
    words = "**loud** `x` @everyone [a](https://example.com) ||s||"
    shown = "\\*\\*loud\\*\\* 'x' @\u200beveryone \\[a\\](https:\u200b//example.com) \\|\\|s\\|\\|"
    rex, odd = refereed.rex, refereed.add_person("__odd__")

    assert "\\_\\_odd\\_\\_" in await rex.rule("add", user=odd.member, reason=words)
    assert shown in refereed.reports[-1]
    speech = await odd.rule("announce", text=words)
    assert shown in speech
    assert "Referee “\\_\\_odd\\_\\_”" in speech
    await rex.rule("whisper", side="us", text=words)
    await refereed.bob.run("appeal", report=1, question=words)
    await rex.run("log", rulings=True)
    await rex.run("status")

    assert not [each for each in refereed.wire.shown if any(raw in each for raw in (*words.split(), "__odd__"))]


async def test_the_rollback_list_is_readable_and_follows_the_campaign_that_one_referees(refereed):
    rex, other = refereed.rex, refereed.add_channel("other-war")
    await refereed.olive.run("campaign new", other)
    await rex.run("campaign join", other, side="us")

    for where in (None, rex.dm):
        assert await rex.suggested_labels("referee rollback", "to", where=where) == [
            "Report 2: July 1812, Britain to deploy",
            "Report 1: July 1812, United States to deploy",
        ]
    assert await rex.suggestions("referee rollback", "to", "britain") == ["2"]
    assert await rex.suggestions("map", "report") == ["3", "2", "1"]
    assert await rex.suggestions("referee result", "winner") == ["us", "britain", "draw", "none"]
    for line in await rex.suggestions("referee edit", "edits", "score US to 2; "):
        assert "Confirm" in (await rex.run("referee edit", edits=line, reason="Trial")).buttons, rex.screen


async def test_a_correction_fixes_the_past_and_keeps_every_face(refereed):
    await refereed.bob.type(ATTACK)
    battle, dice = refereed.reports[-1], await refereed.olive.run("dice")

    await refereed.rex.rule("rollback", to="Report 3: July 1812", fixes="score US to 2", reason="Miscounted")

    assert FACES.findall(refereed.reports[-1].text) == FACES.findall(battle.text) != []
    assert "United States 2" in refereed.reports[-1]
    again = await refereed.olive.run("dice")
    assert again.text.partition("**Rolls")[0] == dice.text.partition("**Rolls")[0], "luck counts each die once"
    assert f"repeats {first_roll(battle)} after a rollback" in again
    assert "repeats" not in dice
    assert "This was rolled back" in await refereed.olive.press("Every die", battle)


async def test_buttons_of_an_abandoned_timeline_are_dead(refereed):
    rex, alice, bob = refereed.rex, refereed.alice, refereed.bob
    draft = await bob.type("move Kingston to Prescott")
    receipt = await bob.type("send")
    await alice.run("campaign offer-draw")
    offer, concession = refereed.reports[-1], await alice.type("concede")

    await rex.rule("rollback", to="3", mode="reopen", reason="Misclick")

    reports = len(refereed.reports)
    assert "did nothing" in await bob.press("Send", draft)
    assert "so they stand" in await bob.press("Take back", receipt)
    assert "no longer stands" in await bob.press("Accept the draw", offer)
    assert "you have not conceded" in await alice.press("Yes, I concede", concession)
    assert len(refereed.reports) == reports


async def test_no_button_for_a_result_that_was_rolled_back_accepts_the_next(refereed):
    rex, bob = refereed.rex, refereed.bob
    won = [await rex.rule("result", winner="britain", reason="Points"), await bob.run("status"), await bob.my_turn()]
    await rex.rule("rollback", to="3", mode="reopen", reason="Miscounted")
    await rex.rule("result", winner="us", reason="Recounted")

    for screen in won:
        assert "no such result" in await bob.press("Accept the result", screen)
    assert not (await rex.press("Accept the result", won[0])).buttons


async def test_fixed_and_void_rolls_are_marked_wherever_they_show(refereed):
    rex, olive = refereed.rex, refereed.olive
    await rex.rule("dice", faces="6 6", reason="Thrown at the table")
    await refereed.bob.type(ATTACK)
    battle = refereed.reports[-1]
    first = first_roll(battle)
    fixed = f"({first}, first 2 set by the referee)"
    assert fixed in battle

    notice = await rex.rule("rollback", to="3", mode="reopen fresh", reason="Wrong block")

    assert f"Dice already seen: {first} to" in notice
    assert "Secrets already seen: Battle of Detroit" in notice
    for screen in (await olive.press("Every die", battle), await olive.run("log")):
        assert fixed in screen
        assert f"Void: {first} to" in screen
    lines = (await olive.run("dice")).text.splitlines()
    assert next(line for line in lines if fixed in line).endswith("~~ void")
    assert "void" not in next(line for line in lines if "(#1)" in line)
    await refereed.bob.type("send")
    assert "Battle of Detroit" in refereed.reports[-1]
    assert f"({first}" not in refereed.reports[-1]


async def test_a_whisper_to_closed_dms_waits_under_my_turn(refereed):
    refereed.alice.close_dms()
    notice = await refereed.rex.rule("whisper", side="us", text="Watch the lake")
    assert notice.pinged == [refereed.alice.id]
    assert "The referee: Watch the lake" in await refereed.alice.press("My turn", notice)
    await refereed.bob.press("My turn", notice)
    await audit(refereed)
