"""Plain text, from a DM or the terminal. It is orders unless it asks to see something."""

import re

from bot.actions.refereeing import ruling_argument
from bot.actions.timekeeping import away_argument
from bot.screens.screen import Do
from engine.campaigns.outlook import Ruling

_BECAUSE = re.compile(r"\bbecause\b", re.IGNORECASE)
_APPEAL = re.compile(r"/?appeal\b\s*(?:(?:report )?#?([0-9]{1,6})\b[:,]?)?\s*(.*)", re.IGNORECASE | re.DOTALL)
_DISPATCH = re.compile(r"/?dispatch(?: to)? ([^:\n]*):?(.*)", re.IGNORECASE | re.DOTALL)
_ODDS = re.compile(r"/?odds\b[:?]?\s*(.*)", re.IGNORECASE | re.DOTALL)
_ALONE = {
    **dict.fromkeys(("help", "?", "hello", "hi"), Do.HELP),
    **dict.fromkeys(("my turn", "turn", "forces"), Do.TURN),
    **dict.fromkeys(("standing", "standing orders"), Do.STANDING),
    **dict.fromkeys(("status", "score"), Do.STATUS),
    **dict.fromkeys(("treasury", "sheet", "builds"), Do.SHEET),
    **dict.fromkeys(("back", "i am back", "i'm back"), Do.BACK),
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
    if line.split()[:1] in (["referee"], ["referee:"]) and line not in _ALONE:
        return _for_referee(text.strip().removeprefix("/")[len("referee") :].lstrip(": \n"))
    if found := _APPEAL.fullmatch(text.strip()):
        return Do.APPEAL, f"{found[1] or 0} {found[2]}"
    if found := _DISPATCH.fullmatch(text.strip()):
        return Do.DISPATCH, f"{found[1]}\n{found[2]}"
    if found := _ODDS.fullmatch(text.strip()):
        return Do.ODDS, found[1]
    is_one_line = "\n" not in line and ";" not in line
    return (is_one_line and _command(line)) or (Do.ORDER, text)


def _command(line: str) -> tuple[Do, str] | None:
    if line.rstrip(".!") in _ALONE:
        return _ALONE[line.rstrip(".!")], ""
    first, _, rest = line.partition(" ")
    if first in ("log", "report") and rest.isascii() and rest.isdigit() and len(rest) < 7:
        return Do.REPORT, rest
    return {
        "map": (Do.MAP, rest),
        "rule": (Do.RULE, f" {rest}"),
        "rules": (Do.RULE, f" {rest}"),
        "extend": (Do.EXTEND, rest.removeprefix("by ")),
        "away": (Do.AWAY, away_argument(rest)),
    }.get(first)


def _for_referee(text: str) -> tuple[Do, str]:
    """`help`; `view`, perhaps with a side; or else a ruling's lines, and then `because` and the reason."""
    verb, _, side = text.partition(" ")
    if text.lower() in ("", "help"):
        return Do.RULE, " referee"
    if verb.lower() == "view":
        return Do.LOOK, side
    lines, *reason = [text] if verb.lower() in ("announce", "whisper") else _BECAUSE.split(text, maxsplit=1)
    return Do.RULING, ruling_argument(Ruling(text=lines, reason="".join(reason).strip()))
