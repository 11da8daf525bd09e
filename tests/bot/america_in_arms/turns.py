"""Getting from one moment of a campaign to another."""

GAME = "america-in-arms"


async def pass_until(club, words):
    """Everyone passes, up to the first new report that has these words."""
    for _ in range(40):
        reports = len(club.reports)
        receipt = await (await club.awaited())[0].type("pass; send")
        assert receipt.title == "Orders sent", receipt
        if found := [report for report in club.reports[reports:] if words in report]:
            return found[0]
    raise AssertionError(f"No report has said {words!r}. The last is\n{club.reports[-1]}")


async def rule(referee, lines):
    preview = await referee.type(f"referee {lines} because it is a test")
    assert preview.title == "Ruling: not made yet", preview
    await referee.press(preview.buttons[0], preview)
