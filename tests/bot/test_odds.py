"""Asking the odds of an attack, before it is in the draft and after."""

import re

ATTACK = "move A, B from Kingston to Sackett's Harbor"
MARCH = "move H from York to Ancaster"


def figure(screen):
    (found,) = re.findall(r"\d+ pips against 1 block at Sackett's Harbor: \d+% to take the town\.", screen.text)
    return found


async def test_a_tried_attack_is_weighed_in_private_and_drafted_only_on_request(front):
    await front.bob.type("build at Kingston")
    posts = len(front.posts)

    trial = await front.bob.run("odds", attack=ATTACK)

    assert (trial.channel_id, trial.reader_id) == (front.channel.id, front.bob.id)
    assert "**I assume**" in trial
    assert "a blind draw from the US pool" in trial
    assert await front.draft(front.bob) == ["build at Kingston"]

    draft = await front.bob.press("Add to my draft")

    assert await front.draft(front.bob) == ["build at Kingston", ATTACK]
    assert figure(draft) == figure(trial)

    explained = await front.bob.press("Explain odds")

    assert figure(explained) == figure(trial)
    assert "Militia add 2 dice" in explained
    assert "Add to my draft" not in explained.buttons
    assert explained.reader_id == front.bob.id
    assert len(front.posts) == posts


async def test_a_trial_is_weighed_together_with_the_draft(front):
    draft = await front.bob.type(ATTACK)

    stronger = await front.bob.type("odds move C to Sackett's Harbor")
    same = await front.bob.type("odds build at Kingston")

    assert int(re.findall(r"(\d+) pips against", stronger.text)[0]) > int(figure(draft).split()[0])
    assert "leave the odds in your draft as they are" in same
    assert await front.draft(front.bob) == [ATTACK]


async def test_a_refused_line_says_why_and_an_unclear_one_asks(front):
    refused = await front.bob.run("odds", attack="move York to Quebec")

    assert "I cannot weigh `move York to Quebec`" in refused
    assert "(Rule `force-march`)" in refused
    assert "Add to my draft" not in refused.buttons

    unclear = await front.bob.run("odds", attack="move A, B to Sa")
    (meant,) = (label for label in unclear.buttons if "Sackett's Harbor" in label)

    assert figure(await front.bob.press(meant))
    assert not await front.draft(front.bob)


async def test_with_no_attack_there_is_nothing_to_weigh(front):
    assert "no attack to weigh in your draft" in await front.bob.run("odds")
    assert "no attack to weigh in those orders" in await front.bob.run("odds", attack=MARCH)

    draft = await front.bob.press("Add to my draft")

    assert "Explain odds" not in draft.buttons
    assert "🎲" not in draft


async def test_every_line_of_a_typed_trial_stays_out_of_the_draft(front):
    answer = await front.bob.type("odds Kingston to Sacketts Harbor; sail Kingston to Lake Ontario\nsend")
    assert (answer.title, answer.text.count("🎲")) == ("Odds", 1)
    assert (await front.draft(front.bob), await front.awaited()) == ([], [front.bob])
