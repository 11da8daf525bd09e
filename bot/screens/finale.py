"""The ending, once the fog has lifted."""

from itertools import groupby

from bot.screens.screen import Button, Do, Replay, ScoreChart, Screen, Tone
from bot.screens.text import paragraphs, prose, score, section
from engine.campaigns.outlook import Report
from engine.campaigns.proof import Story


def finale(report: Report, story: Story) -> Screen:
    outlook = story.outlook
    assert outlook.result
    text = paragraphs(
        "\n".join(prose(event.text) for event in report.events),
        f"**{prose(outlook.result.sentence)}**\n{score(outlook)}",
        _secret_rulings(story) or "No ruling had a hidden part.",
        "`/map` now shows any report as either side saw it, and `/log` hides nothing.",
    )
    return Screen(
        outlook.card,
        f"Report {report.number}: the whole story",
        text,
        [Button("The dice", Do.DICE), Button("Export", Do.EXPORT), Button("The true map", Do.MAP)],
        [ScoreChart(story.scores), *map(Replay, story.films)],
        Tone.DONE,
        footer=f"Dice record {report.ledger_head[:12]}",
        lasting=True,
    )


def _secret_rulings(story: Story) -> str:
    sections = (
        section(f"Kept secret in the ruling of report {number}", (prose(event.text) for _, event in lines))
        for number, lines in groupby(story.secret_rulings, key=lambda line: line[0])
    )
    return paragraphs(*sections)
