"""How each of a referee's acts is typed."""

import re
from collections.abc import Callable

from engine.campaigns.choosing import choose, choose_seat
from engine.campaigns.clock.reading import read_length, read_pace, read_policy
from engine.campaigns.library import rulebook
from engine.campaigns.referee.acts import (
    Act,
    Declare,
    EditLine,
    Extend,
    FixDice,
    Force,
    GiveOrder,
    Pause,
    Reseat,
    Rollback,
    Say,
    SetClock,
    Settle,
)
from engine.campaigns.requests import DeniedError
from engine.core.game import AnyGame
from engine.core.names import Choice, words
from engine.core.position import Result

MOST_FIXED_FACES = 100

EXAMPLES = {
    "rollback": "rollback to 12",
    "order": "order britain: pass",
    "force": "force",
    "settle": "settle by dice",
    "dice": "dice 6 3 1 for britain",
    "announce": "announce No game next week",
    "whisper": "whisper britain: Check your supply",
    "pause": "pause",
    "resume": "resume",
    "result": "result draw",
    "seat": "seat britain: vacate",
    "extend": "extend britain by 2 days",
}

_SPEECH = r"(?:announce|whisper)(?=[\s:]).*"
_LINE = re.compile(rf"{_SPEECH}|[^;\s][^;]*", re.IGNORECASE)


def read_acts(game: AnyGame, text: str) -> list[Act]:
    """Lines end at a line break or a semicolon, except that what is said runs on to the line break."""
    return [_read_act(game, line.strip()) for row in text.splitlines() for line in _LINE.findall(row)]


def _read_act(game: AnyGame, line: str) -> Act:
    verb, *rest = re.split(r"[\s:]+", line, maxsplit=1)
    read = _READERS.get(verb.lower())
    return read(game, "".join(rest)) if read else EditLine(line)


def _misread(verb: str) -> DeniedError:
    return DeniedError(f"I cannot read that `{verb}` line. Write it like `{EXAMPLES[verb]}`.")


def _rollback(_: AnyGame, rest: str) -> Act:
    found = re.fullmatch(
        r"(?:to )?(?:report )?([0-9]{1,6})( reopen)?( (?:with )?fresh(?: dice)?)?",
        " ".join(words(rest.replace(",", " "))),
    )
    if not found:
        raise _misread("rollback")
    if found[3] and not found[2]:
        raise DeniedError(
            "A correction never gets new dice. For fresh dice, reopen the decisions: `rollback to 12 reopen fresh`."
        )
    return Rollback(int(found[1]), bool(found[2]), bool(found[3]))


def _addressed(game: AnyGame, verb: str, rest: str) -> tuple[str, str]:
    side, _, text = rest.partition(":")
    if not text.strip():
        raise _misread(verb)
    return choose_seat(game.seats, side.strip().removeprefix("for ").removeprefix("to ")).id, text.strip()


def _dice(game: AnyGame, rest: str) -> Act:
    if rest.lower() in ("cancel", "none"):
        return FixDice(())
    found = re.fullmatch(r"([0-9]{1,5}(?:[ ,]+[0-9]{1,5})*)(?: for (.+?))?(?: in (.+))?", rest, re.IGNORECASE)
    faces = [int(face) for face in re.findall(r"[0-9]+", found[1])] if found else []
    if not found or len(faces) > MOST_FIXED_FACES or min(faces) < 1:
        raise _misread("dice")
    rules = [Choice(rule.key, rule.key, (rule.title,)) for rule in rulebook(game.id).rules.values()]
    seat = choose_seat(game.seats, found[2]).id if found[2] else None
    return FixDice(tuple(faces), seat, choose(found[3], rules, "a rule's key").id if found[3] else None)


def _settle(_: AnyGame, rest: str) -> Act:
    if not rest:
        raise _misread("settle")
    return Settle(rest)


def _announce(_: AnyGame, rest: str) -> Act:
    if not rest:
        raise _misread("announce")
    return Say(rest)


def _whisper(game: AnyGame, rest: str) -> Act:
    seat, text = _addressed(game, "whisper", rest)
    return Say(text, seat)


def _result(game: AnyGame, rest: str) -> Act:
    if words(rest) == ("draw",):
        return Declare(Result(winners=(), reason="The referee declares a draw"))
    if words(rest) == ("none",):
        return Declare(Result(winners=(), reason="The referee calls the campaign off"))
    if not rest:
        raise _misread("result")
    named = {choose_seat(game.seats, name) for name in re.split(r",? and |,", re.sub(r"(?i) wins?$", "", rest))}
    winners = [seat for seat in game.seats if seat in named]
    names = " and ".join(seat.name for seat in winners)
    return Declare(
        Result(winners=tuple(seat.id for seat in winners), reason=f"The referee gives the victory to {names}")
    )


def _seat(game: AnyGame, rest: str) -> Act:
    seat, text = _addressed(game, "seat", rest)
    for how in ("assign", "reserve", "vacate", "computer"):
        if words(text) == (how,):
            return Reseat(how, seat)
    raise _misread("seat")


def _extend(game: AnyGame, rest: str) -> Act:
    found = re.fullmatch(r"(?:(.+?):? )??by (.+)|([^0-9]+?):? ([0-9].*)|(.+)", rest, re.IGNORECASE)
    if not found:
        raise _misread("extend")
    side, length = found[1] or found[3], found[2] or found[4] or found[5]
    return Extend(read_length(length, "An extension"), choose_seat(game.seats, side).id if side else None)


def _alone(verb: str, act: Act) -> Callable[[AnyGame, str], Act]:
    def read(_: AnyGame, rest: str) -> Act:
        if rest:
            raise _misread(verb)
        return act

    return read


_READERS: dict[str, Callable[[AnyGame, str], Act]] = {
    "rollback": _rollback,
    "order": lambda game, rest: GiveOrder(*_addressed(game, "order", rest)),
    "force": _alone("force", Force()),
    "settle": _settle,
    "dice": _dice,
    "announce": _announce,
    "whisper": _whisper,
    "pause": _alone("pause", Pause(paused=True)),
    "resume": _alone("resume", Pause(paused=False)),
    "result": _result,
    "seat": _seat,
    "extend": _extend,
    "pace": lambda _, rest: SetClock("pace", read_pace(rest)),
    "grace": lambda _, rest: SetClock("grace", read_length(rest, "The grace")),
    "policy": lambda _, rest: SetClock("policy", read_policy(rest)),
}
