"""A draft read back, and the receipt once it is sent."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from bot.screens.maps import of_draft
from bot.screens.screen import MY_TURN, Button, Control, Do, Menu, Screen, Tone
from bot.screens.text import code, paragraphs, people, prose, section
from engine.campaigns.drafting import Problem
from engine.campaigns.orders import Outcome, Receipt
from engine.campaigns.outlook import Briefing, Stamp
from engine.core.desk import Desk
from engine.core.menus import available
from engine.core.names import Choice
from engine.core.orders import Syntax, Values

MOST_ANSWER_BUTTONS = 5
MOST_SHORTCUTS = 3
MOST_ORDER_BUTTONS = 8


def menu_argument(verb: str, values: Values) -> str:
    return json.dumps([verb, values], separators=(",", ":"))


def read_back(outcome: Outcome, preface: str | None = None) -> Screen:
    briefing, desk = outcome.briefing, outcome.briefing.desk
    text = paragraphs(
        preface,
        f"**Nothing was sent.** {prose(outcome.held_back)}" if outcome.held_back else None,
        *map(problem_text, outcome.problems),
        *(f"✅ {prose(note)}" for note in outcome.notes),
        draft_section(briefing, repeat_obstacle=not outcome.held_back) or _emptiness(briefing),
        alterations(briefing),
    )
    buttons = answer_buttons(briefing, outcome.problems)
    title = "Draft: queued for your next turn" if briefing.queued else "Draft: not sent yet" if desk.draft else "Draft"
    tone = Tone.WARNING if outcome.problems or outcome.held_back else Tone.CALL
    maps = of_draft(briefing) if desk.draft else []
    # Mending one refused line must not wipe the others off the screen.
    lasting = len(outcome.problems) > 1
    return Screen(
        briefing.card, titled(briefing, title), text, [*buttons, *order_controls(briefing)], maps, tone, lasting=lasting
    )


def receipt(sent: Receipt, outcome: Outcome) -> Screen:
    card = outcome.briefing.card
    fate = "carried out" if sent.is_resolved else "sealed until everyone has sent theirs"
    text = paragraphs(
        *(f"✅ {prose(note)}" for note in outcome.notes),
        "\n".join(map(code, sent.lines)),
        f"Received and {fate}. Report {sent.report} follows in <#{card.venue_id}>.",
    )
    take_back = [Button("Take back", Do.TAKE_BACK, str(sent.report))] if sent.can_take_back else []
    return Screen(
        card, titled(outcome.briefing, "Orders sent"), text, [MY_TURN, *take_back], tone=Tone.DONE, lasting=True
    )


def titled(briefing: Briefing, title: str) -> str:
    """Someone with several seats is always told which one is meant."""
    return f"{briefing.holder.seat.name} · {title}" if len(briefing.card.held_by(briefing.reader)) > 1 else title


def alterations(briefing: Briefing) -> str | None:
    """Who changed what, once that is anyone but the reader."""
    if all(each.user_id == briefing.reader for each in briefing.alterations):
        return None
    lines = (
        f"• {people(briefing.card, [each.user_id])} {verb} {prose('; '.join(parts))}"
        for each in briefing.alterations
        for verb, parts in (("removed", each.removed), ("gave", each.added))
        if parts
    )
    return section("Who changed what", lines)


def draft_section(briefing: Briefing, repeat_obstacle: bool = True) -> str | None:
    desk = briefing.desk
    if not desk.draft:
        return None
    legal, verdicts = desk.legal_part(), desk.verdicts()
    obstacle = desk.obstacle()
    remarks = [
        *(f"🎲 {each.headline}" for each in briefing.game.odds(legal)),
        *desk.decision.remarks(legal),
        *([obstacle.text] if obstacle and repeat_obstacle and not any(verdicts) else []),
    ]
    return paragraphs(section("Your draft", draft_lines(desk)), "\n".join(map(prose, remarks)), _state(briefing))


def draft_lines(desk: Desk[Any]) -> Iterator[str]:
    legal = desk.legal_part()
    for number, (order, verdict) in enumerate(zip(desk.draft, desk.verdicts(), strict=True), start=1):
        if verdict:
            line = code(desk.write(order))
            yield f"{number}. ⚠️ {line} is no longer legal. {prose(verdict.text)} {_cite(verdict.rule)}"
        else:
            yield f"{number}. {prose(order.read_back(legal).text)}"


def order_controls(briefing: Briefing) -> list[Control]:
    """Everything needed to build, change and send a draft without typing."""
    desk, moment = briefing.desk, Stamp(briefing.stamp.prompt)
    legal = desk.legal_part()
    shortcuts = dict.fromkeys(
        (shortcut.label, menu_argument(shortcut.verb, shortcut.values))
        for order in legal.draft
        if (shortcut := order.read_back(legal).shortcut)
    )
    covered = {json.loads(argument)[0] for _, argument in shortcuts} if len(shortcuts) <= MOST_SHORTCUTS else set()
    controls: list[Control] = [
        *_dispatch_buttons(briefing),
        *(Button(label, Do.MENU, argument, moment) for label, argument in list(shortcuts)[:MOST_SHORTCUTS]),
        *_ways_to_add([kind.syntax for kind in available(desk) if kind.syntax.verb not in covered], moment),
        Button("Type orders", Do.TYPE, stamp=moment),
    ]
    if not desk.draft:
        tone = Tone.DONE if desk.decision.sealed else Tone.PLAIN
        return [*controls, Button(desk.decision.suggestion, Do.ORDER, "suggest", briefing.stamp, tone)]
    if briefing.game.odds(legal):
        controls.append(Button("Explain odds", Do.ODDS, stamp=moment))
    controls.append(Button("Clear", Do.ORDER, "clear", briefing.stamp, Tone.WARNING))
    if len(desk.draft) > 1:
        lines = [
            Choice(str(number), f"{number}. {desk.write(order)}") for number, order in enumerate(desk.draft, start=1)
        ]
        controls.append(Menu("Remove a line", Do.ORDER, lines, "remove", briefing.stamp))
    return controls


def _ways_to_add(kinds: Sequence[Syntax[Any]], moment: Stamp) -> list[Control]:
    """A button for each kind of order or, if they would fill a phone's screen, one menu.

    Beside a menu, the first kind keeps its button, and so does any that is complete in one press.
    """
    if len(kinds) <= MOST_ORDER_BUTTONS:
        return [Button(kind.title, Do.MENU, menu_argument(kind.verb, {}), moment) for kind in kinds]
    quick = [kinds[0], *(kind for kind in kinds[1:] if not kind.fields)]
    menu = Menu("Add an order", Do.MENU, [Choice(kind.verb, kind.title) for kind in kinds], stamp=moment)
    return [*_ways_to_add(quick[:MOST_SHORTCUTS], moment), menu]


def _dispatch_buttons(briefing: Briefing) -> Iterator[Button]:
    if briefing.queued:
        yield Button("Do not send by itself", Do.ORDER, "unqueue", briefing.stamp)
    elif briefing.desk.obstacle() is None:
        word, label = ("send", "Send") if briefing.can_send else ("queue", "Send when my turn comes")
        yield Button(label, Do.ORDER, word, briefing.stamp, Tone.DONE)


def _state(briefing: Briefing) -> str:
    if briefing.queued:
        return "**Not sent yet.** It goes by itself when your turn comes, if all of it is still legal then."
    if briefing.card.paused:
        return "**Not sent.** The referee has paused play, so nothing can be sent for now."
    if not briefing.is_awaited:
        return "**Not sent.** It is not your turn, so this is a draft for your next one. I will check it again then."
    return "**Not sent yet.**" + ("" if briefing.desk.obstacle() else " Press **Send**, or give the order `send`.")


def _emptiness(briefing: Briefing) -> str:
    return "Your draft is empty." + ("" if briefing.is_awaited else " It is not your turn, but you can draft ahead.")


def answer_buttons(briefing: Briefing, problems: Sequence[Problem]) -> list[Button]:
    """Every line's likeliest meaning comes before any line's second."""
    ranks = zip_longest(*(problem.answers for problem in problems))
    answers = list(dict.fromkeys(answer for rank in ranks for answer in rank if answer))[:MOST_ANSWER_BUTTONS]
    return [Button(answer, Do.ORDER, answer, Stamp(briefing.stamp.prompt), Tone.CALL) for answer in answers]


def problem_text(problem: Problem) -> str:
    return f"⚠️ {code(problem.line)} was not taken.\n{prose(problem.text)} {_cite(problem.rule)}".rstrip()


def _cite(rule: str | None) -> str:
    return f"(Rule `{rule}`)" if rule else ""
