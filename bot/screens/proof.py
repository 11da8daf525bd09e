"""The dice record, the export and the ending."""

from bot.screens.screen import Attachment, Button, Do, Replay, ScoreChart, Screen, Tone
from bot.screens.text import code, paragraphs, prose, score, section
from engine.campaigns.outlook import Card, Report, Status
from engine.campaigns.proof import DiceRecord, Story
from engine.core.dice import Roll
from engine.core.export import Export
from engine.core.luck import Luck
from engine.core.prose import counted, listed
from engine.core.verify import Verdict

ROLLS_A_PAGE = 20


def dice(record: DiceRecord, last: int) -> Screen:
    """The page of rolls that ends with that number."""
    card, last = record.card, min(last, len(record.rolls))
    first = max(last - ROLLS_A_PAGE, 0)
    lucks = (
        section(f"{seat.emblem} {seat.name}: luck", map(_luck, record.luck.get(seat.id, ())))
        for seat in card.game.seats
    )
    proof = [
        *(f"Committed to `{each.chain_end}`" for each in record.commitments),
        f"Salts: {', '.join(map(code, record.salts)) or 'none yet'}",
        *([f"Latest link `{record.latest_link}`"] if record.latest_link else []),
        f"Head of the record `{record.head}`",
        "To check every roll: `/campaign export`, and then `sealed-orders verify` on the file.",
    ]
    rolls = section(
        f"Rolls {first + 1} to {last} of {len(record.rolls)}", (_roll(card, roll) for roll in record.rolls[first:last])
    )
    pages = (("◀ Earlier", first, first > 0), ("Later ▶", last + ROLLS_A_PAGE, last < len(record.rolls)))
    buttons = [Button(word, Do.DICE, str(end)) for word, end, exists in pages if exists]
    return Screen(
        card, "The dice", paragraphs(*lucks, rolls or "No die has been rolled yet.", section("Proof", proof)), buttons
    )


def export(card: Card, exported: Export) -> Screen:
    holds = (
        "It holds the whole campaign, apart from private messages."
        if card.status is Status.FINISHED
        else "It holds only what you may know, **your own secrets included**, so do not pass it on yet."
    )
    file = Attachment(f"campaign-{card.id}.json", exported.model_dump_json().encode())
    return Screen(
        card, "Export", f"{holds} `sealed-orders verify {file.name}` checks its dice and seals.", files=[file]
    )


def finale(report: Report, story: Story) -> Screen:
    outlook = story.outlook
    assert outlook.result
    text = paragraphs(
        "\n".join(prose(event.text) for event in report.events),
        f"**{prose(outlook.result.reason)}.**\n{score(outlook)}",
        section("Secret rulings", (f"Report {number}: {prose(event.text)}" for number, event in story.secret_rulings))
        or "No ruling had a hidden part.",
        "`/map` now shows any report as either side saw it, and `/log` hides nothing.",
    )
    return Screen(
        outlook.card,
        f"Report {report.number}: the whole story",
        text,
        [Button("The dice", Do.DICE), Button("Export", Do.EXPORT), Button("The true map", Do.MAP)],
        [ScoreChart(story.scores), Replay(story.scenes)],
        Tone.DONE,
        footer=f"Dice record {report.ledger_head[:12]}",
        lasting=True,
    )


def describe_verdict(verdict: Verdict) -> str:
    """For an export in which everything holds."""
    checked = (
        counted(verdict.rolls, "public roll"),
        counted(verdict.secret_rolls, "secret roll"),
        counted(verdict.opened_seals, "opened seal"),
    )
    remarks = (
        ("Set by the referee", verdict.fixed_rolls, "roll"),
        ("Void", verdict.void_rolls, "roll"),
        ("Not opened yet", verdict.unopened_seals, "seal"),
    )
    return "\n".join(
        (
            f"All hold: {listed(checked)}.",
            *(f"{remark}: {counted(number, noun)}." for remark, number, noun in remarks if number),
            "A file proves only that it agrees with itself, so compare these with the campaign's channel:",
            *(f"Commitment  {end}" for end in verdict.commitments),
            f"Head        {verdict.head}",
        )
    )


def _luck(luck: Luck) -> str:
    mood = "very " if abs(luck.deviations) >= 2 else ""
    mood = f"{mood}{'lucky' if luck.deviations > 0 else 'unlucky'}" if abs(luck.deviations) >= 1 else "about par"
    return (
        f"{luck.measure}: {luck.got:g} from {counted(luck.dice, 'die', 'dice')}, "
        f"against {luck.expected:.1f} expected ({mood})"
    )


def _roll(card: Card, roll: Roll) -> str:
    who = card.game.seat(roll.seat).name if roll.seat else "referee"
    line = f"{prose(str(roll))} d{roll.sides}, {who}, `{roll.rule}`"
    return f"~~{line}~~ void" if roll.number in card.void_rolls else line
