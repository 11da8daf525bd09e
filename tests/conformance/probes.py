"""Ways of trying out a desk that know no game."""

from engine.core import menus

WILD_ORDERS_PER_KIND = 4


def wild_orders(desk, chance):
    """Orders that a player could type, made of any names at all. Most are illegal."""
    for kind in desk.decision.orders:
        if not all(field.optional or not field.terms or field.terms(desk) for field in kind.syntax.fields):
            continue  # It needs a name, and this seat has none to give.
        for _ in range(WILD_ORDERS_PER_KIND):
            yield kind.from_values({field.name: _wild_ids(desk, field, chance) for field in kind.syntax.fields})


def _wild_ids(desk, field, chance):
    ids = [term.id for term in field.terms(desk)] if field.terms else [str(number) for number in range(1, 10)]
    count = chance.randint(0 if field.optional else 1, 2 if field.many else 1)
    return tuple(chance.sample(ids, min(count, len(ids))))


def walk_menu(desk, kind, chance):
    """The questions on one random way through an order's menus."""
    step = menus.next_step(desk, kind, {})
    while isinstance(step, menus.Question):
        yield step
        step = menus.next_step(desk, kind, answer(step, chance.choice(step.offer.choices), chance))


def answer(question, choice, chance):
    """The values after picking this choice, and a random number of others if the question allows."""
    offer = question.offer
    others = [other for other in offer.choices if other != choice]
    count = chance.randint(max(offer.least, 1), min(offer.most, len(offer.choices)))
    return question.answered(choice.id, *(other.id for other in chance.sample(others, count - 1)))


def finish(desk, kind, values, chance):
    """The order that random answers lead to from these values, or None at a dead end."""
    step = menus.next_step(desk, kind, values)
    while isinstance(step, menus.Question):
        step = menus.next_step(desk, kind, answer(step, chance.choice(step.offer.choices), chance))
    return step


def everything_said(game, desk):
    """All the text that a desk and its draft give rise to."""
    legal = desk.legal_part()
    return [
        desk.decision.prompt(desk.view),
        *(desk.write(order) for order in desk.draft),
        *(order.read_back(legal).text for order in legal.draft),
        *desk.decision.remarks(legal),
        *map(repr, game.odds(legal)),
        *(refusal.text for refusal in (*desk.verdicts(), desk.obstacle()) if refusal),
        game.scene(desk.view, "Drafting", legal).description,
    ]
