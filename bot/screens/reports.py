"""The channel's reports, and the log."""

from collections.abc import Sequence

from bot.screens import maps
from bot.screens.clock import clock_lines
from bot.screens.lobby import invitations, open_seats
from bot.screens.screen import MY_TURN, Button, Control, Do, Screen, Tone
from bot.screens.text import event_lines, is_seal, paragraphs, plain, score, waiting
from engine.campaigns.outlook import Briefing, Card, Message, Outlook, Report
from engine.core.prose import roll_numbers

LOG_PAGE = 3


def turn_report(report: Report, outlook: Outlook, before: Outlook | None) -> Screen:
    """What happened and how things stand, from the public's outlooks at that report and before it."""
    card = outlook.card
    clocks = clock_lines(card) if report.number == card.reports else ()
    text = paragraphs(
        "\n".join(event_lines(report.events, fold=True)).strip(), "\n".join((score(outlook), waiting(outlook), *clocks))
    )
    is_same_map = bool(report.events) and all(map(is_seal, report.events))
    return Screen(
        card,
        f"Report {report.number}",
        text,
        [*(acceptance(card) if report.number == card.result_report else []), MY_TURN, *_dice_button(report)],
        [] if is_same_map else maps.of_report(report, outlook, before),
        footer=_proof(report),
        alert="The campaign has its result." if report.alerts else "",
        mentions=_alerted(card, report),
        lasting=True,
    )


def notice(report: Report, card: Card) -> Screen:
    controls: list[Control] = [MY_TURN]
    if report.kind == "draw-offer":
        controls = [
            Button("Accept the draw", Do.ANSWER_DRAW, f"{report.number} yes", tone=Tone.DONE),
            Button("Play on", Do.ANSWER_DRAW, f"{report.number} no"),
            *controls,
        ]
    if report.kind == "petition":
        controls = [
            *_consent_buttons(report),
            Button("What it means for me", Do.REPORT, str(report.number)),
            *controls,
        ]
    if report.kind == "open-seat":
        controls = [*open_seats(card), *controls]
    if report.kind == "invitation":
        controls = [*invitations(card)]
    text = "\n".join(event_lines(report.events, fold=True)).strip()
    return Screen(
        card,
        f"Report {report.number}",
        text,
        [*controls, *_dice_button(report)],
        footer=_proof(report) if report.link else "",
        alert="Your consent is asked." if report.kind == "petition" else "",
        mentions=_alerted(card, report),
        lasting=True,
    )


def full_report(report: Report, card: Card) -> Screen:
    """Nothing folded, with the reader's own private lines, and the rules that applied."""
    rules = dict.fromkeys(key for event in report.events for key in (event.rule, *(roll.rule for roll in event.rolls)))
    is_petition = report.kind == "petition"
    text = paragraphs(
        _standing(report, card),
        "\n".join(event_lines(report.events, fold=False, mark_private=True)).strip() or "Nothing happened in public.",
        "It has no hidden details for you." if is_petition and not _has_secrets(report) else None,
        f"Rules applied, for `/rule`: {', '.join(f'`{key}`' for key in rules)}" if rules else None,
        f"These dice came from the link `{report.link}`." if report.link else None,
    )
    turns = (("◀ Earlier", report.number - 1), ("Later ▶", report.number + 1))
    buttons = [Button(word, Do.REPORT, str(number)) for word, number in turns if 1 <= number <= card.reports]
    return Screen(card, f"Report {report.number} in full", text, buttons, footer=_proof(report))


def log(reports: Sequence[Report], dispatches: Sequence[Message], card: Card) -> Screen:
    if not reports:
        return Screen(card, "Log", "Nothing has happened yet.")
    entries = (
        paragraphs(
            log_entry(report, card),
            *(f"🔒 {message_line(card, each)}" for each in dispatches if each.after_report == report.number),
        )
        for report in reports
    )
    first, last = reports[0].number, reports[-1].number
    buttons = [
        *([Button("◀ Earlier", Do.LOG, str(first - 1))] if first > 1 else []),
        *([Button("Later ▶", Do.LOG, str(last + LOG_PAGE))] if last < card.reports else []),
        *(
            Button(f"Every die of {report.number}", Do.REPORT, str(report.number))
            for report in reports
            if _has_dice(report)
        ),
    ]
    return Screen(card, f"Log: reports {first} to {last} of {card.reports}", paragraphs(*entries), buttons)


def rulings(reports: Sequence[Report], card: Card) -> Screen:
    """Only the referee's own lines of each report."""
    own = (report.model_copy(update={"events": report.ruling}) for report in reports)
    return Screen(card, "Rulings", paragraphs(*(log_entry(report, card) for report in own)) or "There have been none.")


def acceptance(card: Card) -> list[Control]:
    """The button names its result, so that it can never accept one that comes after a rollback."""
    accept = Button("Accept the result", Do.ACCEPT, str(card.result_report), tone=Tone.DONE)
    return [accept] if card.result_report else []


def message_line(card: Card, message: Message) -> str:
    if message.sender:
        route = f"{card.game.seat(message.sender).name} to {card.game.seat(message.seat).name}"
        return f"Dispatch from {route}: {plain(message.text)}"
    return f"The referee{f', on report {message.report}' if message.report else ''}: {plain(message.text)}"


def summons(brief: Briefing, user_id: int, explain: bool) -> Screen:
    """For the channel, when a DM is no way to reach the player. It holds no secret."""
    why = (
        "I cannot DM you, so I will call you here instead. Everything works from this channel: "
        "**My turn** and `/order` answer so that only you can see."
    )
    name = plain(brief.holder.seat.name)
    alert = f"it is your turn: {name} {brief.outlook.task}." if brief.is_awaited else f"you now play {name}."
    return Screen(
        brief.card,
        "",
        why if explain else "",
        [MY_TURN],
        tone=Tone.CALL,
        alert=alert,
        mentions=[user_id],
        lasting=True,
    )


def log_entry(report: Report, card: Card) -> str:
    lines = (line.strip() for line in event_lines(report.events, fold=True, mark_private=True))
    heading = f"__Report {report.number}__, <t:{int(report.at.timestamp())}:f>"
    return "\n".join(filter(None, (heading, _standing(report, card), *lines)))


def _standing(report: Report, card: Card) -> str | None:
    """Whether a report still holds, and which of its rolls do not."""
    void = [
        roll.number
        for event in report.events
        for roll in event.rolls
        if not roll.secret and roll.number in card.void_rolls
    ]
    undone = "*This was rolled back.*" if report.number in card.undone_reports else ""
    return f"{undone} *Void: {roll_numbers(void)}.*".strip() if void else undone or None


def _consent_buttons(report: Report) -> list[Button]:
    return [
        Button("Consent", Do.CONSENT, f"{report.number} yes", tone=Tone.DONE),
        Button("Refuse", Do.CONSENT, f"{report.number} no", tone=Tone.WARNING),
    ]


def _has_secrets(report: Report) -> bool:
    return not all(event.audience.is_public for event in report.events)


def _has_dice(report: Report) -> bool:
    return any(event.rolls for event in report.events if event.audience.is_public)


def _dice_button(report: Report) -> list[Button]:
    return [Button("Every die", Do.REPORT, str(report.number))] if _has_dice(report) else []


def _alerted(card: Card, report: Report) -> list[int]:
    if report.kind == "invitation":
        return [holder.invited[-1] for holder in card.holders.values() if holder.users and holder.invited]
    return list(dict.fromkeys(user for seat in report.alerts for user in card.holders[seat].users))


def _proof(report: Report) -> str:
    return f"Dice record {report.ledger_head[:12]}"
