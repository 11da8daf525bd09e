"""Forgiving typing, as it shows in a DM."""


async def test_orders_are_understood_however_they_are_typed(front):
    spellings = {
        "MOVE KINGSTON TO SACKETS HARBOUR": "to Sackett's Harbor",
        "“move kingston -> Sackett’s Harbor”": "to Sackett's Harbor",
        "```\n- Québec - Three Rivers\n\n```": "to Three Rivers",
        "• mov york to anc": "to Ancaster",
    }
    for typed, ending in spellings.items():
        await front.bob.type(typed)
        (line,) = await front.draft(front.bob)
        assert line.endswith(ending)
        await front.bob.type("clear")


async def test_a_typo_keeps_the_good_lines_and_gets_a_button(front):
    answer = await front.bob.type("build at Kingston\nmove York to Ancastre")
    assert "Did you mean `move from York to Ancaster`?" in answer
    assert await front.draft(front.bob) == ["build at Kingston"]

    mended = await front.bob.press("move from York to Ancaster")

    assert mended.message_id == answer.message_id
    assert len(await front.draft(front.bob)) == 2


async def test_two_meanings_get_a_question_and_never_a_guess(front):
    answer = await front.bob.type("move York to Fort")
    assert {"move from York to Fort George", "move from York to Fort Meigs"} <= set(answer.buttons)
    assert not await front.draft(front.bob)


async def test_mending_one_typo_leaves_the_other_on_the_screen(front):
    answer = await front.bob.type("move York to Ancastre\nbuild at Kingstno")
    await front.bob.press("move from York to Ancaster", answer)
    await front.bob.press("build at Kingston", answer)
    assert len(await front.draft(front.bob)) == 2


async def test_a_line_with_many_meanings_does_not_crowd_out_anothers_button(front):
    answer = await front.bob.type("move York to Fort\nmove Kingston to P\nbuild at Kingstno")
    assert "build at Kingston" in answer.buttons


async def test_chatter_and_photos_get_help(front):
    assert "type `help`" in await front.bob.type("thanks, bot")
    assert (await front.bob.send_photo()).title == "How to play"
    assert "You are in no campaign yet" in await front.olive.type("move York to Ancaster")


async def test_a_flood_of_bad_lines_is_answered_in_full_over_several_messages(front):
    seen = len(front.bob.seen)
    await front.bob.type("\n".join(f"move York to Quebec {'.' * number}" for number in range(40)))

    pages = front.bob.seen[seen:]
    assert len(pages) > 1
    assert sum(page.text.count("was not taken") for page in pages) == 40
    assert {page.campaign for page in pages} == {"#1 · Modified 1812"}
    assert [bool(page.buttons) for page in pages] == [*[False] * (len(pages) - 1), True]
