"""The referee's screens."""

import json
from collections.abc import Sequence

from bot.screens.drafts import draft_lines
from bot.screens.screen import Button, Do, Map, Screen, Tone
from bot.screens.standing import standing_lines
from bot.screens.text import code, event_lines, paragraphs, plain, prose, score, seat_names, section, waiting
from engine.campaigns.outlook import Card, Message, Ruling
from engine.campaigns.referee.rulings import Preview
from engine.campaigns.referee.sight import Everything

MOST_APPEALS = 10


def preview(shown: Preview, ruling: Ruling) -> Screen:
    card = shown.card
    text = paragraphs(
        section("Edits", (f"{number}. {prose(line)}" for number, line in enumerate(shown.edits, start=1))),
        section("Before and after", event_lines(shown.events, fold=False, mark_private=True)),
        section("Whispers", (f"To {card.game.seat(str(say.seat)).name}: {plain(say.text)}" for say in shown.whispers)),
        f"**Reason, for all to see:** {plain(ruling.reason)}" if ruling.reason.strip() else None,
        f"You are not a neutral referee, so {seat_names(card, shown.consenters)} must consent."
        if shown.consenters
        else None,
        "**Nothing has happened yet.**",
    )
    argument = json.dumps([card.reports, ruling.model_dump(mode="json", exclude_defaults=True)])
    confirm = Button("Ask for consent" if shown.consenters else "Confirm", Do.CONFIRM, argument, tone=Tone.DONE)
    return Screen(
        card, "Ruling: not made yet", text, [Button("Cancel", Do.STATUS)], tone=Tone.CALL, confirmation=confirm
    )


def true_map(everything: Everything) -> Screen:
    outlook = everything.outlook
    seats = outlook.card.game.seats
    drafts = (section(f"{seat.emblem} {seat.name}", _intentions(everything, seat.id)) for seat in seats)
    text = paragraphs(f"{score(outlook)}\n{waiting(outlook)}", *drafts)
    buttons = [Button(f"View as {seat.name}", Do.LOOK, seat.id) for seat in seats]
    return Screen(outlook.card, f"The true map, {outlook.overview.date}", text, buttons, [Map(outlook.scene())])


def as_seat(everything: Everything, seat: str) -> Screen:
    brief = everything.briefings[seat]
    card, desk = brief.card, brief.desk
    text = paragraphs(
        section("Forces", map(prose, card.game.forces(desk.view))),
        section("Decision", [prose(desk.decision.prompt(desk.view))]) if brief.is_awaited else None,
        section("Orders", _intentions(everything, seat)),
        section("Standing orders", standing_lines(card.game, desk)),
    )
    picture = Map(brief.outlook.scene(desk.legal_part()))
    return Screen(card, f"As {card.game.seat(seat).name} sees it", text, [Button("The true map", Do.LOOK)], [picture])


def no_sight(card: Card, why: str) -> Screen:
    ask = Button("Ask the players", Do.ASK_FOR_SIGHT, tone=Tone.CALL)
    return Screen(card, "", prose(why), tone=Tone.WARNING, confirmation=ask)


def appeal(card: Card, message: Message) -> Screen:
    number = str(message.number)
    buttons = [
        Button("Answer", Do.ANSWER_FORM, number, tone=Tone.CALL),
        Button("Hold play", Do.HOLD, number),
        Button("Roll back", Do.ROLLBACK_FORM, number),
        Button(f"Read report {message.report}", Do.REPORT, str(message.report)),
    ]
    title = f"{card.game.seat(message.seat).name} appeals report {message.report}"
    return Screen(card, title, plain(message.text), buttons, tone=Tone.CALL, lasting=True)


def appeals(card: Card, messages: Sequence[Message]) -> Screen:
    """The latest in full, with a way to the others."""
    if not messages:
        return Screen(card, "Appeals", "No appeal has been sent to you.")
    if len(messages) == 1:
        return appeal(card, messages[0])
    lines = (
        f"{each.number}. {card.game.seat(each.seat).name}, on report {each.report}: {plain(each.text)}"
        for each in messages
    )
    buttons = [Button(f"Open {each.number}", Do.APPEALS, str(each.number)) for each in messages[:MOST_APPEALS]]
    return Screen(card, "Appeals", "\n".join(f"• {line}" for line in lines), buttons, lasting=True)


def appeal_waits(card: Card, referee: int) -> Screen:
    """For the channel, when the referee's DMs are closed. It says neither who asks nor what."""
    alert = "a private question waits for the referee."
    return Screen(card, "", "", [Button("Read it", Do.APPEALS)], alert=alert, mentions=[referee], lasting=True)


def _intentions(everything: Everything, seat: str) -> list[str]:
    brief = everything.briefings[seat]
    sealed = [f"Sealed: {code(line)}" for line in everything.sealed.get(seat, ())]
    heading = ["Queued draft:" if brief.queued else "Draft, not sent:"] if brief.desk.draft else []
    return [*sealed, *heading, *draft_lines(brief.desk)] or ["No draft."]
