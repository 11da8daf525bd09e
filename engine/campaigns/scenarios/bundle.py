"""A scenario's files, gathered from a folder or a zip within the limits. Nothing is ever unpacked to disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from engine.campaigns.scenarios import limits
from engine.campaigns.scenarios.limits import megabytes
from engine.core.prose import listed, quoted
from engine.core.scenario import SETTINGS, ScenarioError

Files = Mapping[str, bytes]
"""By name, in lower case, with `.csv` for every kind of table."""

GUIDE = "guide.md"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
NOT_A_ZIP = "That is not a zip file, or it is damaged. Zip the scenario's folder again."

_LITTER = re.compile(r"__macosx|\.[^.].*|~\$.*|thumbs\.db|desktop\.ini", re.IGNORECASE)
_TABLE_SUFFIX = re.compile(r"(\.(csv|tsv|txt))+$")
_PROSE = re.compile(r"(read-?me|licen[cs]e|notes?)\b.*")


@dataclass(frozen=True)
class _Entry:
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


def from_path(path: Path) -> Files:
    """A folder, its `scenario.toml`, or a zip."""
    if not path.exists():
        raise ScenarioError(f"There is nothing at {path}. Give a scenario's folder, or a zip of it.")
    if path.is_file() and _tidy_name(path.name) != SETTINGS:
        require_small(path.stat().st_size)
        return from_upload(path.name, path.read_bytes())
    files = (file for file in (path if path.is_dir() else path.parent).iterdir() if file.is_file())
    return _gathered(_Entry(PurePosixPath(file.name), file.stat().st_size, file.read_bytes) for file in files)


def from_upload(name: str, data: bytes) -> Files:
    """A zip or, for a few house rules on top of a built-in scenario, a `.toml` file alone."""
    if name.lower().removesuffix(".txt").endswith(".toml"):
        return _gathered([_Entry(PurePosixPath(SETTINGS), len(data), lambda: data)])
    return from_zip(data)


def from_zip(data: bytes) -> Files:
    require_small(len(data))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            return _gathered(_Entry(_inside(each), each.file_size, partial(_unpack, archive, each)) for each in members)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise ScenarioError(NOT_A_ZIP) from None


def zipped(files: Files, folder: str) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{folder}/{name}", content)
    return data.getvalue()


def require_small(size: int) -> None:
    if size > limits.UPLOAD_BYTES:
        raise ScenarioError(
            f"A zip may be {megabytes(limits.UPLOAD_BYTES)} at most. Save its map as a JPEG, or make that smaller."
        )


def _inside(member: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", member.filename):
        raise ScenarioError(f"The zip's {quoted(member.filename, 80)} leads out of it. Zip only the scenario's folder.")
    return path


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Deflate is the one method that stops at the size which the member claims, whatever it really holds."""
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ScenarioError("The zip has a password, or is packed in an unusual way. Make an ordinary zip.")
    with archive.open(member) as content:
        return content.read(member.file_size + 1)


def _gathered(found: Iterable[_Entry]) -> Files:
    """The files beside `scenario.toml`, however deep that lies."""
    entries = [entry for entry in found if not any(map(_LITTER.fullmatch, entry.path.parts))]
    if len(entries) > limits.FILES:
        raise ScenarioError(f"There are more than {limits.FILES} files. Keep only the scenario in its folder.")
    folders = sorted({entry.path.parent for entry in entries if _tidy_name(entry.path.name) == SETTINGS})
    if not folders:
        raise ScenarioError(f"There is no {SETTINGS}. Start from an export, and keep all its files together.")
    if len(folders) > 1:
        places = listed(quoted(str(folder), 60) for folder in folders[:5])
        raise ScenarioError(f"There is a {SETTINGS} in each of {places}. Zip one scenario at a time.")
    wanted = [entry for entry in entries if entry.path.parent == folders[0] and _is_wanted(entry.path.name)]
    if sum(entry.size for entry in wanted) > limits.UNPACKED_BYTES:
        raise ScenarioError(f"The files come to more than {megabytes(limits.UNPACKED_BYTES)}. Make the map smaller.")
    files: dict[str, bytes] = {}
    for entry in sorted(wanted, key=lambda entry: entry.path):
        name = _tidy_name(entry.path.name)
        if name in files:
            raise ScenarioError(f"Two files would both be {quoted(name, 80)}. Remove the one that you do not mean.")
        if entry.size > limits.TEXT_BYTES and not name.endswith((*PICTURE_SUFFIXES, *WORKBOOK_SUFFIXES)):
            raise ScenarioError(f"{quoted(name, 80)} is over {megabytes(limits.TEXT_BYTES)}. Remove its unused rows.")
        files[name] = entry.read()
    return files


def _is_wanted(name: str) -> bool:
    tidy = _tidy_name(name)
    return not _PROSE.fullmatch(tidy) and tidy.endswith(
        (SETTINGS, GUIDE, ".csv", *PICTURE_SUFFIXES, *WORKBOOK_SUFFIXES)
    )


def _tidy_name(name: str) -> str:
    """Notepad adds `.txt` to a name, and Excel saves a table with tabs under that."""
    lower = name.strip().lower()
    return SETTINGS if lower.removesuffix(".txt") == SETTINGS else _TABLE_SUFFIX.sub(".csv", lower)
