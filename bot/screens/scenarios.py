"""A server's own scenarios: the verdict on an upload, the list, and exports."""

from collections.abc import Sequence

from bot.examiner import Examined
from bot.screens.screen import Attachment, Screen, Tone
from bot.screens.text import paragraphs, plain, prose, section
from engine.campaigns.library import GAMES
from engine.campaigns.scenarios.shelf import Shelved
from engine.core.prose import counted
from engine.core.scenario import Fault, ScenarioError

MOST_SHOWN = 12
HOW = (
    "Unzip it, and change `scenario.toml` in a text editor and the CSV files in a spreadsheet; `guide.md` explains "
    "them. Give it a `title` of your own, zip the folder again, and send that with `/scenario upload`."
)
SECRET = (
    "Its set-up holds secrets, so only you can open a campaign of it, or export it. "
    "To lift that, upload it again with `shared`."
)


def accepted(entry: Shelved, replaced: bool, examined: Examined) -> Screen:
    fate = "has replaced your earlier one. Campaigns of that one go on as they were" if replaced else "is accepted"
    text = paragraphs(
        f"**{plain(entry.title)}**, for {GAMES[entry.game].title}, {fate}. "
        f"Play it with `/campaign new scenario:{entry.key}`.",
        SECRET if entry.secret else None,
        section("Trial games", (f"• {prose(outcome)}" for outcome in examined.outcomes)),
        section("Passed over", _listing(examined.notes)),
        "Below is its first turn, as the channel would see it.",
    )
    return Screen(None, "Scenario accepted", text, maps=list(examined.maps.values()), tone=Tone.DONE)


def refused(error: ScenarioError) -> Screen:
    """A long list comes as a file too, to work through beside the spreadsheet."""
    text = paragraphs("\n".join(_listing(error.faults)), "Nothing was kept. Mend it, and upload it again.")
    files = [Attachment("problems.txt", str(error).encode("utf-8-sig"))] if len(error.faults) > MOST_SHOWN else []
    return Screen(None, "Scenario not accepted", text, tone=Tone.WARNING, files=files)


def shelf(entries: Sequence[Shelved]) -> Screen:
    lines = (
        f"• **{plain(entry.title)}** (`{entry.key}`): {GAMES[entry.game].title}, from {plain(entry.owner_name)}"
        + (", with a secret set-up" if entry.secret else "")
        for entry in entries
    )
    text = "\n".join(lines) or "There is none yet. To make one, begin with `/scenario export`."
    return Screen(None, "This server's scenarios", text)


def export(key: str, archive: bytes) -> Screen:
    return Screen(None, "A scenario to change", HOW, files=[Attachment(f"{key}.zip", archive)])


def deleted(entry: Shelved, archive: bytes | None) -> Screen:
    text = f"**{plain(entry.title)}** is deleted. Campaigns of it go on as they were."
    if archive is None:
        return Screen(None, "", text, tone=Tone.DONE)
    files = [Attachment(f"{entry.key}.zip", archive)]
    return Screen(None, "", f"{text} To bring it back, upload this file.", tone=Tone.DONE, files=files)


def _listing(faults: Sequence[Fault]) -> list[str]:
    more = [f"*… and {counted(len(faults) - MOST_SHOWN, 'more line')}.*"] if len(faults) > MOST_SHOWN else []
    return [*(f"• {prose(str(fault))}" for fault in faults[:MOST_SHOWN]), *more]
