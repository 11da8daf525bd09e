"""A typed message as a list of lines, each an order or a word to the draft itself."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from engine.core.names import COMMA, words

_FENCE = re.compile(r"```(?:[a-z]+(?=\n.*\S))?|\*\*|__|\|\||[`\"“”]")
_BULLET = re.compile(r"^\s*(?:[-*•·–—>]+\s*|\d{1,2}[.)]\s+|/order\s+(?:orders:\s*)?)+")
_AND_SEND = re.compile(
    r"(?:,?\s+(?:and|then|and then|&)|[,.])\s+(send|queue)(?: it)?[.!]*\s*$", re.IGNORECASE | re.MULTILINE
)


class Word(Enum):
    SEND = auto()
    QUEUE = auto()
    UNQUEUE = auto()
    CLEAR = auto()
    UNDO = auto()
    REMOVE = auto()
    SUGGEST = auto()
    SHOW = auto()
    STANDING = auto()
    ORDER = auto()


_WORDS = {
    **dict.fromkeys(("send", "send it", "send orders", "submit", "confirm"), Word.SEND),
    **dict.fromkeys(("queue", "queue it", "send when turn comes"), Word.QUEUE),
    **dict.fromkeys(("unqueue", "dont send", "do not send"), Word.UNQUEUE),
    **dict.fromkeys(("clear", "clear draft", "clear all", "cancel", "start over"), Word.CLEAR),
    **dict.fromkeys(("undo",), Word.UNDO),
    **dict.fromkeys(("suggest", "suggest orders", "suggested deployment"), Word.SUGGEST),
    **dict.fromkeys(("draft", "show", "show draft"), Word.SHOW),
}


@dataclass(frozen=True)
class Line:
    text: str
    word: Word
    numbers: tuple[int, ...] = ()
    """For `remove`: which lines of the draft."""


def read_script(message: str) -> list[Line]:
    """Lines end at a line break or a semicolon. Bullets, numbering, quotes and code fences are dropped."""
    text = _AND_SEND.sub(r"\n\1", _FENCE.sub("", message))
    lines = (_BULLET.sub("", line).strip() for line in re.split(r"[;\r\n]", text))
    return [_classified(line) for line in lines if any(letter.isalnum() for letter in line)]


def _classified(line: str) -> Line:
    first, *rest = words(line) or ("",)
    numbers = [word for word in rest if word not in (COMMA, "and", "line", "lines")]
    if first in ("remove", "delete") and all(word.isascii() and word.isdigit() and len(word) < 4 for word in numbers):
        return Line(line, Word.REMOVE, tuple(map(int, numbers)))
    if first == "standing":
        return Line(line, Word.STANDING)
    return Line(line, _WORDS.get(" ".join((first, *rest)), Word.ORDER))
