"""Plain text, from a DM or the terminal. It is orders unless it asks to see something."""

from bot.screens.screen import Do

_ALONE = {
    **dict.fromkeys(("help", "?", "hello", "hi"), Do.HELP),
    **dict.fromkeys(("my turn", "turn", "forces"), Do.TURN),
    **dict.fromkeys(("standing", "standing orders"), Do.STANDING),
    **dict.fromkeys(("status", "score"), Do.STATUS),
    "log": Do.LOG,
    "concede": Do.CONCEDE,
    "offer draw": Do.OFFER_DRAW,
}


def interpret(text: str) -> tuple[Do, str]:
    line = text.strip().removeprefix("/").lower()
    first, _, rest = line.partition(" ")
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
