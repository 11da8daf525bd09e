"""Text as editors and spreadsheets save it, and as they would misread it."""

import json
import re
import unicodedata

GUARD = "'"

_FORMULA_OR_DATE = re.compile(r"'*(?:[=@].*|[-+](?![0-9]+(?:[.,][0-9]+)?$).*|[0-9]{1,2}[-/][0-9]{1,2})", re.DOTALL)


def encoding_of(data: bytes) -> str:
    """Whatever is sound as Unicode is that. A statistical guess would take some UTF-8 for Windows-1252."""
    unicode = json.detect_encoding(data)
    try:
        data.decode(unicode)
    except UnicodeError:
        return "cp1252"
    return unicode


def decoded(data: bytes) -> str | None:
    """With every line end as a line feed. None if it is not text."""
    text = data.decode(encoding_of(data), errors="replace")
    if "\0" in text or "\ufffd" in text:
        return None
    return re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")


def plain(text: str) -> str:
    """On one line, with nothing invisible, and with no backtick, which alone means something in a report."""
    spaced = " ".join(unicodedata.normalize("NFC", text).replace("`", "'").split())
    return spaced if spaced.isprintable() else " ".join("".join(filter(str.isprintable, spaced)).split())


def guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking `=1+1` or `-14 -30` for a formula, and `1-2` for a date."""
    return GUARD + cell if _FORMULA_OR_DATE.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix(GUARD) if _FORMULA_OR_DATE.fullmatch(cell) else cell
