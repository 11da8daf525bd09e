"""A ruling in words, for each audience. The preview, the request for consent and the log all use the same events."""

from collections.abc import Iterator

from engine.campaigns.campaign import Campaign
from engine.campaigns.referee import acts
from engine.campaigns.referee.plan import Plan
from engine.core import edits
from engine.core.audience import EVERYONE, SPECTATOR, UMPIRE, Audience, Viewer, only
from engine.core.edits import REFEREE
from engine.core.events import Event
from engine.core.prose import counted, listed, quoted, roll_numbers
from engine.store.records import Report

LONGEST_SPEECH = 1500
MOST_DISCLOSURES = 5


def tell(campaign: Campaign, plan: Plan, undone: list[Report]) -> list[Event]:
    """`undone` holds the reports that a rollback would leave behind."""
    lines = [*_rollback(plan, undone), *_changes(campaign, plan), *_acts(campaign, plan), *_people(campaign, plan)]
    return [Event(audience=audience, rule=REFEREE, text=text) for audience, text in lines]


def headline(verb: str, name: str, plan: Plan) -> Event:
    reason = f": {quoted(plan.ruling.reason)}" if plan.ruling.reason.strip() else ""
    return Event(audience=EVERYONE, rule=REFEREE, text=f"Referee {quoted(name)} {verb}{reason}", style="heading")


def _rollback(plan: Plan, undone: list[Report]) -> Iterator[tuple[Audience, str]]:
    if not (plan.rollback and plan.target):
        return
    point = f"Play goes back to report {plan.rollback.report} ({plan.target.date}, {plan.target.status})"
    if not plan.rollback.reopen:
        yield EVERYONE, f"{point}. The orders since then apply again with the same dice, as far as they still fit."
        return
    public = [event for report in undone for event in report.events if event.audience.is_public]
    rolls = [roll.number for event in public for roll in event.rolls]
    shown = [event.text.rstrip(".") for event in public if event.discloses]
    more = f"; and {counted(len(shown) - MOST_DISCLOSURES, 'more')}" if shown[MOST_DISCLOSURES:] else ""
    dice = (
        "They are void, and fresh dice will be rolled"
        if plan.rollback.fresh_dice
        else "A roll that comes up again keeps its faces"
    )
    yield EVERYONE, f"{point}, and the decisions since then are open again."
    yield EVERYONE, f"Dice already seen: {roll_numbers(rolls)}. {dice}." if rolls else "No dice have been seen since."
    yield (
        EVERYONE,
        f"Secrets already seen: {'; '.join(shown[:MOST_DISCLOSURES])}{more}."
        if shown
        else "No secrets have been shown since.",
    )


def _changes(campaign: Campaign, plan: Plan) -> Iterator[tuple[Audience, str]]:
    """Each fact before and after, told to the widest audience that may know it."""
    reopened = plan.rollback and plan.rollback.reopen
    before, after = campaign.position if reopened else plan.start, plan.edited
    public = edits.differences(before, after, SPECTATOR)
    by_seat = {seat: edits.differences(before, after, Viewer(seat=seat)) for seat in campaign.record.seats}
    yield from ((EVERYONE, line) for line in public)
    for line in edits.differences(before, after, UMPIRE):
        if line not in public:
            yield only(*(seat for seat, lines in by_seat.items() if line in lines)), line
    if plan.edits_made:
        own = plan.viewer.seat
        self_serving = own and set(edits.differences(plan.start, after, plan.viewer)) - set(
            edits.differences(plan.start, after, SPECTATOR)
        )
        mine = f" Some concern {campaign.name_of(own)}, the referee's own side." if own and self_serving else ""
        yield (
            EVERYONE,
            f"The ruling makes {counted(len(plan.edits_made), 'edit')}. "
            f"Hidden details go only to those who may know them, until the end.{mine}",
        )


def _acts(campaign: Campaign, plan: Plan) -> Iterator[tuple[Audience, str]]:
    for act in plan.lines:
        match act:
            case acts.Force():
                yield EVERYONE, "The present step is forced: each awaited seat's draft is sent, or else its default."
            case acts.FixDice():
                yield EVERYONE, _fixed(campaign, act)
            case acts.Say(text=text, seat=seat):
                yield (
                    EVERYONE,
                    f"A private word goes to {campaign.name_of(seat)}." if seat else quoted(text, LONGEST_SPEECH),
                )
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


def _people(campaign: Campaign, plan: Plan) -> Iterator[tuple[Audience, str]]:
    if newcomer := plan.ruling.appoint:
        sight = "can see every secret" if inherits_sight(campaign, plan) else "sees no new secrets without consent"
        yield EVERYONE, f"{quoted(newcomer.name)} becomes a referee, and {sight}."
    if plan.ruling.dismiss:
        yield EVERYONE, f"{quoted(campaign.record.names[plan.ruling.dismiss])} is no longer a referee."


def inherits_sight(campaign: Campaign, plan: Plan) -> bool:
    """Only a neutral referee can make another, and never out of someone who has played."""
    newcomer = plan.ruling.appoint
    played = any(newcomer and newcomer.id in seat.former_users for seat in campaign.record.seats.values())
    return plan.viewer.sees_all and not played
