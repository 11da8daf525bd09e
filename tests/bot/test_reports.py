"""What the channel is told."""

import io
import re

import pytest
from PIL import Image

from bot.chat.posts import pages
from engine.campaigns import lookups
from engine.core.dice import Roll

ATTACK = "move Kingston to Sackett's Harbor; send"
MISSES = 30
"""So many rolls hit nothing, to draw a battle out."""
ROUND = re.compile(r"^Round (\d+)\.", re.MULTILINE)


async def test_a_turn_gets_one_report_with_its_moves_dice_losses_score_and_who_is_next(front):
    posts = len(front.posts)
    await front.bob.type(ATTACK)

    (report,) = front.posts[posts:]
    assert "Britain moves 4 blocks from Kingston to Sackett's Harbor." in report
    assert re.search(r"Round 1\. Britain `[1-6 ]+` \(#\d+\): .*hits?\. US `[1-6 ]+` \(#\d+\) \+ militia", report.text)
    assert re.search(r"US: \d+ pips? lost", report.text)
    assert re.search(r"United States \d+ · 🔴 Britain \d+\n\*\*Next:\*\* United States \(Alice\) to move", report.text)
    assert report.buttons == ["My turn", "Every die"]
    assert not report.pinged


async def test_a_roll_shows_its_modifier_and_result(front):
    assert re.search(r"Britain `\d` \(#\d+\) \+1 = \d", front.reports[-1].text)


async def test_a_report_has_the_map_with_all_blocks_face_down_and_a_close_up_of_the_fighting(front):
    front.studio.is_real = True
    await front.bob.type(ATTACK)

    report = front.reports[-1]
    whole, close_up = front.maps(report)
    assert {counter.symbol for stack in whole.scene.stacks for counter in stack.counters} == {"hidden"}
    assert {"sacketts-harbor", "kingston"} <= set(close_up.around)
    wide, narrow = (Image.open(io.BytesIO(upload.data)) for upload in report.uploads)
    assert (wide.format, narrow.format) == ("JPEG", "JPEG")
    assert narrow.width <= wide.width / 2


async def test_a_long_battle_is_summarised_with_every_die_a_click_away(front, monkeypatch):
    hits = Roll.at_least
    monkeypatch.setattr(Roll, "at_least", lambda roll, face: hits(roll, face) if roll.number > MISSES else 0)
    await front.alice.type("standing retreat never")
    await front.bob.type("move Fort George to Buffalo; retreat never at Buffalo; send")
    report = front.reports[-1]
    assert "more lines under **Every die**" in report

    full = await front.olive.press("Every die", report)

    rounds = [int(number) for number in ROUND.findall(full.text)]
    assert rounds == list(range(1, len(rounds) + 1))
    assert len(rounds) > len(ROUND.findall(report.text))
    (stored,) = await lookups.reports(front.service, 1, len(front.reports), len(front.reports))
    assert all(f"(#{roll.number})" in full for event in stored.events for roll in event.rolls)


async def test_a_map_that_cannot_be_drawn_does_not_keep_the_report_back(front, monkeypatch):
    monkeypatch.setattr(front.studio, "draw", None)
    with front.expecting_errors():
        await front.bob.type(ATTACK)
    assert "Battle of Sackett's Harbor" in front.reports[-1]
    assert "The map could not be drawn" in front.reports[-1]


@pytest.mark.parametrize("separator", ["\n\n", "\n", " ", ""])
def test_a_long_text_is_split_with_nothing_cut_off(separator):
    words = [f"w{number:04}" for number in range(3000)]
    parts = list(pages(separator.join(words)))
    assert max(map(len, parts)) <= 4096
    assert separator.join(parts) == separator.join(words)
