"""A seat's private briefing."""

from bot.screens.drafts import draft_section, order_controls
from bot.screens.reports import acceptance
from bot.screens.screen import MY_TURN, Button, Do, Map, Screen, Tone
from bot.screens.standing import standing_lines
from bot.screens.text import code, paragraphs, plain, prose, score, section, waiting
from engine.campaigns.outlook import Briefing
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
        section("Your goal", [prose(card.game.goal(desk.view))]) if introduce else None,
        _news(brief),
        section("Your decision", [prose(desk.decision.prompt(desk.view))]) if brief.can_send else waiting(outlook),
        None if over else draft_section(brief) or _how_to_answer(brief),
        section("Your forces", (f"• {prose(line)}" for line in card.game.forces(desk.view))),
        _standing_orders(brief) if introduce else None,
        score(outlook),
    )
    title = f"{seat.emblem} {seat.name}, {outlook.overview.date}" + (": your turn" if brief.is_awaited else "")
    accounts = [Button("Treasury", Do.SHEET)] if card.game.sheet(desk.view) else []
    controls = acceptance(card) if over else [*order_controls(brief), *accounts, Button("Standing orders", Do.STANDING)]
    tone = Tone.CALL if brief.is_awaited else Tone.PLAIN
    return Screen(
        card, title, text, controls, [Map(outlook.scene(desk.legal_part()))], tone, lasting=True, delivers=brief
    )


def sheet(brief: Briefing) -> Screen:
    lines = brief.card.game.sheet(brief.desk.view)
    text = "\n".join(map(prose, lines)) or "This game has no treasury. **My turn** shows your forces."
    return Screen(brief.card, f"Treasury and builds, {brief.outlook.overview.date}", text, [MY_TURN])


def news(brief: Briefing) -> Screen:
    """The unread news alone."""
    return Screen(brief.card, "News", _news(brief) or "", lasting=True, delivers=brief)


def _news(brief: Briefing) -> str | None:
    messages = (
        f"The referee{f', on report {message.report}' if message.report else ''}: {plain(message.text)}"
        for message in brief.messages
    )
    lines = (f"{'⚖️ ' if event.rule == REFEREE else ''}{prose(event.text)}" for event in brief.news)
    return section("For your eyes only", [*lines, *messages])


def _standing_orders(brief: Briefing) -> str | None:
    """Too many to read at a glance are only named."""
    game, title = brief.card.game, "Standing orders answer the small questions for you"
    orders = game.standing_orders(brief.desk.view)
    if len(orders) > MOST_STANDING_LINES:
        keys = listed(code(order.key) for order in orders)
        return section(title, [f"They cover {keys}. Read or change them with `/standing`."])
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
