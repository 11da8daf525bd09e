"""Plain text, from a DM or the terminal. It is orders unless it asks to see something."""

import re

from bot.actions.refereeing import ruling_argument
from bot.screens.screen import Do
from engine.campaigns.outlook import Ruling

_BECAUSE = re.compile(r"\bbecause\b", re.IGNORECASE)
_APPEAL = re.compile(r"/?appeal\b\s*(?:(?:report )?#?([0-9]{1,6})\b[:,]?)?\s*(.*)", re.IGNORECASE | re.DOTALL)
_ALONE = {
    **dict.fromkeys(("help", "?", "hello", "hi"), Do.HELP),
    **dict.fromkeys(("my turn", "turn", "forces"), Do.TURN),
    **dict.fromkeys(("standing", "standing orders"), Do.STANDING),
    **dict.fromkeys(("status", "score"), Do.STATUS),
    **dict.fromkeys(("treasury", "sheet", "builds"), Do.SHEET),
    "log": Do.LOG,
    "concede": Do.CONCEDE,
    "offer draw": Do.OFFER_DRAW,
    "accept": Do.ACCEPT,
    "take back": Do.TAKE_BACK,
    "dice": Do.DICE,
    "export": Do.EXPORT,
    **dict.fromkeys(("rulings", "log rulings"), Do.RULINGS),
    "referee appeals": Do.APPEALS,
}


def interpret(text: str) -> tuple[Do, str]:
    line = text.strip().removeprefix("/").lower()
    first, _, rest = line.partition(" ")
    if line.split()[:1] in (["referee"], ["referee:"]) and line not in _ALONE:
        return _for_referee(text.strip().removeprefix("/")[len("referee") :].lstrip(": \n"))
    if found := _APPEAL.fullmatch(text.strip()):
        return Do.APPEAL, f"{found[1] or 0} {found[2]}"
    if "\n" in line or ";" in line:
        return Do.ORDER, text
    if line.rstrip(".!") in _ALONE:
        return _ALONE[line.rstrip(".!")], ""
    if first == "map":
        return Do.MAP, rest
    if first in ("rule", "rules"):
        return Do.RULE, f" {rest}"
    if first in ("log", "report") and rest.isascii() and rest.isdigit() and len(rest) < 7:
        return Do.REPORT, rest
    return Do.ORDER, text


def _for_referee(text: str) -> tuple[Do, str]:
    """`help`; `view`, perhaps with a side; or else a ruling's lines, and then `because` and the reason."""
    verb, _, side = text.partition(" ")
    if text.lower() in ("", "help"):
        return Do.RULE, " referee"
    if verb.lower() == "view":
        return Do.LOOK, side
    lines, *reason = [text] if verb.lower() in ("announce", "whisper") else _BECAUSE.split(text, maxsplit=1)
    return Do.RULING, ruling_argument(Ruling(text=lines, reason="".join(reason).strip()))
