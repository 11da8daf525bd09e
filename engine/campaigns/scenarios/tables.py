"""Checking the rows of one CSV file."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.complaints import complaint, likeliest
from engine.campaigns.scenarios.mending import Snag, mended, snags
from engine.campaigns.scenarios.sheets import Cells, Sheet, written
from engine.core.cells import UNKNOWN, Register, slug
from engine.core.contents import FIRST_ROW
from engine.core.prose import listed, quoted
from engine.core.scenario import Fault

ID, NAME = "id", "name"


@dataclass
class Table:
    """A sheet's sound rows. A cell at fault has a stand-in if one fits, so that the checks which follow can be made."""

    sheet: Sheet
    rows: dict[int, Cells] = field(default_factory=dict)
    patched: set[tuple[int, str]] = field(default_factory=set)

    @property
    def text(self) -> str:
        used = {heading for cells in self.rows.values() for heading in cells}
        return written([ID] * (ID in used - self.sheet.columns.keys()) + list(self.sheet.columns), self.rows.values())

    def holds(self, key: str) -> bool:
        """Whether it has kept the row that other files know by this key."""
        return any(cells.get(self.sheet.file.key[0]) == key for cells in self.rows.values())

    def has_stand_in(self, row: int | None, column: str) -> bool:
        """The row is numbered as the game sees it."""
        return (self._as_given(row), column) in self.patched

    def relocated(self, fault: Fault) -> Fault:
        """A game's fault, by the row and the column of the file as it was given."""
        return self.sheet.fault(self._as_given(fault.row), fault.column, fault.text)

    def _as_given(self, row: int | None) -> int | None:
        return row and list(self.rows)[row - FIRST_ROW]


def defined(sheet: Sheet) -> dict[str, str]:
    """The keys by which other files can refer to its rows, each with its name."""
    if len(sheet.file.key) != 1:
        return {}
    (key,) = sheet.file.key
    rows = (mended(sheet.file.model, _with_id(sheet, cells))[0] for cells in sheet.rows.values())
    return {cells[key]: cells.get(NAME) or cells[key] for cells in rows if key in cells}


def read_table(sheet: Sheet, register: Register) -> Table:
    """What is wrong is added to the sheet's faults."""
    file, table = sheet.file, Table(sheet)
    given = sheet.columns.keys() | ({ID} if _has_ids_from_names(sheet) else set())
    if lacking := [f"`{heading}`" for heading, required in file.columns.items() if required and heading not in given]:
        sheet.faults.append(sheet.fault(sheet.heading_row, "", f"There is no column {listed(lacking, 'or')}. Add it."))
    sheet.faults += _rows_above_the_headings(sheet, register)
    read = {number: mended(file.model, _with_id(sheet, cells), register) for number, cells in sheet.rows.items()}
    sound = next((cells for cells, found in read.values() if not found), {})
    for number, (cells, found) in read.items():
        if file.advisory and (gone := [snag.error["input"] for snag in found if snag.error["type"] == UNKNOWN]):
            sheet.notes.append(sheet.fault(number, "", f"{quoted(str(gone[0]), 60)} is gone, so I passed over it."))
            continue
        sheet.faults += _cell_faults(sheet, number, cells, found)
        patches = {str(snag.path[0]): _stand_in(snag, sound) for snag in found if snag.path}
        cells = {heading: cell for heading, cell in (cells | patches).items() if cell}
        if not (found and snags(file.model, cells, register)):
            table.rows[number] = cells
            table.patched |= {(number, heading) for heading in patches}
    sheet.faults += _drop_repeats(table)
    return table


def _has_ids_from_names(sheet: Sheet) -> bool:
    return sheet.file.key == (ID,) and NAME in sheet.columns


def _with_id(sheet: Sheet, cells: Cells) -> Cells:
    """A row that has a name needs no id."""
    return {ID: slug(cells[NAME][:80])} | cells if _has_ids_from_names(sheet) and NAME in cells else cells


def _rows_above_the_headings(sheet: Sheet, register: Register) -> Iterator[Fault]:
    """Sorting a sheet can carry its headings down among its rows."""
    for number, cells in sheet.titles.items():
        if len(cells) > 1 and not mended(sheet.file.model, _with_id(sheet, cells), register)[1]:
            yield sheet.fault(number, "", f"It stands above the headings, in row {sheet.heading_row}. Move it below.")


def _cell_faults(sheet: Sheet, number: int, cells: Cells, found: list[Snag]) -> Iterator[Fault]:
    for heading in (heading for heading, cell in cells.items() if len(cell) > limits.CELL_LETTERS):
        yield sheet.fault(number, heading, f"It is too long. Use {limits.CELL_LETTERS:,} letters at most.")
    for snag in found:
        heading = str(snag.path[0]) if snag.path else ""
        if not snag.is_missing:
            yield sheet.fault(number, heading, complaint(cells.get(heading, cells), snag.error))
        elif heading in sheet.columns:
            yield sheet.fault(number, heading, "It is empty. Fill it in, or remove the row.")


def _stand_in(snag: Snag, sound: Cells) -> str | None:
    if snag.error["type"] == UNKNOWN:
        return likeliest(snag.error["ctx"]["value"], snag.error["ctx"]["known"])
    return sound.get(str(snag.path[0]))


def _drop_repeats(table: Table) -> list[Fault]:
    sheet, key = table.sheet, table.sheet.file.key
    first: dict[tuple[object, ...], int] = {}
    faults = []
    for number, cells in list(table.rows.items()) if key else ():
        row = sheet.file.model.model_validate(cells).model_dump(by_alias=True)
        if (earlier := first.setdefault(tuple(row[heading] for heading in key), number)) != number:
            del table.rows[number]
            if not any((each, heading) in table.patched for each in (number, earlier) for heading in key):
                shown = [heading if heading in sheet.columns else NAME for heading in key]
                text = f"Row {earlier} has the same {listed(shown)}. Change one, or remove it."
                faults.append(sheet.fault(number, shown[0], text))
    return faults
