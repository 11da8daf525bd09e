"""Status, maps, rules and help."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens import maps
from bot.screens.clock import clock_lines
from bot.screens.housing import trouble
from bot.screens.lobby import open_seats, referee_line, seat_lines
from bot.screens.reports import acceptance
from bot.screens.screen import MY_TURN, Button, Do, Menu, Screen
from bot.screens.text import at_table, code, paragraphs, plain, prose, score, section, waiting
from engine.campaigns.clock.wording import timekeeping_in_words
from engine.campaigns.outlook import Briefing, Card, Outlook
from engine.core.game import AnyGame
from engine.core.menus import example
from engine.core.names import Choice
from engine.core.prose import listed
from engine.core.rulebook import Rule, Rulebook

HELP = """\
**Start** with `/campaign new` in a channel or thread, take a seat, and press **Start**.

**On your turn** I DM you, or mention you if I cannot. **My turn**, under any report, shows your map and your choices.

**Give orders** in whichever way suits you:
• type them to me in a DM, a line each
• use `/order`, here or in the DM
• press the buttons under **My turn**

Orders build a secret draft, and nothing happens until you `send` it. You can also type `clear`, `undo`, `remove 2` \
and `suggest`. Out of turn, `queue` has the draft sent when your turn comes.

**Look things up** with `/status`, `/map`, `/log` and `/rule`. `/odds` weighs an attack before you order it, \
`/standing` shows the small decisions that I make for you, and `/roll` throws any dice. `/campaign` also has \
`list`, `leave`, `concede` and `offer-draw`.

**Short of time?** `/extend` takes a day more, `/away` covers a holiday, and `/notify` sets how and when I call you.

**Allies?** `/dispatch` writes to another side in private, and `/campaign invite` shares your seat with a friend.

**In doubt?** `/dice` shows every roll and its proof, and `/appeal` asks the referee in private. The referee's own \
tools are under `/referee`."""


def status(outlook: Outlook) -> Screen:
    card, overview = outlook.card, outlook.overview
    text = paragraphs(
        at_table(card),
        "\n".join(map(prose, overview.notes)),
        prose(outlook.result.sentence) if outlook.result else None,
        "\n".join((score(outlook), waiting(outlook), *clock_lines(card))),
        section("Seats", [*seat_lines(card), referee_line(card)]),
        None if outlook.result else plain(timekeeping_in_words(card.timekeeping)),
        trouble(card),
    )
    buttons = [
        *([MY_TURN, *acceptance(card)] if outlook.viewer.seat else []),
        Button("Map", Do.MAP),
        Button("Log", Do.LOG),
        *([] if outlook.result else open_seats(card)),
    ]
    return Screen(card, f"{card.scenario.title} · {overview.date}", text, buttons, lasting=True)


def map_of(outlook: Outlook, place: Choice | None) -> Screen:
    viewer = outlook.viewer
    whose = (
        f"The map of {outlook.card.game.seat(viewer.seat).name}"
        if viewer.seat
        else "The true map"
        if viewer.sees_all
        else "The public map"
    )
    title = f"{whose}{f' around {place.label}' if place else ''}, {outlook.overview.date}"
    return Screen(outlook.card, title, "", maps=maps.around(outlook, place.id) if place else maps.whole(outlook))


def past_map(outlook: Outlook, place: Choice | None, report: int, steps: dict[str, str]) -> Screen:
    """`steps` gives the label and the argument of each button that leads to a neighbouring report."""
    shown = map_of(outlook, place)
    buttons = [Button(word, Do.PAST_MAP, argument) for word, argument in steps.items()]
    return replace(shown, title=f"{shown.title}, at report {report}", controls=buttons)


def rule(card: Card | None, found: Rule) -> Screen:
    return Screen(card, found.title, found.text, footer=f"/rule {found.key}")


def rule_choices(card: Card | None, game: AnyGame, rules: Sequence[Rule]) -> Screen:
    choices = [Choice(each.key, each.title, note=each.key) for each in rules]
    return Screen(card, "Which rule?", _index(rules), [Menu("Read a rule", Do.RULE, choices, game.id)])


def rulebook(card: Card | None, game: AnyGame, book: Rulebook) -> Screen:
    preface = "\n".join(line for line in book.preface.splitlines() if not line.startswith("#")).strip()
    text = paragraphs(preface, _index(list(book.rules.values())), "Read one with `/rule` and its key.")
    return Screen(card, f"The rules of {game.title}", text)


def help_screen(briefing: Briefing | None) -> Screen:
    if briefing is None:
        return Screen(None, "How to play", HELP)
    desk = briefing.desk.holding(())
    lines = (
        f"• {plain(kind.syntax.title)}: {code(desk.write(order))}"
        for kind in desk.decision.orders
        if (order := example(desk, kind))
    )
    later = [f"`{kind.syntax.verb}`" for kind in desk.decision.orders if not example(desk, kind)]
    accounts = "`/treasury` shows your money and your builds." if briefing.game.sheet(desk.view) else None
    text = paragraphs(
        HELP,
        accounts,
        section("Your orders now", lines),
        f"Not open to you just now: {listed(later)}." if later else None,
    )
    return Screen(briefing.card, "How to play", text, [MY_TURN], lasting=True)


def _index(rules: Sequence[Rule]) -> str:
    return "\n".join(f"`{each.key}` {each.title}" for each in rules)
