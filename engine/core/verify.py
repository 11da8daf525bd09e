"""Checks the dice and seals of an exported campaign. It knows no game, so no change of rules can upset it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.core.audit import Audit, TamperingError
from engine.core.dice import Roll
from engine.core.entries import Committed, Content, Entry, Opened, Published, Rolled, Sealed, Voided, entry_hash
from engine.core.quotations import Originals


@dataclass(frozen=True)
class Verdict:
    """With a problem, the other fields say only what the file claims."""

    problem: str | None
    commitments: tuple[str, ...] = ()
    """The end of each chain, to compare with the channel."""
    head: str = ""
    rolls: int = 0
    secret_rolls: int = 0
    opened_seals: int = 0
    unopened_seals: int = 0
    fixed_rolls: int = 0
    void_rolls: int = 0


class _DiceOnly(BaseModel):
    """A part of an export, less whatever is not about dice."""

    model_config = ConfigDict(extra="ignore", frozen=True)


class _Event(_DiceOnly):
    text: str
    rolls: tuple[Roll, ...] = ()


class _Chapter(_DiceOnly):
    report: int
    events: tuple[_Event, ...]


class _Export(_DiceOnly):
    format: Literal[1]
    campaign: str
    ledger: tuple[Entry, ...] = Field(min_length=1)
    head: str
    rolls: tuple[Roll, ...]
    secret_rolls: tuple[Rolled, ...] = ()
    reports: tuple[_Chapter, ...]

    @property
    def contents(self) -> list[Content]:
        return [entry.content for entry in self.ledger]


def verify(text: str | bytes) -> Verdict:
    """Never raises, whatever the text holds."""
    try:
        export = _Export.model_validate_json(_as_utf8(text), strict=True)
    except UnicodeError:
        return Verdict("This is not a campaign's export: it is not text.")
    except ValidationError as error:
        return Verdict(f"This is not a campaign's export: {_flaw(error)}.")
    return _verdict(export, _fault_in_ledger(export) or _fault_in_copies(export))


def _as_utf8(text: str | bytes) -> bytes:
    """Windows tools add a byte order mark, or save as UTF-16."""
    decoded = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
    return decoded.removeprefix("\N{BYTE ORDER MARK}").encode()


def _flaw(error: ValidationError) -> str:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"]))
    if first["type"] == "json_invalid":
        return "it is not JSON, or it is cut short"
    if not where:
        return "it is not a JSON object"
    if first["type"] == "missing":
        return f"it has no `{where}`"
    return f"`{where}` is not as expected ({first['msg']})"


def _fault_in_ledger(export: _Export) -> str | None:
    """A broken hash shows where a ledger was edited and the audit shows how, so the audit goes on past one."""
    audit = Audit(export.campaign, export.contents, export.secret_rolls)
    previous, broken = export.campaign, None
    try:
        for place, entry in enumerate(export.ledger, start=1):
            audit.read(entry.content)
            if not broken and entry.hash != entry_hash(previous, entry.content):
                broken = f"The ledger's hashes break at entry {place}, {_name(export.contents[:place])}."
            previous = entry.hash
        audit.close()
    except TamperingError as fault:
        return f"{broken} {fault}" if broken else str(fault)
    if broken:
        return f"{broken} {_fault_in_copies(export) or 'It was changed or moved, or the one before was dropped.'}"
    if export.head != previous:
        return "The head is not the last entry's hash: it was changed, or the end of the ledger was dropped."
    return None


def _name(contents: Sequence[Content]) -> str:
    """What a player would call the last of these."""
    match contents[-1]:
        case Rolled(roll=roll):
            return f"roll {roll.number}"
        case Published():
            return f"link {sum(isinstance(content, Published) for content in contents)}"
        case Sealed(number=number):
            return f"seal {number}"
        case Opened(number=number):
            return f"the opening of seal {number}"
    return f"of the kind `{contents[-1].kind}`"


def _fault_in_copies(export: _Export) -> str | None:
    originals = Originals(export.contents, export.secret_rolls)
    try:
        originals.check_list(export.rolls)
        for chapter in export.reports:
            for event in chapter.events:
                originals.check_event(chapter.report, event.text, event.rolls)
    except TamperingError as fault:
        return str(fault)
    return None


def _verdict(export: _Export, problem: str | None) -> Verdict:
    contents = export.contents
    rolls = [content.roll for content in contents if isinstance(content, Rolled)]
    seals = {content.number for content in contents if isinstance(content, Sealed)}
    opened = {content.number for content in contents if isinstance(content, Opened)}
    return Verdict(
        problem=problem,
        commitments=tuple(content.chain_end for content in contents if isinstance(content, Committed)),
        head=export.head,
        rolls=len(rolls),
        secret_rolls=len(export.secret_rolls),
        opened_seals=len(opened),
        unopened_seals=len(seals - opened),
        fixed_rolls=sum(roll.fixed > 0 for roll in rolls),
        void_rolls=len({number for content in contents if isinstance(content, Voided) for number in content.numbers}),
    )
