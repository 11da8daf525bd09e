"""The one loader, for the built-in scenarios and a group's own alike. It finds every fault that it can at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from engine.campaigns.scenarios.bundle import PICTURE_SUFFIXES, WORKBOOK_SUFFIXES, Files
from engine.campaigns.scenarios.complaints import closest
from engine.campaigns.scenarios.pictures import read_backdrop
from engine.campaigns.scenarios.settings import read_settings
from engine.campaigns.scenarios.sheets import Sheet, read_sheet
from engine.campaigns.scenarios.sources import Source, read_source
from engine.campaigns.scenarios.tables import Table, defined, read_table
from engine.campaigns.scenarios.text import decoded, plain
from engine.core.backdrop import Backdrop
from engine.core.cells import PICTURES, Register
from engine.core.game import AnyGame
from engine.core.prose import counted
from engine.core.scenario import SETTINGS, Fault, Scenario, ScenarioError

MOST_ALIKE = 5
"""Faults or notes in one column of one file that are told one by one."""
UNFINISHED = "Once these are mended, I can check how the files fit together."


@dataclass(frozen=True)
class Loaded:
    game: AnyGame
    scenario: Scenario
    source: Source
    notes: tuple[Fault, ...]
    """What was passed over."""


def load(files: Files, key: str, game_id: str = "") -> Loaded:
    """Raises `ScenarioError`. `key` is the short name that the scenario will go by."""
    return _Loading(*read_source(files, game_id)).finish(key)


@dataclass
class _Loading:
    game: AnyGame
    source: Source
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)
    """The files that are missing, or of which nothing could be made."""

    def finish(self, key: str) -> Loaded:
        sheets = list(self._sheets())
        pictures = {name: name for name in self.source.files if name.endswith(PICTURE_SUFFIXES)}
        names = {sheet.file.name: defined(sheet) for sheet in sheets}
        register = Register(names | {PICTURES: pictures}, self.unread)
        tables = {sheet.file.name: read_table(sheet, register) for sheet in sheets}
        self.faults += (fault for sheet in sheets for fault in sheet.faults)
        self.notes += (note for sheet in sheets if sheet.file.name in self.source.files for note in sheet.notes)
        if self.source.faults:
            raise self._refusal(*self.source.faults, is_whole=False)
        settings = read_settings(self.game, self.source, register)
        backdrops = dict(self._backdrops(pictures, register))
        has_rows = all(table.rows or not table.sheet.faults for table in tables.values())
        has_referents = all(tables[file].holds(name) for file, name in register.used if file in tables)
        if self.unread or not (settings.is_whole and has_rows and has_referents):
            raise self._refusal(*settings.faults, is_whole=False)
        texts = {name: table.text for name, table in tables.items()}
        scenario = Scenario(key=key, settings=settings.sections, tables=texts, backdrops=backdrops, **settings.headline)
        faults = [*settings.faults, *self._misfits(scenario, tables, settings.faults)]
        if faults or self.faults:
            raise self._refusal(*faults, is_whole=True)
        return Loaded(self.game, scenario, self.source, tuple(self._arranged(self.notes)))

    def _sheets(self) -> Iterator[Sheet]:
        meant = self._strays()
        for file in self.game.files:
            holder = self.source.holder_of(file.name)
            try:
                if holder and (text := decoded(holder.files[file.name])) is not None:
                    yield read_sheet(file, text)
                elif holder:
                    raise ScenarioError(file.fault("It is not plain text. In your spreadsheet, save it as CSV."))
                elif file.is_required:
                    missing = file.fault("It is missing. Copy it from an export, and change it to suit.")
                    raise ScenarioError(*([] if file.name in meant else [missing]))
            except ScenarioError as error:
                self.faults += error.faults
                self.unread.add(file.name)

    def _strays(self) -> set[str]:
        """Faults the tables that are not the game's, lest one be passed over. Returns what they were meant to be."""
        known, meant = {file.name.removesuffix(".csv"): file.name for file in self.game.files}, set()
        for name in self.source.files:
            stem = name.rpartition(".")[0]
            if name in known.values() or not name.endswith((".csv", *WORKBOOK_SUFFIXES)):
                continue
            like = max((each for each in known if each in stem), key=len, default=None) or closest(stem, known)
            shown, wanted = plain(name)[:80], known.get(like or "")
            if not wanted:
                self.notes.append(Fault(shown, f"It is not a file of {self.game.title}, so I passed over it."))
            elif name.endswith(".csv"):
                self.faults.append(Fault(shown, f"Is this meant to be {wanted}? Give it that name, or remove it."))
            else:
                told = self.notes if wanted in self.source.files else self.faults
                told.append(
                    Fault(shown, f"I read no workbooks. If this is the one that you mean, save it as {wanted}.")
                )
            meant.add(wanted or "")
        return meant

    def _backdrops(self, pictures: Iterable[str], register: Register) -> Iterator[tuple[str, Backdrop]]:
        for name in pictures:
            if (PICTURES, name) not in register.used:
                self.notes.append(Fault(plain(name)[:80], "No setting names this picture, so I passed over it."))
                continue
            try:
                yield name, read_backdrop(name, self.source.files[name])
            except ScenarioError as error:
                self.faults += error.faults
                self.unread.add(name)

    def _misfits(self, scenario: Scenario, tables: dict[str, Table], known: list[Fault]) -> Iterator[Fault]:
        """The game's own checks, less what they say of a stand-in."""

        def has_stand_in(file: str, row: int | None, column: str) -> bool:
            if file in tables:
                return tables[file].has_stand_in(row, column)
            return any(f"{fault.column}.".startswith(f"{column}.") for fault in known)

        for fault in self.game.faults(scenario):
            if not any(has_stand_in(*cell) for cell in ((fault.file, fault.row, fault.column), *fault.rests_on)):
                yield tables[fault.file].relocated(fault) if fault.file in tables else fault

    def _refusal(self, *faults: Fault, is_whole: bool) -> ScenarioError:
        return ScenarioError(*self._arranged([*faults, *self.faults]), *([] if is_whole else [UNFINISHED]))

    def _arranged(self, faults: list[Fault]) -> list[Fault]:
        """By file, row and column, with a long run of the same words told once."""
        alike: dict[Fault, list[Fault]] = {}
        for fault in sorted(set(map(self._placed, faults)), key=_reading_order):
            alike.setdefault(replace(fault, row=None), []).append(fault)
        return sorted((fault for run in alike.values() for fault in _shortened(run)), key=_reading_order)

    def _placed(self, fault: Fault) -> Fault:
        if fault.file == SETTINGS:
            return replace(fault, row=fault.row or self.source.line_of(fault.column))
        holder = self.source.holder_of(fault.file)
        return replace(fault, file=f"{fault.file} (from {holder.name})") if holder and holder.name else fault


def _shortened(run: list[Fault]) -> list[Fault]:
    first, *others = run
    more = f"So too in {counted(len(others), 'more row')}: {', '.join(str(fault.row) for fault in others)}."
    return run if len(run) <= MOST_ALIKE else [replace(first, text=f"{first.text} {more}")]


def _reading_order(fault: Fault) -> tuple[bool, str, int, str, str]:
    return fault.file != SETTINGS, fault.file, fault.row or 0, fault.column, fault.text
