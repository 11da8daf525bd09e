"""What to say about a line that is not clearly one order."""

import re
from collections.abc import Sequence

from engine.core.desk import Desk
from engine.core.menus import Question, available, example, next_step
from engine.core.names import Choice, Words, words
from engine.core.orders import Order, Values, View
from engine.core.prose import listed
from engine.core.reader import Reading
from engine.core.steps import Decision

MOST_ANSWERS = 5
MOST_CHOICES = 15
LONGEST_QUOTATION = 60

_SPLIT_ORDINAL = re.compile(r"(?<=\d) (?=(?:st|nd|rd|th)\b)")


class UnclearError(Exception):
    """A line was not understood. `answers` are whole lines that it may have meant."""

    def __init__(self, text: str, answers: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.text = text
        self.answers = tuple(answers)


def did_you_mean(desk: Desk[View], orders: Sequence[Order[View]], preface: str = "") -> UnclearError:
    """The legal meanings come first. A long list is cut down to them."""
    legal = list(filter(desk.accepts, orders))
    likeliest = legal if legal and len(orders) >= MOST_ANSWERS else dict.fromkeys([*legal, *orders])
    answers = [desk.write(order) for order in likeliest][:MOST_ANSWERS]
    return UnclearError(f"{preface}Did you mean {_quoted(answers)}?", answers)


def several(desk: Desk[View], orders: Sequence[Order[View]]) -> UnclearError:
    lines, how_many = "; ".join(map(desk.write, orders)), "several" if orders[2:] else "two"
    return UnclearError(
        f"That looks like {how_many} orders, which need a line each or `;`. Did you mean `{lines}`?", [lines]
    )


def for_another_time(desk: Desk[View], steps: Sequence[type[object]], line: str) -> UnclearError | None:
    """For a line that begins with a verb which only another of the game's decisions takes."""
    verb = "".join(words(line)[:1])
    if any(verb in (kind.syntax.verb, *kind.syntax.aliases) for kind in desk.decision.orders):
        return None
    decisions = (step for step in steps if issubclass(step, Decision))
    owners = [
        each for each in decisions if any(verb in (kind.syntax.verb, *kind.syntax.aliases) for kind in each.orders)
    ]
    if not owners:
        return None
    task = max(owners, key=lambda decision: len(decision.orders)).task
    return UnclearError(f"`{verb}` is for when you are asked {task}, and was not saved. {not_an_order(desk).text}")


def not_an_order(desk: Desk[View]) -> UnclearError:
    kinds = available(desk) or desk.decision.orders
    beginning = _addressees(desk, kinds[0]) or _quoted([kind.syntax.verb for kind in kinds])
    return UnclearError(f"That is not an order that you can give now. Begin with {beginning}, or type `help`.")


def _addressees(desk: Desk[View], kind: type[Order[View]]) -> str:
    """For an order that begins with a name: whom it can be given to, and how."""
    step = next_step(desk, kind, {}) if kind.syntax.addressed else None
    if not isinstance(step, Question) or step.field is not kind.syntax.written_fields[0]:
        return ""
    order = example(desk, kind)
    return f"who is ordered ({_one_of(step.offer.choices)}), as in `{desk.write(order)}`" if order else ""


def no_verb(desk: Desk[View]) -> UnclearError:
    verbs = [kind.syntax.verb for kind in available(desk) or desk.decision.orders if kind.syntax.addressed]
    return UnclearError(f"Say what they are to do. After the name comes {_quoted(verbs)}.")


def unfinished(desk: Desk[View], reading: Reading[View]) -> UnclearError:
    preface = "That order is not complete. "
    step = next_step(desk, reading.kind, reading.values)
    if isinstance(step, Order):
        return did_you_mean(desk, [step], preface)
    return UnclearError(preface + _way_on(desk, reading))


def out_of_range(desk: Desk[View], reading: Reading[View]) -> UnclearError:
    return UnclearError(f"A number in that order is out of range. {_model(desk, reading)}")


def unknown_words(desk: Desk[View], reading: Reading[View], rest: Words) -> UnclearError:
    quotation = _SPLIT_ORDINAL.sub("", " ".join(rest))[:LONGEST_QUOTATION]
    return UnclearError(f"I could not make out `{quotation}`. {_way_on(desk, reading)}")


def _way_on(desk: Desk[View], reading: Reading[View]) -> str:
    return " ".join(filter(None, (_question(desk, reading), _model(desk, reading))))


def _question(desk: Desk[View], reading: Reading[View]) -> str:
    """Asks for what is missing, with the legal answers if the menus would ask the same next."""
    if not reading.missing:
        return ""
    step = next_step(desk, reading.kind, reading.values)
    if isinstance(step, Question) and (step.field in reading.missing or not reading.filled):
        return f"{step.field.question} {_one_of(step.offer.choices)}."
    return reading.missing[0].question


def _one_of(choices: Sequence[Choice]) -> str:
    labels = [choice.label for choice in choices]
    if len(labels) > MOST_CHOICES:
        labels[MOST_CHOICES - 1 :] = [f"one of {len(labels) - MOST_CHOICES + 1} others"]
    return listed(labels, "or")


def _model(desk: Desk[View], reading: Reading[View]) -> str:
    """An order of the same kind, and to the same addressee if they can take one."""
    kind = reading.kind
    addressee = _addressee(reading)
    order = example(desk, kind, addressee) if addressee else None
    order = order or example(desk, kind) or example(desk.holding(()), kind)
    return f"Write it like `{desk.write(order)}`." if order else f"See the rule `{kind.syntax.rule}`."


def _addressee(reading: Reading[View]) -> Values:
    syntax = reading.kind.syntax
    names = [field.name for field in syntax.written_fields[:1] if syntax.addressed]
    return {name: ids for name, ids in reading.values.items() if name in names}


def _quoted(lines: Sequence[str]) -> str:
    return listed((f"`{line}`" for line in lines), "or")
