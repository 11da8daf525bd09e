"""The dice record and the export."""

from bot.screens.screen import Attachment, Button, Do, Screen
from bot.screens.text import code, paragraphs, prose, section
from engine.campaigns.outlook import Card, Status
from engine.campaigns.proof import DiceRecord
from engine.core.dice import Roll
from engine.core.export import Export
from engine.core.luck import Luck
from engine.core.prose import counted

ROLLS_A_PAGE = 20


def dice(record: DiceRecord, last: int) -> Screen:
    """The page of rolls that ends with that number."""
    card, last = record.card, min(last, len(record.rolls))
    first = max(last - ROLLS_A_PAGE, 0)
    lucks = (
        section(f"{seat.emblem} {seat.name}: luck", map(_luck, record.luck.get(seat.id, ()))) for seat in card.seats
    )
    proof = [
        *(f"Committed to `{each.chain_end}`" for each in record.commitments),
        f"Salts: {', '.join(map(code, record.salts)) or 'none yet'}",
        *([f"Latest link `{record.latest_link}`"] if record.latest_link else []),
        f"Head of the record `{record.head}`",
        "To check every roll: `/campaign export`, and then `sealed-orders verify` on the file.",
    ]
    rolls = section(
        f"Rolls {first + 1} to {last} of {len(record.rolls)}",
        (_roll(record, roll) for roll in record.rolls[first:last]),
    )
    pages = (("◀ Earlier", first, first > 0), ("Later ▶", last + ROLLS_A_PAGE, last < len(record.rolls)))
    buttons = [Button(word, Do.DICE, str(end)) for word, end, exists in pages if exists]
    return Screen(
        card, "The dice", paragraphs(*lucks, rolls or "No die has been rolled yet.", section("Proof", proof)), buttons
    )


def export(card: Card, exported: Export) -> Screen:
    file = Attachment(f"campaign-{card.id}.json", exported.model_dump_json().encode())
    check = f"`sealed-orders verify {file.name}` checks its dice and seals."
    return Screen(card, "Export", paragraphs(_contents(card, exported), check), files=[file])


def _contents(card: Card, exported: Export) -> str:
    if card.status is Status.FINISHED:
        return "It holds the whole campaign, apart from private messages."
    if any(each.given or not all(event.audience.is_public for event in each.events) for each in exported.reports):
        return "It holds **the secrets that you know**, so do not pass it on until the result is final."
    return "It holds only what is public."


def _luck(luck: Luck) -> str:
    mood = "very " if abs(luck.deviations) >= 2 else ""
    mood = f"{mood}{'lucky' if luck.deviations > 0 else 'unlucky'}" if abs(luck.deviations) >= 1 else "about par"
    return (
        f"{luck.measure}: {luck.got:g} from {counted(luck.dice, 'die', 'dice')}, "
        f"against {luck.expected:.1f} expected ({mood})"
    )


def _roll(record: DiceRecord, roll: Roll) -> str:
    card, original = record.card, _original(record, roll)
    who = f" {card.game.seat(roll.seat).name}," if roll.seat else ""
    line = f"{prose(str(roll))} d{roll.sides},{who} `{roll.rule}`"
    line += f", repeats #{original.number} after a rollback" if original else ""
    return f"~~{line}~~ void" if roll.number in card.void_rolls else line


def _original(record: DiceRecord, roll: Roll) -> Roll | None:
    """A roll that comes up again gets a new number, and would otherwise look like a suspicious coincidence."""
    void = record.card.void_rolls
    earlier = (each for each in record.rolls if each.number < roll.number and each.key == roll.key)
    repeated = (each for each in earlier if (each.number in void) == (roll.number in void))
    return next((each for each in repeated if each.faces == roll.faces), None)
