"""Deadlines, reminders and absences."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.screens.screen import MY_TURN, Button, Do, Screen, Tone
from bot.screens.text import label, paragraphs, people, plain, prose, when
from engine.campaigns.clock.absence import Arrangement
from engine.campaigns.clock.misses import MOST_MISSES
from engine.campaigns.clock.pace import deadline_from
from engine.campaigns.clock.wording import POLICIES, pace_in_words
from engine.campaigns.outlook import Briefing, Card, Holder, Stamp, Status
from engine.campaigns.preferences import Notify, Preferences

NEVER = datetime.max.replace(tzinfo=UTC)
WAYS = {
    Notify.DM: "I call you by DM, or by a mention if your DMs are closed.",
    Notify.MENTION: "I call you by a mention in the campaign's channel. Private news waits under **My turn**.",
    Notify.NEITHER: "I never call or remind you. Deadlines still run: `/status` in a DM lists yours.",
}


def due(holder: Holder) -> str | None:
    """A seat's deadline, to follow its name."""
    deadline = holder.deadline
    if deadline is None or deadline.at is None:
        return None
    if deadline.stopped_at:
        return "clock stopped"
    return f"overdue; grace ends {when(deadline.grace_ends)}" if deadline.grace_ends else f"due {when(deadline.at)}"


def clock_lines(card: Card) -> Iterator[str]:
    """All that is public about who has how long."""
    if card.is_asleep:
        yield "💤 Everyone has left, so the campaign sleeps. Taking a seat wakes it."
        return
    deadlines: dict[str, list[str]] = {}
    for holder in card.holders.values():
        if told := due(holder):
            deadlines.setdefault(told, []).append(holder.seat.name)
    yield from (f"⏰ {', '.join(names)}: {told}" for told, names in deadlines.items())
    if card.recess_until:
        yield f"⏸️ Paused by agreement until {when(card.recess_until)}"
    for user, absence in card.absences.items():
        deputy = f", with {people(card, [absence.deputy])} as deputy" if absence.deputy else ""
        yield f"🧳 {people(card, [user])} is away until {when(absence.until)}{deputy}"


def pace_echo(card: Card, now: datetime) -> str:
    """How a typed pace was understood."""
    deadline = deadline_from(card.timekeeping.pace, now)
    example = f" Orders asked for now would be due {when(deadline)}." if deadline else ""
    return f"Pace: {plain(pace_in_words(card.timekeeping.pace))}.{example}"


def own_deadline(brief: Briefing) -> str | None:
    return f"⏰ Your orders: {told}." if (told := due(brief.holder)) else None


def reminder(brief: Briefing) -> Screen:
    """For a DM. Holding is offered only where it would throw no draft away."""
    desk, moment = brief.desk, Stamp(brief.stamp.prompt)
    draft = "**Your draft is not sent yet.**" if desk.draft else None
    buttons = [Button("My turn", Do.TURN, stamp=moment, tone=Tone.CALL)]
    if not desk.draft and (idle := desk.decision.idle_answer()):
        buttons.append(Button("Hold: do nothing", Do.ORDER, "\n".join((*map(desk.write, idle), "send")), brief.stamp))
    return _reminder(brief, draft, buttons, f"{_urgency(brief).capitalize()} in {plain(brief.card.name)}.")


def public_reminder(brief: Briefing) -> Screen:
    """For the channel. It holds no secret, not even whether there is a draft."""
    return _reminder(brief, None, [MY_TURN], f"{_urgency(brief)}.", mentions=tuple(filter(None, [brief.reader])))


def ousted(card: Card, seat: str, user_id: int, done: str | None) -> Screen:
    """For the channel, `done` is left out."""
    name, can_return = card.game.seat(seat).name, user_id in card.holders[seat].claimants
    fate = (
        f"the seat of {name} is open. You can have it back until someone else takes it"
        if can_return
        else f"you no longer play {name}"
    )
    text = paragraphs(
        f"You have missed {MOST_MISSES} deadlines in a row, so {fate}. I will not remind you again.",
        prose(done) if done else None,
    )
    buttons = [Button("Take my seat back", Do.TAKE, seat, tone=Tone.CALL)] if can_return else []
    alert = f"You have lost your seat in {plain(card.name)}."
    return Screen(card, "", text, buttons, tone=Tone.WARNING, alert=alert, lasting=True)


def agenda(cards: Sequence[Card], user_id: int) -> Screen:
    """All of a user's open campaigns, the most urgent first."""
    ranked = sorted(cards, key=lambda card: _standing(card, user_id)[:2])
    lines = (f"**{plain(label(card))}** in <#{card.channel_id}>\n{_standing(card, user_id)[2]}" for card in ranked)
    buttons = [
        Button(label(card), Do.TURN, tone=Tone.CALL, campaign_id=card.id)
        if any(holder.is_awaited for holder in card.held_by(user_id))
        else Button(label(card), Do.STATUS, campaign_id=card.id)
        for card in ranked
    ]
    return Screen(None, "Your campaigns", paragraphs(*lines), buttons, lasting=True)


def away(arrangements: Sequence[Arrangement]) -> Screen:
    lines = (f"**{plain(label(each.card))}**\n{prose(each.text)}" for each in arrangements)
    text = paragraphs(*lines, "You can still play meanwhile. `/back` ends this early.")
    return Screen(None, "You are away", text, [Button("I am back", Do.BACK)], tone=Tone.DONE, lasting=True)


def notifications(preferences: Preferences) -> Screen:
    quiet = preferences.quiet
    hours = (
        f"From {quiet.start:%H:%M} to {quiet.end:%H:%M} reminders wait, and anything else comes without a sound."
        if quiet
        else "You have no quiet hours. Set them with `/notify quiet:22:00-08:00 Europe/London`."
    )
    zone = f"Your hours and dates are read as {plain(preferences.zone_or_utc)}."
    return Screen(None, "Notifications", paragraphs(WAYS[preferences.notify], hours, zone), tone=Tone.DONE)


def _urgency(brief: Briefing) -> str:
    deadline = brief.holder.deadline
    return "your orders are overdue" if deadline and deadline.grace_ends else "your orders are awaited"


def _reminder(
    brief: Briefing, draft: str | None, buttons: list[Button], alert: str, mentions: tuple[int, ...] = ()
) -> Screen:
    holder, warning = brief.holder, None
    if holder.deadline and holder.deadline.grace_ends:
        warning = f"Then a saved draft is sent; with none, {POLICIES[brief.card.timekeeping.policy]}."
        warning += " One more miss opens the seat." if holder.misses == MOST_MISSES - 1 else ""
    if due(holder):
        buttons = [*buttons, Button("24 hours more", Do.EXTEND, stamp=Stamp(brief.stamp.prompt))]
    task = f"{holder.seat.emblem} {holder.seat.name} {brief.outlook.task}."
    text = paragraphs("\n".join(filter(None, (task, own_deadline(brief), warning))), draft)
    tone = Tone.WARNING if warning else Tone.CALL
    return Screen(brief.card, "", text, buttons, tone=tone, alert=alert, mentions=mentions, lasting=True)


def _standing(card: Card, user_id: int) -> tuple[int, datetime, str]:
    """A rank, a time by which to order those of one rank, and the words."""
    owed = [holder for holder in card.held_by(user_id) if holder.is_awaited]
    if owed:
        first = min(owed, key=_running_until)
        return 0, _running_until(first), ", ".join(filter(None, (f"**Your turn** as {first.seat.name}", due(first))))
    if any(user_id in holder.claimants for holder in card.holders.values()):
        return 1, NEVER, "Your seat is open, and you can take it back."
    if card.final_at or card.status is Status.PROVISIONAL:
        return 2, card.final_at or NEVER, "It has a result, which is not final yet."
    if card.status is Status.LOBBY:
        return 4, NEVER, "It has not begun."
    if card.is_asleep:
        return 5, NEVER, "It sleeps."
    awaited = min((holder for holder in card.holders.values() if holder.is_awaited), key=_running_until)
    return 3, _running_until(awaited), ", ".join(filter(None, (f"Waiting for {awaited.seat.name}", due(awaited))))


def _running_until(holder: Holder) -> datetime:
    deadline = holder.deadline
    return deadline.at if deadline and deadline.at and not deadline.stopped_at else NEVER
