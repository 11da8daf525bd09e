"""A table as a spreadsheet saved it: finding its separator, its headings and its rows."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.complaints import closest
from engine.campaigns.scenarios.text import plain, unguarded
from engine.core.cells import slug
from engine.core.contents import CsvFile
from engine.core.prose import listed, quoted
from engine.core.scenario import Fault, ScenarioError
from engine.core.table_top import column_letters

SEPARATORS = ",;\t"
MOST_TITLE_ROWS = 30

Cells = dict[str, str]
"""The filled cells of one row, by heading."""


@dataclass
class Sheet:
    file: CsvFile[Any]
    heading_row: int
    columns: dict[str, int]
    """Where each known heading stands, from zero."""
    rows: dict[int, Cells] = field(default_factory=dict)
    """By the number that a spreadsheet shows."""
    titles: dict[int, Cells] = field(default_factory=dict)
    """The rows above the headings."""
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)

    def fault(self, row: int | None, heading: str, text: str) -> Fault:
        column = f"{column_letters(self.columns[heading])} ({heading})" if heading in self.columns else heading
        return Fault(self.file.name, text, row, column)


def read_sheet(file: CsvFile[Any], text: str) -> Sheet:
    """Raises `ScenarioError` if the rows cannot be told apart at all."""
    separator, heading_row = _find_headings(file, text)
    records = dict(_records(file, text, separator))
    headings = records.pop(heading_row)
    if any(headings[limits.COLUMNS :]):
        raise ScenarioError(file.fault(f"It has more than {limits.COLUMNS} columns. Remove those that are not used."))
    sheet = Sheet(file, heading_row, {})
    _read_headings(sheet, headings)
    for number, record in records.items():
        cells = {heading: record[at] for heading, at in sheet.columns.items() if at < len(record) and record[at]}
        if number < heading_row:
            sheet.titles[number] = cells
        elif any(record[len(headings) :]):
            advice = (
                f"If a value holds {'a tab' if separator.isspace() else f'`{separator}`'}, put it in quotation marks."
            )
            sheet.faults.append(sheet.fault(number, "", f"It has more cells than there are headings. {advice}"))
        elif cells and record != headings and not _is_remark(record):
            sheet.rows[number] = cells
    if len(sheet.rows) > file.most:
        raise ScenarioError(file.fault(f"It has {len(sheet.rows)} rows, and the most is {file.most}. Remove some."))
    return sheet


def written(headings: Collection[str], rows: Iterable[Mapping[str, str]], separator: str = ",", end: str = "\n") -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(headings), delimiter=separator, lineterminator=end)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _find_headings(file: CsvFile[Any], text: str) -> tuple[str, int]:
    """The separator and the row that give the most known headings."""
    lines = [line[: limits.CELL_LETTERS] for line in islice(text.split("\n"), MOST_TITLE_ROWS)]
    known, separator = max(
        ((_known(file, line.split(separator)), separator) for separator in SEPARATORS for line in lines),
        key=lambda found: found[0],
    )
    for number, record in islice(_records(file, text, separator), MOST_TITLE_ROWS) if known else ():
        if _known(file, record) == known:
            return separator, number
    needed = [f"`{heading}`" for heading, is_required in file.columns.items() if is_required]
    advice = f"Put a row with {listed(needed)} above the others, one to a column, as in an export."
    raise ScenarioError(file.fault(f"I cannot find its headings. {advice}"))


def _known(file: CsvFile[Any], record: Sequence[str]) -> int:
    return len(file.columns.keys() & set(map(_heading, record[: limits.COLUMNS])))


def _records(file: CsvFile[Any], text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    snug = re.sub(rf'" +(?={separator}|$)', '"', text, flags=re.MULTILINE)
    number = 0
    try:
        reader = csv.reader(io.StringIO(snug), delimiter=separator, skipinitialspace=True, strict=True)
        for number, record in enumerate(reader, start=1):
            yield number, [unguarded(plain(cell)) for cell in record]
    except csv.Error:
        advice = 'Close it at the end of its cell, or remove it. Inside a quoted cell, write one as `""`.'
        raise ScenarioError(Fault(file.name, f"A quotation mark is out of place. {advice}", number + 1)) from None


def _read_headings(sheet: Sheet, headings: Sequence[str]) -> None:
    """A column that is not ours is passed over, unless its heading looks like a slip for one that is missing."""
    file, names = sheet.file, list(map(_heading, headings))
    missing = [heading for heading in file.columns if heading not in names]
    for at, (name, heading) in enumerate(zip(names, headings, strict=True)):
        meant = closest(name, missing) if name and name not in file.columns else None
        if name in sheet.columns:
            text = f"There are two columns headed `{name}`. Remove or rename one."
            sheet.faults.append(Fault(file.name, text, sheet.heading_row, column_letters(at)))
        elif name in file.columns:
            sheet.columns[name] = at
        elif meant:
            text = f"Is {quoted(heading, 40)} meant to be `{meant}`? Correct it or, if it is your own, rename it."
            sheet.faults.append(Fault(file.name, text, sheet.heading_row, column_letters(at)))
            sheet.columns[meant] = at
            missing.remove(meant)
        elif name:
            text = f"{quoted(heading, 40)} is not a column of this file, so I passed over it."
            sheet.notes.append(Fault(file.name, text, column=column_letters(at)))


def _heading(cell: str) -> str:
    return slug(cell[:80]).replace("-", "_")


def _is_remark(record: Sequence[str]) -> bool:
    first, *rest = record
    return first.startswith("#") and (first[1:2] in ("", " ", "#") or not any(rest))
