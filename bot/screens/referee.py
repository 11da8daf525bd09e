"""The referee's screens."""

import json

from bot.screens import maps
from bot.screens.drafts import draft_lines
from bot.screens.screen import CANCEL, Button, Do, Screen, Tone
from bot.screens.standing import standing_lines
from bot.screens.text import code, event_lines, paragraphs, plain, prose, score, seat_names, section, waiting
from engine.campaigns.outlook import Card, Ruling
from engine.campaigns.referee.rulings import Preview
from engine.campaigns.referee.sight import Everything


def preview(shown: Preview, ruling: Ruling) -> Screen:
    card = shown.card
    text = paragraphs(
        section("Edits", (f"{number}. {prose(line)}" for number, line in enumerate(shown.edits, start=1))),
        section("What it does", event_lines(shown.events, fold=False, mark_private=True)),
        *(section(f"For {card.game.seat(str(say.seat)).name} alone", [plain(say.text)]) for say in shown.whispers),
        f"**Reason, for all to see:** {plain(ruling.reason)}" if ruling.reason.strip() else None,
        f"You are not a neutral referee, so {seat_names(card, shown.consenters)} must consent."
        if shown.consenters
        else None,
        "**Nothing has happened yet.**",
    )
    argument = json.dumps([card.reports, ruling.model_dump(mode="json", exclude_defaults=True)])
    confirm = Button("Ask for consent" if shown.consenters else "Confirm", Do.CONFIRM, argument, tone=Tone.DONE)
    return Screen(card, "Ruling: not made yet", text, [CANCEL], tone=Tone.CALL, confirmation=confirm)


def outdated(card: Card, argument: str) -> Screen:
    """`argument` proposes the same ruling again, which saves typing it twice."""
    text = "Something has happened since that preview, so your ruling is not made. Check it again first."
    return Screen(
        card, "", text, tone=Tone.WARNING, controls=[Button("Preview again", Do.RULING, argument, tone=Tone.CALL)]
    )


def true_map(everything: Everything) -> Screen:
    outlook = everything.outlook
    seats = outlook.card.seats
    drafts = (section(f"{seat.emblem} {seat.name}", _intentions(everything, seat.id)) for seat in seats)
    text = paragraphs(f"{score(outlook)}\n{waiting(outlook)}", *drafts)
    buttons = [Button(f"View as {seat.name}", Do.LOOK, seat.id) for seat in seats]
    return Screen(outlook.card, f"The true map, {outlook.overview.date}", text, buttons, maps.whole(outlook))


def as_seat(everything: Everything, seat: str) -> Screen:
    brief = everything.briefings[seat]
    card, desk = brief.card, brief.desk
    text = paragraphs(
        section("Forces", map(prose, brief.game.forces(desk.view))),
        section("Decision", [prose(desk.decision.prompt(desk.view))]) if brief.is_awaited else None,
        section("Treasury", map(prose, brief.game.sheet(desk.view))),
        section("Orders", _intentions(everything, seat)),
        section("Standing orders", standing_lines(brief.game, desk)),
    )
    return Screen(
        card, f"As {card.game.seat(seat).name} sees it", text, [Button("The true map", Do.LOOK)], maps.with_draft(brief)
    )


def no_sight(card: Card, why: str) -> Screen:
    ask = Button("Ask the players", Do.ASK_FOR_SIGHT, tone=Tone.CALL)
    return Screen(card, "", prose(why), tone=Tone.WARNING, confirmation=ask)


def _intentions(everything: Everything, seat: str) -> list[str]:
    brief = everything.briefings[seat]
    sealed = [f"Sealed: {code(line)}" for line in everything.sealed.get(seat, ())]
    heading = ["Queued draft:" if brief.queued else "Draft, not sent:"] if brief.desk.draft else []
    return [*sealed, *heading, *draft_lines(brief.desk)] or ["No draft."]
