"""Checking a ruling from its referee's view. Making a plan changes nothing and rolls nothing."""

from typing import Any

from engine.campaigns.campaign import Campaign
from engine.campaigns.drafting import Drafting
from engine.campaigns.history import History, reports_of
from engine.campaigns.referee import acts, housekeeping, settling
from engine.campaigns.referee.plan import Plan, sight_of
from engine.campaigns.referee.reading import read_acts
from engine.campaigns.requests import DeniedError
from engine.campaigns.script import Word, read_script
from engine.core import edits
from engine.core.desk import Desk
from engine.core.dice import Throw
from engine.core.game import AnyGame
from engine.core.orders import RefusalError
from engine.core.parsing import UnclearError, parse
from engine.core.position import Position
from engine.core.precedents import Precedents
from engine.core.prose import quoted
from engine.store.reader import Reader
from engine.store.records import CampaignRecord, Revision, Ruling

MOST_ACTS = 40


async def make_plan(reader: Reader, campaign: Campaign, user_id: int, ruling: Ruling) -> Plan:
    """Raises `DeniedError` unless every part of the ruling can be carried out."""
    campaign.require_referee(user_id)
    campaign.require_open()
    read = read_acts(campaign.game, ruling.text)
    history = await History.of(reader, campaign.record)
    position = _position_for(campaign, read)
    plan = Plan(ruling, sight_of(campaign.record, user_id), read, history, position, position)
    _check_form(plan)
    _check_people(campaign.record, ruling)
    _check_seats(campaign, plan)
    housekeeping.check(campaign, read, ruling.player, user_id)
    if plan.rollback:
        await _go_back(reader, campaign, plan, plan.rollback)
    _check_moment(campaign, plan)
    plan.settlement = settling.read(position, read)
    _apply_edits(plan)
    for seat, lines in plan.ordered.items():
        _check_orders(campaign, plan, seat, lines)
    return plan


def drafted(game: AnyGame, desk: Desk[Any], lines: list[str]) -> Desk[Any]:
    """A referee's orders for a seat, on an empty desk. Raises `DeniedError` unless they could be sent."""
    drafting = Drafting(game, desk.holding(()))
    drafting.apply([line for line in read_script("\n".join(lines)) if line.word is Word.ORDER])
    if drafting.problems:
        raise DeniedError(f"{quoted(drafting.problems[0].line)} is refused. {drafting.problems[0].text}")
    if obstacle := drafting.desk.obstacle():
        raise DeniedError(obstacle.text)
    return drafting.desk


def _position_for(campaign: Campaign, lines: list[acts.Act]) -> Position[Any, Any]:
    """Seats and the clock can be ruled on in the lobby too, where the board is still empty."""
    if campaign.loaded is None and lines and all(isinstance(act, acts.Reseat | acts.SetClock) for act in lines):
        state, first_step = campaign.game.set_up(campaign.scenario, campaign.record.options)
        return Position(campaign.game, campaign.scenario, state, [first_step])
    return campaign.position


def _check_form(plan: Plan) -> None:
    if not (plan.lines or plan.ruling.appoint or plan.ruling.dismiss) or len(plan.lines) > MOST_ACTS:
        raise DeniedError(f"A ruling holds from 1 to {MOST_ACTS} lines. `/rule referee` shows how to write them.")
    if not plan.ruling.reason.strip() and not plan.only_speaks:
        raise DeniedError("A ruling needs a reason, which the channel will see. In a typed line, end with `because …`.")
    if any(len(plan.all_of(kind)) > 1 for kind in (acts.Rollback, acts.Pause, acts.Declare)):
        raise DeniedError("A ruling can hold only one rollback, one result, and one pause or resume. Drop the others.")
    if plan.declared and plan.pause and plan.pause.paused:
        raise DeniedError("A result ends any pause. Declare it first, and then pause to stop its clock.")


def _check_seats(campaign: Campaign, plan: Plan) -> None:
    """A game may have sides that this campaign does not seat. Only their dice can be ruled on."""
    named = {*plan.ordered, *(say.seat for say in plan.all_of(acts.Say) if say.seat)}
    named |= {reseat.seat for reseat in plan.all_of(acts.Reseat)}
    named |= {winner for declared in plan.all_of(acts.Declare) for winner in declared.result.winners}
    if absent := sorted(named - set(campaign.record.seats)):
        raise DeniedError(f"{campaign.name_of(absent[0])} has no seat in this campaign. `/status` shows the seats.")


def _check_people(record: CampaignRecord, ruling: Ruling) -> None:
    if ruling.appoint and ruling.appoint.id in record.referees:
        raise DeniedError("That person is a referee already.")
    if ruling.dismiss and ruling.dismiss not in record.referees:
        raise DeniedError("That person is not a referee. `/status` shows who is.")
    if ruling.dismiss and len(record.referees) == 1:
        raise DeniedError("A campaign needs a referee. Add another with `/referee add` first.")


async def _go_back(reader: Reader, campaign: Campaign, plan: Plan, rollback: acts.Rollback) -> None:
    record = campaign.record
    plan.target = _target(record, plan.history, rollback)
    if plan.target not in plan.history.timeline:
        await _check_dice_stand(reader, record, plan.history.path_to(plan.target.number))
    plan.undone = plan.history.left_behind(plan.target)
    plan.undone_reports = await reports_of(reader, record.id, plan.undone)
    plan.start = plan.edited = await campaign.position_at(reader, plan.target.number)


async def _check_dice_stand(reader: Reader, record: CampaignRecord, path: list[Revision]) -> None:
    """Returning to dice that were thrown again since would be a pick of the better throw."""
    precedents = Precedents(await reader.rolls_from(record.id, turn=0))
    for report in await reports_of(reader, record.id, path):
        for roll in report.public_rolls:
            throw = Throw(count=len(roll.faces), **roll.model_dump(include=set(Throw.model_fields)))
            if precedents.of(throw, record.ledger.void).faces != roll.faces:
                raise DeniedError(
                    f"Roll #{roll.number} has been voided or fixed since, so play cannot return there. "
                    f"Pick a report before {report.number}."
                )


def _target(record: CampaignRecord, history: History, rollback: acts.Rollback) -> Revision:
    target = history.at_report(rollback.report, record.reports)
    if target.number == record.head:
        raise DeniedError(
            f"Play stands at report {rollback.report} now. Pick an earlier one, or edit the board as it is."
        )
    if target not in history.timeline and not rollback.reopen:
        raise DeniedError(
            f"Report {rollback.report} was itself rolled back. To return to it, reopen the decisions from there."
        )
    return target


def _check_moment(campaign: Campaign, plan: Plan) -> None:
    if plan.start.progress.result and (plan.all_of(acts.EditLine) or plan.answers_a_decision):
        raise DeniedError("The campaign has its result. Roll back to an earlier report first.")
    if plan.pause and plan.pause.paused == campaign.record.paused:
        raise DeniedError("Play is paused already." if plan.pause.paused else "Play is not paused.")


def _apply_edits(plan: Plan) -> None:
    for line in plan.all_of(acts.EditLine):
        desk = edits.editing_desk(plan.edited, plan.viewer)
        try:
            edit = parse(desk, line.text)
            assert isinstance(edit, edits.Edit)
            plan.edited = edits.edited(plan.edited, plan.viewer, edit)
        except (UnclearError, RefusalError) as error:
            raise DeniedError(f"{quoted(line.text)} is refused, so nothing was done. {error.text}") from None
        plan.edits_made.append(edit)
        plan.read_backs.append(edit.read_back(desk).text)
        plan.reveals |= edit.reveals(desk)
    try:
        if plan.edits_made:
            edits.check_edited(plan.edited)
    except RefusalError as error:
        raise DeniedError(f"Play could not go on after that. {error.text}") from None


def _check_orders(campaign: Campaign, plan: Plan, seat: str, lines: list[str]) -> None:
    """Orders for a seat that the referee cannot see are checked only once it has consented, as a refusal would tell."""
    blind = not plan.viewer.knows(seat)
    plan.reveals |= blind
    if blind and not campaign.record.seats[seat].users:
        raise DeniedError(
            f"Whether orders fit {campaign.name_of(seat)} would tell you its secrets, and no player there can agree "
            "to that. `force` resolves the step without them."
        )
    if plan.corrects:
        return  # Where a correction ends is known only once it has been made.
    campaign.require_awaited(plan.edited, seat)
    if not blind:
        drafted(plan.edited.game, plan.edited.desk(seat, campaign.standing[seat]), lines)
