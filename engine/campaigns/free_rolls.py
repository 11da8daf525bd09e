"""Rolls that no rule asked for."""

from random import Random

from engine.campaigns.requests import DeniedError, Request
from engine.campaigns.service import Service
from engine.core import formula
from engine.core.audience import EVERYONE
from engine.core.dice import FREE_ROLL, Roll, Throw
from engine.core.events import Event
from engine.core.prose import quoted


def roll_loose(service: Service, expression: str, reason: str) -> str:
    """A roll that belongs to no campaign."""
    _check(expression)
    dice = Random(service.entropy(32))
    return _told(formula.roll(expression, lambda count, sides: [dice.randint(1, sides) for _ in range(count)]), reason)


async def roll_on_record(service: Service, request: Request, campaign_id: int, expression: str, reason: str) -> None:
    """A roll from the campaign's own dice, which goes into its ledger and its log."""
    _check(expression)
    async with service.changing(campaign_id, request) as change:
        campaign, rolls = change.campaign, list[Roll]()
        campaign.require_open()
        if request.user_id not in change.record.members:
            raise DeniedError("Only its players and its referee can roll a campaign's dice.")
        seat = change.record.seat_of(request.user_id)
        turn = campaign.loaded.progress.dice_turn if campaign.loaded else 0
        async with change.dealing() as dealer:

            def throw(count: int, sides: int) -> tuple[int, ...]:
                key = f"{turn}/{FREE_ROLL}/{dealer.ledger.public_rolls + 1}"
                rolls.append(
                    dealer.roll(Throw(key=key, turn=turn, rule=FREE_ROLL, seat=seat, count=count, sides=sides))
                )
                return rolls[-1].faces

            told = _told(formula.roll(expression, throw), reason)
        numbers = ", ".join(f"#{roll.number}" + (", set by the referee" if roll.fixed else "") for roll in rolls)
        text = f"{campaign.name_of(seat) if seat else 'The referee'} {told} ({numbers})"
        change.add_events([Event(audience=EVERYONE, rule=FREE_ROLL, text=text, rolls=tuple(rolls))])
        await change.report("notice")


def _check(expression: str) -> None:
    try:
        formula.check(expression)
    except formula.FormulaError as error:
        raise DeniedError(str(error)) from None


def _told(outcome: formula.Outcome, reason: str) -> str:
    why = f" for {quoted(reason)}" if reason.strip() else ""
    return f"rolls{why}: `{outcome.working}` = {outcome.total}"
