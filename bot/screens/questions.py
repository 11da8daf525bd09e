"""One step of building an order from menus."""

from typing import Any

from bot.screens.drafts import menu_argument
from bot.screens.screen import Button, Control, Do, Menu, Screen, Tone
from bot.screens.text import code, paragraphs, plain
from engine.campaigns.outlook import Card, Stamp
from engine.core.desk import Desk
from engine.core.menus import Question
from engine.core.orders import Syntax, write

CHOICES_A_MENU = 25
MOST_MENUS = 4


def question(
    card: Card, desk: Desk[Any], syntax: Syntax[Any], step: Question[Any], stamp: Stamp | None, back: Button
) -> Screen:
    offer, argument = step.offer, menu_argument(syntax.verb, step.values)
    pages = [offer.choices[start : start + CHOICES_A_MENU] for start in range(0, len(offer.choices), CHOICES_A_MENU)]
    controls: list[Control] = [
        Menu(
            step.field.question if len(pages) == 1 else f"{page[0].label} … {page[-1].label}",
            Do.MENU,
            page,
            argument,
            stamp,
            min(max(offer.least, 1), len(page)),
            min(offer.most, len(page)),
        )
        for page in pages[:MOST_MENUS]
    ]
    if offer.most >= len(offer.choices) > 1:
        everything = step.answered(*(choice.id for choice in offer.choices))
        controls.append(Button("All of them", Do.MENU, menu_argument(syntax.verb, everything), stamp, Tone.CALL))
    if not offer.least:
        controls.append(Button("Skip", Do.MENU, menu_argument(syntax.verb, step.answered()), stamp, Tone.CALL))
    how_many = (
        ""
        if offer.most == 1
        else f" Pick {offer.least}."
        if offer.least == offer.most
        else f" Pick up to {offer.most}."
    )
    text = paragraphs(
        f"So far: {code(write(desk, syntax, step.values))}" if step.values else None,
        f"**{plain(step.field.question)}**{how_many}{'' if offer.least else ' You may skip this.'}",
        "There are more choices than the menus hold; type the order to use another." if pages[MOST_MENUS:] else None,
    )
    return Screen(card, syntax.title, text, [*controls, back], tone=Tone.CALL)
