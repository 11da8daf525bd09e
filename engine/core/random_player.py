"""A player that picks among the offered choices blindly. It finds the crashes and dead ends."""

from engine.core.chance import Chance
from engine.core.desk import Desk
from engine.core.menus import Question, available, next_step
from engine.core.orders import Order, View


class DeadEndError(Exception):
    """The menus offered no way to finish an order or a draft."""


def choose_at_random(desk: Desk[View], chance: Chance) -> tuple[Order[View], ...]:
    """Add random orders. Once the draft could be sent, sending it is one more choice among the others."""
    while True:
        options: list[type[Order[View]] | None] = [*available(desk)]
        if desk.obstacle() is None:
            if desk.decision.one_order:
                return desk.draft
            options.append(None)
        if not options:
            raise DeadEndError(f"{desk.decision.name} offers {desk.seat} no order: {desk.obstacle()}")
        kind = chance.choice(options)
        if kind is None:
            return desk.draft
        desk = desk.add(random_order(desk, kind, chance)).legal_part()


def random_order(desk: Desk[View], kind: type[Order[View]], chance: Chance) -> Order[View]:
    step = next_step(desk, kind, {})
    while isinstance(step, Question):
        offer = step.offer
        picked = chance.sample(offer.choices, chance.randint(offer.least, min(offer.most, len(offer.choices))))
        values = step.answered(*(choice.id for choice in picked))
        step = next_step(desk, kind, values)
        if step is None:
            raise DeadEndError(f"{kind.syntax.verb} offered {dict(values)}, which leads to no legal order")
    if step is None:
        raise DeadEndError(f"{kind.syntax.verb} is not available")
    return step
