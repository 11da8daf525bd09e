"""Ways of taking a turn. Each uses one way in, and nothing else."""

from engine.core.menus import Question, next_step

NOT_ORDERS = ("Send", "Clear", "Type orders", "Treasury", "Standing orders", "Suggest", "Explain odds")


async def plan(club, person, chance):
    """What the computer would order from this player's desk. It stands in for the player's own judgement."""
    brief = await club.briefing(person)
    desk = brief.desk.holding(())
    return desk, brief.card.game.choose(desk, chance)


async def by_dm(club, person, chance):
    desk, orders = await plan(club, person, chance)
    read_back = await person.type("\n".join(map(desk.write, orders)))
    assert read_back.title == "Draft: not sent yet", read_back
    assert (await person.type("send")).title == "Orders sent", person.screen


async def by_menus(club, person, chance):
    """Begins at My turn, and builds each order of the plan from the buttons and menus on the screen."""
    desk, orders = await plan(club, person, chance)
    await person.my_turn()
    for order in orders:
        label, values = _way_in(desk, order)
        await (person.pick(label) if label in person.screen.options else person.press(label))
        step = next_step(desk, type(order), values)
        while isinstance(step, Question):
            chosen = _choices(step, order)
            await (person.pick(*(choice.label for choice in chosen)) if chosen else person.press("Skip"))
            step = next_step(desk, type(order), step.answered(*(choice.id for choice in chosen)))
        desk = desk.add(step)
    assert (await person.press("Send")).title == "Orders sent", person.screen


async def by_menus_blindly(club, person, chance):
    """Begins at My turn, and presses and picks at random from what each screen offers, until it presses Send."""
    screen = await person.my_turn()
    for _ in range(40):
        ways = [label for label in screen.buttons if not label.startswith(NOT_ORDERS)]
        ways += [label for menu in screen.menus if menu["placeholder"] == "Add an order" for label in _labels(menu)]
        if "Send" in screen.buttons and (not ways or chance.random() < 0.6):
            assert (await person.press("Send")).title == "Orders sent", person.screen
            return
        label = chance.choice(ways)
        screen = await (person.press(label) if label in screen.buttons else person.pick(label))
        while "Back" in screen.buttons:
            menu = chance.choice(screen.menus)
            skips = "Skip" in screen.buttons and chance.random() < 0.5
            picked = chance.sample(_labels(menu), menu["min_values"])
            screen = await (person.press("Skip") if skips else person.pick(*picked))
        assert screen.title == "Draft: not sent yet", screen
        assert "was not taken" not in screen, screen
        if "no longer legal" in screen:
            screen = await person.press("Clear")
    raise AssertionError(f"The menus lead to no draft that can be sent:\n{screen}")


async def by_autocomplete(club, person, chance, where=None):
    """Picks from what `/order` suggests, until it suggests `send` and that is accepted."""
    for _ in range(40):
        offered = await person.suggestions("order", "orders", where=where)
        orders = [line for line in offered if line not in ("send", "clear")]
        assert orders or "send" in offered
        if "send" in offered and (not orders or chance.random() < 0.5):
            if (await person.run("order", where, orders="send")).title == "Orders sent":
                return
        else:
            screen = await person.run("order", where, orders=chance.choice(orders))
            assert screen.text.count("⚠️") == screen.text.count("is no longer legal"), f"It was refused:\n{screen}"
            if "is no longer legal" in screen:
                await person.run("order", where, orders="clear")
    raise AssertionError(f"The suggestions lead to no draft that can be sent:\n{person.screen}")


def _labels(menu):
    return [option["label"] for option in menu["options"]]


def _way_in(desk, order):
    """The button that begins an order, and the fields that it fills: a read-back's shortcut, if one fits."""
    for shortcut in filter(None, (line.read_back(desk).shortcut for line in desk.draft)):
        if shortcut.verb == order.syntax.verb and shortcut.values.items() <= order.values.items():
            return shortcut.label, shortcut.values
    return order.syntax.title, {}


def _choices(question, order):
    """A field that the plan leaves out, such as a town's blocks, is skipped or else gets all that the menu allows."""
    offer, wanted = question.offer, order.values.get(question.field.name, ())
    named = [choice for choice in offer.choices if choice.id in wanted]
    return named or (offer.choices[: offer.most] if offer.least else [])
