"""A seat's private briefing."""

from bot.screens.drafts import draft_section, order_controls
from bot.screens.screen import Button, Do, Map, Screen, Tone
from bot.screens.standing import standing_lines
from bot.screens.text import code, event_lines, paragraphs, plain, prose, score, section, waiting
from engine.campaigns.outlook import Briefing
from engine.core.menus import available, example


def briefing(brief: Briefing) -> Screen:
    card, desk, outlook = brief.card, brief.desk, brief.outlook
    seat = card.game.seat(desk.seat)
    over = outlook.result is not None
    text = paragraphs(
        _introduction(brief) if brief.is_first and not over else None,
        _news(brief),
        section("Your forces", map(prose, card.game.forces(desk.view))),
        score(outlook),
        section("Your decision", [prose(desk.decision.prompt(desk.view))]) if brief.is_awaited else waiting(outlook),
        None if over else draft_section(brief) or _how_to_answer(brief),
    )
    title = f"{seat.emblem} {seat.name}, {outlook.overview.date}" + (": your turn" if brief.is_awaited else "")
    controls = [] if over else [*order_controls(brief), Button("Standing orders", Do.STANDING)]
    tone = Tone.CALL if brief.is_awaited else Tone.PLAIN
    return Screen(
        card, title, text, controls, [Map(outlook.scene(desk.legal_part()))], tone, lasting=True, delivers=brief
    )


def news(brief: Briefing) -> Screen:
    """The unread news alone."""
    return Screen(brief.card, "News", _news(brief) or "", lasting=True, delivers=brief)


def _news(brief: Briefing) -> str | None:
    return section("For your eyes only", event_lines(brief.news, fold=False))


def _introduction(brief: Briefing) -> str:
    game, desk = brief.card.game, brief.desk
    return paragraphs(
        section("Your goal", [prose(game.goal(desk.view))]),
        section(
            "Standing orders answer the small questions for you",
            [*standing_lines(game, desk), "Change them with `/standing`."],
        ),
    )


def _how_to_answer(brief: Briefing) -> str:
    desk = brief.desk
    orders = (example(desk, kind) for kind in available(desk))
    sample = next((f", such as {code(desk.write(order))}" for order in orders if order), "")
    opening = (
        "Use the buttons, or type an order"
        if brief.is_awaited
        else f"You can draft ahead {plain(desk.decision.task)}. Type an order"
    )
    return f"{opening}{sample}, by DM or with `/order`."
