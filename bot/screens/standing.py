"""A seat's standing orders."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.screens.drafts import answer_buttons, menu_argument, problem_text, titled
from bot.screens.screen import MY_TURN, Control, Do, Menu, Screen, Tone
from bot.screens.text import paragraphs, plain, prose
from engine.campaigns.drafting import Problem
from engine.campaigns.outlook import Briefing
from engine.campaigns.standing_desk import SetStanding, standing_desk
from engine.core.desk import Desk
from engine.core.game import AnyGame
from engine.core.names import Choice


def standing_orders(briefing: Briefing, notes: Sequence[str] = (), problems: Sequence[Problem] = ()) -> Screen:
    game, desk = briefing.game, briefing.desk
    text = paragraphs(
        *map(problem_text, problems),
        *(f"✅ {prose(note)}" for note in notes),
        "\n".join(standing_lines(game, desk, with_keys=True)),
        "They are secret, and take effect at once. Set one to `ask` to decide each time.",
    )
    choices = [Choice(order.key, order.key, note=order.subject) for order in game.standing_orders(desk.view)]
    menu = Menu("Change a standing order", Do.MENU, choices, menu_argument(SetStanding.syntax.verb, {}))
    controls: list[Control] = [*answer_buttons(briefing, problems), menu, MY_TURN]
    tone = Tone.WARNING if problems else Tone.PLAIN
    return Screen(
        briefing.card, titled(briefing, "Standing orders"), text, controls, tone=tone, lasting=len(problems) > 1
    )


def standing_lines(
    game: AnyGame, desk: Desk[Any], with_keys: bool = False, changed_only: bool = False
) -> Iterator[str]:
    catalogue = standing_desk(game, desk).view
    for order in catalogue.orders.values():
        for place in (None, *desk.standing.places.get(order.key, {})):
            policy = desk.standing.policy(order, place)
            if changed_only and not place and order.key not in desk.standing.general:
                continue
            where = f" at {catalogue.place_name(place)}" if place else ""
            key = f" `{order.key} {policy.label}`" if with_keys else ""
            yield f"• {plain(order.subject + where)}: {plain(policy.note)}.{key}"
