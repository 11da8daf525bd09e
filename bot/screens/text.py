"""Markdown, and keeping other people's words from becoming any."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby

from engine.campaigns.clock.wording import MOMENT_FORMAT
from engine.campaigns.outlook import Card, Holder, Outlook, Status
from engine.core.events import Event
from engine.core.prose import counted, listed

FOLD_ABOVE = 6
SHOWN_BEFORE_FOLD = 3
SHOWN_AFTER_FOLD = 2
NO_WIDTH = "\u200b"

_MARKUP = re.compile(r"[\\*_~|`\[\]<>]|^\s*[#-]", re.MULTILINE)
_LABEL = re.compile(r"#(\d+) · ")
_SEALED = re.compile(r"(?P<side>.+): sealed orders are in \(seal (?P<number>\d+), `\w+`\)\.")


def plain(words: str) -> str:
    """Text that shows as it was typed: no formatting, no link and no mention."""
    return (
        _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", words)
        .replace("@", f"@{NO_WIDTH}")
        .replace("://", f":{NO_WIDTH}//")
    )


def prose(words: str) -> str:
    """Text from the engine, in which only `backticks` mean anything: code, or a moment."""
    parts = re.split(r"(`[^`\n]+`)", words)
    return "".join(_in_backticks(part) if index % 2 else plain(part) for index, part in enumerate(parts))


def when(moment: datetime) -> str:
    """Discord shows it in each reader's own zone."""
    seconds = int(moment.timestamp())
    return f"<t:{seconds}:f> (<t:{seconds}:R>)"


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def code(words: str, longest: int = 120) -> str:
    line = " ".join(words.replace("`", "'").split()) or " "
    return f"`{clipped(line, longest)}`"


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def section(title: str, lines: Iterable[str]) -> str | None:
    body = "\n".join(lines)
    return f"**{title}**\n{body}" if body else None


def label(card: Card) -> str:
    """Heads every message about a campaign, and lets a reply to that message find the campaign again."""
    return f"#{card.id} · {card.name}"


def labelled_campaign(text: str) -> int | None:
    return int(found[1]) if (found := _LABEL.match(text)) else None


def who(card: Card, holder: Holder) -> str:
    if holder.users or holder.computer:
        return people(card, holder.users) or "the computer"
    return f"reserved for {people(card, holder.invited)}" if holder.invited else "open seat"


def people(card: Card, users: Iterable[int]) -> str:
    return listed(plain(card.names[user]) for user in users)


def seat_names(card: Card, seats: Sequence[str]) -> str:
    return listed(card.game.seat(seat).name for seat in seats)


def score(outlook: Outlook) -> str:
    scores = outlook.overview.scores
    return " · ".join(f"{seat.emblem} {seat.name} {scores[seat.id]}" for seat in outlook.card.seats)


def waiting(outlook: Outlook) -> str:
    card = outlook.card
    if outlook.result:
        sequel = _provisional(card) if outlook.game is card.game else " The campaign goes on."
        return f"**{plain(outlook.status)}.**{sequel}"
    holders = (card.holders[seat] for seat in outlook.awaited)
    names = listed(f"{holder.seat.name} ({who(card, holder)})" for holder in holders)
    return f"**Next:** {names} {outlook.task}." + (" Play is paused." if card.paused else "")


def at_table(card: Card) -> str | None:
    if card.at_table is None:
        return None
    table = card.tables[card.at_table]
    where = f", in <#{table.thread_id}>" if table.thread_id else ""
    return f"⚔️ {plain(table.title)} is on the table{where}. The campaign waits for it."


def event_lines(events: Sequence[Event], *, fold: bool, mark_private: bool = False) -> list[str]:
    """A line an event, with a gap before each heading. Folding joins seals, and shortens long runs of details."""
    lines: list[str] = []
    for is_detail, run in groupby(
        _with_seals_joined(events) if fold else events, key=lambda event: event.style == "detail"
    ):
        told = [_event_line(event, mark_private) for event in run]
        lines += _folded(told) if fold and is_detail else told
    return lines


def is_seal(event: Event) -> bool:
    """Whether it says only that a seat is ready."""
    return _SEALED.fullmatch(event.text) is not None


def _in_backticks(part: str) -> str:
    with suppress(ValueError):
        return when(datetime.strptime(part, MOMENT_FORMAT).replace(tzinfo=UTC))
    return part


def _with_seals_joined(events: Sequence[Event]) -> Iterator[Event]:
    """Seals of one step that come in together take one line. Their digests are in the full report."""
    for _, grouped in groupby(events, key=lambda event: event.rule):
        for are_seals, run in groupby(grouped, key=is_seal):
            alike = list(run)
            yield from [_joined(alike)] if are_seals and len(alike) > 1 else alike


def _joined(events: Sequence[Event]) -> Event:
    seals = [found for event in events if (found := _SEALED.fullmatch(event.text))]
    sides, numbers = (listed(dict.fromkeys(seal[part] for seal in seals)) for part in ("side", "number"))
    text = f"Sealed orders for `{events[0].rule}` are in from {sides} (seals {numbers})."
    return events[0].model_copy(update={"text": text})


def _provisional(card: Card) -> str:
    if card.status is not Status.PROVISIONAL:
        return ""
    if card.paused or card.final_at is None:
        return " It is provisional until every player accepts it. The clock is stopped for the referee."
    return f" It is provisional until every player accepts it, or until <t:{int(card.final_at.timestamp())}:f>."


def _event_line(event: Event, mark_private: bool) -> str:
    text = ("🔒 " if mark_private and not event.audience.is_public else "") + prose(event.text)
    return f"\n**{text}**" if event.style == "heading" else text


def _folded(lines: list[str]) -> Iterator[str]:
    if len(lines) <= FOLD_ABOVE:
        yield from lines
        return
    yield from lines[:SHOWN_BEFORE_FOLD]
    yield f"*… {counted(len(lines) - SHOWN_BEFORE_FOLD - SHOWN_AFTER_FOLD, 'more line')} under **Every die** …*"
    yield from lines[-SHOWN_AFTER_FOLD:]
