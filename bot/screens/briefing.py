"""A seat's private briefing."""

from dataclasses import replace

from bot.screens import maps
from bot.screens.clock import own_deadline
from bot.screens.drafts import alterations, draft_section, order_controls
from bot.screens.housing import trouble
from bot.screens.reports import acceptance, log_entry, message_line
from bot.screens.screen import MY_TURN, Button, Do, Screen, Tone
from bot.screens.standing import standing_lines
from bot.screens.text import code, paragraphs, plain, prose, score, section, waiting
from engine.campaigns.outlook import Briefing, Stamp
from engine.core.edits import REFEREE
from engine.core.menus import available, example
from engine.core.prose import listed

MOST_STANDING_LINES = 9


def briefing(brief: Briefing) -> Screen:
    card, desk, outlook = brief.card, brief.desk, brief.outlook
    seat = card.game.seat(desk.seat)
    over = outlook.result is not None
    introduce = brief.is_first and not over
    text = paragraphs(
        section("Your goal", [prose(brief.game.goal(desk.view))]) if introduce else None,
        trouble(card),
        section("Recent turns", [paragraphs(*(log_entry(report, card) for report in brief.recent))]),
        _news(brief),
        section("Your decision", [prose(desk.decision.prompt(desk.view))]) if brief.can_send else waiting(outlook),
        own_deadline(brief),
        None if over else draft_section(brief) or _how_to_answer(brief),
        alterations(brief),
        section("Your forces", (f"• {prose(line)}" for line in brief.game.forces(desk.view))),
        _standing_orders(brief) if introduce else None,
        score(outlook),
    )
    title = f"{seat.emblem} {seat.name}, {outlook.overview.date}" + (": your turn" if brief.is_awaited else "")
    controls = acceptance(card) if over else [*order_controls(brief), *_other_pages(brief)]
    tone = Tone.CALL if brief.is_awaited else Tone.PLAIN
    return Screen(card, title, text, controls, maps.with_draft(brief), tone, lasting=True, delivers=brief)


def sheet(brief: Briefing) -> Screen:
    lines = brief.game.sheet(brief.desk.view)
    text = "\n".join(map(prose, lines)) or "This game has no treasury. **My turn** shows your forces."
    return Screen(brief.card, f"Treasury and builds, {brief.outlook.overview.date}", text, [MY_TURN])


def news(brief: Briefing) -> Screen:
    """The unread news alone."""
    return Screen(brief.card, "News", _news(brief) or "", lasting=True, delivers=replace(brief, is_first=False))


def _other_pages(brief: Briefing) -> list[Button]:
    moment = Stamp(brief.stamp.prompt)
    others = (holder.seat for holder in brief.card.held_by(brief.reader) if holder.seat.id != brief.desk.seat)
    return [
        *([Button("Treasury", Do.SHEET, stamp=moment)] if brief.game.sheet(brief.desk.view) else []),
        Button("Standing orders", Do.STANDING, stamp=moment),
        *(Button(f"Switch to {seat.name}", Do.ORDER, f"as {seat.id}") for seat in others),
    ]


def _news(brief: Briefing) -> str | None:
    messages = (message_line(brief.card, message) for message in brief.messages)
    lines = (f"{'⚖️ ' if event.rule == REFEREE else ''}{prose(event.text)}" for event in brief.news)
    return section("For your eyes only", [*lines, *messages])


def _standing_orders(brief: Briefing) -> str | None:
    """Too many to read at a glance are only named, unless somebody has changed them."""
    game, title = brief.game, "Standing orders answer the small questions for you"
    orders = game.standing_orders(brief.desk.view)
    if len(orders) > MOST_STANDING_LINES:
        keys = listed(code(order.key) for order in orders)
        changed = standing_lines(game, brief.desk, changed_only=True)
        return section(title, [*changed, f"They cover {keys}. Read or change them with `/standing`."])
    return section(title, [*standing_lines(game, brief.desk), "Change them with `/standing`."])


def _how_to_answer(brief: Briefing) -> str:
    desk = brief.desk
    orders = (example(desk, kind) for kind in available(desk))
    sample = next((f", such as {code(desk.write(order))}" for order in orders if order), "")
    opening = (
        "Use the buttons, or type an order"
        if brief.is_awaited
        else f"You can draft ahead {plain(desk.decision.task)}. Type an order"
    )
    return f"{opening}{sample}, with `/order` or in a DM."
