"""A typed message as a list of lines, each an order or a word to the draft itself."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from engine.core.names import COMMA, words

_LANGUAGES = "text|txt|plain|plaintext|md|markdown|ini|yaml|yml|css|diff|fix|ansi|bash|sh|py|python|js"
"""Any other word after a code fence may be an order, and must not be dropped in silence."""
_MARKUP = re.compile(rf"```(?:(?:{_LANGUAGES})(?=\s*\n))?|~~.+?~~|\*\*|__|\|\||[`\"“”]", re.IGNORECASE)
_BULLET = re.compile(r"^\s*(?:[-+*•·–—>]+\s*|\(?\d{1,2}[.)](?!\d)\s*|/order\s+(?:orders:\s*)?)+")
_AND_SEND = re.compile(r"(?:(?:^|,?\s)(?:and|then|and then|&)|[,.])\s+(send|queue)(?: it)?[.!]*\s*$", re.IGNORECASE)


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
    """Lines end at a line break or a semicolon. Bullets, numbering, markup and struck-out text are dropped."""
    typed = (_BULLET.sub("", line) for line in re.split(r"[;\r\n]", _MARKUP.sub("", message)))
    lines = (part.strip() for line in typed for part in _AND_SEND.split(line))
    return [_classified(line) for line in lines if any(letter.isalnum() for letter in line)]


def _classified(line: str) -> Line:
    """A question, such as `send?`, is never a word to the draft."""
    first, *rest = words(line) or ("",)
    if first == "standing":
        return Line(line, Word.STANDING)
    if "?" in line:
        return Line(line, Word.ORDER)
    numbers = [word for word in rest if word not in (COMMA, "and", "line", "lines")]
    if first in ("remove", "delete") and all(word.isascii() and word.isdigit() and len(word) < 4 for word in numbers):
        return Line(line, Word.REMOVE, tuple(map(int, numbers)))
    return Line(line, _WORDS.get(" ".join((first, *rest)), Word.ORDER))
