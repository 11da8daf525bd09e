"""A ruling in words, for each audience. The preview, the request for consent and the log all use the same events."""

from collections.abc import Iterator

from engine.campaigns import table_battles
from engine.campaigns.campaign import Campaign
from engine.campaigns.referee import acts, housekeeping
from engine.campaigns.referee.plan import Plan
from engine.campaigns.table_battles import AnyPosition
from engine.core import edits
from engine.core.audience import EVERYONE, SPECTATOR, UMPIRE, Audience, Viewer, only
from engine.core.edits import REFEREE
from engine.core.events import Event
from engine.core.prose import counted, listed, quoted, roll_numbers
from engine.store.records import Report

Line = tuple[Audience, str]

LONGEST_SPEECH = 1500
MOST_DISCLOSURES = 5


def tell(campaign: Campaign, plan: Plan) -> list[Event]:
    lines = [
        line for part in (_rollback, _changes, _edits, _acts, _housekeeping, _people) for line in part(campaign, plan)
    ]
    return [Event(audience=audience, rule=REFEREE, text=text) for audience, text in lines]


def headline(verb: str, name: str, plan: Plan) -> Event:
    reason = f": {quoted(plan.ruling.reason)}" if plan.ruling.reason.strip() else ""
    return Event(audience=EVERYONE, rule=REFEREE, text=f"Referee {quoted(name)} {verb}{reason}", style="heading")


def _rollback(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    if not (plan.rollback and plan.target):
        return
    point = f"Play goes back to report {plan.rollback.report} ({plan.target.date}, {plan.target.status})"
    if plan.rollback.reopen:
        yield EVERYONE, f"{point}, and the decisions since then are open again."
        yield EVERYONE, _dice_seen(plan.undone_reports, plan.rollback.fresh_dice)
        yield EVERYONE, _secrets_seen(plan.undone_reports)
        yield EVERYONE, "Any blind draw keeps its result, which its side may have seen."
        return
    yield EVERYONE, f"{point}. The orders since then apply again with the same dice, as far as they still fit."
    if campaign.record.ledger.fixes:
        yield EVERYONE, "Faces that were fixed earlier for a coming roll are not used by the correction."


def _dice_seen(undone: list[Report], fresh_dice: bool) -> str:
    numbers = [roll.number for report in undone for roll in report.public_rolls]
    fate = (
        "They are void, and fresh dice will be rolled" if fresh_dice else "A roll that comes up again keeps its faces"
    )
    if numbers:
        return f"Dice already seen: {roll_numbers(numbers)}. {fate}."
    return "No dice have been seen since." + (" Any that were rolled back earlier are void." if fresh_dice else "")


def _secrets_seen(undone: list[Report]) -> str:
    events = (event for report in undone for event in report.events)
    shown = [event.text.rstrip(".") for event in events if event.discloses and event.audience.is_public]
    if not shown:
        return "No secrets have been shown since."
    unlisted = len(shown) - MOST_DISCLOSURES
    more = f"; and {unlisted} more" if unlisted > 0 else ""
    return f"Secrets already seen: {'; '.join(shown[:MOST_DISCLOSURES])}{more}."


def _changes(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    """Going to another table shows on the campaign's map, and edits made there show only on that table."""
    if not (plan.rollback or plan.edits_made):
        return
    before, after = table_battles.comparable(plan.start if plan.corrects else campaign.position, plan.edited)
    yield from _differences(campaign, before, after)
    if after is not plan.edited:
        yield from _differences(campaign, plan.start, plan.edited)


def _differences(campaign: Campaign, before: AnyPosition, after: AnyPosition) -> Iterator[Line]:
    """Each fact before and after, told to the widest audience that may know it."""
    public = edits.differences(before, after, SPECTATOR)
    known = {seat: edits.differences(before, after, Viewer(seat=seat)) for seat in campaign.record.seats}
    for fact in public:
        yield EVERYONE, fact
    for fact in edits.differences(before, after, UMPIRE):
        if fact not in public:
            yield only(*(seat for seat in known if fact in known[seat])), fact


def _edits(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    if not plan.edits_made:
        return
    text = f"The ruling makes {counted(len(plan.edits_made), 'edit')}."
    text += " Hidden details go only to those who may know them, until the end."
    if plan.viewer.seat and _changes_own_secrets(plan):
        text += f" Some concern {campaign.name_of(plan.viewer.seat)}, the referee's own side."
    yield EVERYONE, text


def _changes_own_secrets(plan: Plan) -> bool:
    own, public = (edits.differences(plan.start, plan.edited, viewer) for viewer in (plan.viewer, SPECTATOR))
    return not set(own) <= set(public)


def _acts(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    for act in plan.lines:
        match act:
            case acts.Force():
                yield EVERYONE, "The present step is forced: each awaited seat's draft is sent, or else its default."
            case acts.Settle() if plan.settlement:
                yield EVERYONE, f"The battle leaves its table. {plan.settlement.read_back}"
            case acts.FixDice():
                yield EVERYONE, _fixed(campaign, act)
            case acts.Say(seat=str(seat)):
                yield EVERYONE, f"A private word goes to {campaign.name_of(seat)}."
            case acts.Say(text=text):
                yield EVERYONE, quoted(text, LONGEST_SPEECH)
            case acts.Pause(paused=paused):
                yield EVERYONE, "Play is paused. Drafts can still be made." if paused else "Play goes on."
            case acts.Declare(result=result):
                winners = listed(map(campaign.name_of, result.winners))
                yield EVERYONE, f"The campaign ends, with {f'victory for {winners}' if winners else 'no winner'}."
    for seat, lines in plan.ordered.items():
        yield EVERYONE, f"The referee gives the orders for {campaign.name_of(seat)}."
        yield only(seat), f"The referee's orders for {campaign.name_of(seat)}: {listed(map(quoted, lines))}."


def _fixed(campaign: Campaign, fix: acts.FixDice) -> str:
    if not fix.faces:
        return "No coming roll is fixed any more."
    whose = f" by {campaign.name_of(fix.seat)}" if fix.seat else ""
    what = f" under `{fix.rule}`" if fix.rule else ""
    return f"The next roll{whose}{what} is fixed to begin `{' '.join(map(str, fix.faces))}`."


def _housekeeping(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    return ((EVERYONE, text) for text in housekeeping.tell(campaign, plan.lines, plan.ruling.player))


def _people(campaign: Campaign, plan: Plan) -> Iterator[Line]:
    if newcomer := plan.ruling.appoint:
        sighted = plan.passes_on_sight(campaign.record)
        sight = "can see every secret" if sighted else "sees no new secrets without consent"
        yield EVERYONE, f"{quoted(newcomer.name)} becomes a referee, and {sight}."
    if plan.ruling.dismiss:
        yield EVERYONE, f"{quoted(campaign.record.names[plan.ruling.dismiss])} is no longer a referee."
