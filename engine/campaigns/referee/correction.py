"""Applying the same orders and edits again, after a rollback."""

from collections.abc import Sequence

from engine.campaigns import revising, table_battles
from engine.campaigns.change import Change
from engine.campaigns.referee.rollback import RULE, hand_back
from engine.core import edits
from engine.core.audience import UMPIRE
from engine.core.orders import RefusalError
from engine.store.records import Revision


async def replay(change: Change, undone: Sequence[Revision]) -> None:
    """Each input gets a report of its own, up to the first that no longer fits."""
    inputs = [revision for revision in undone if revision.submission.kind in ("orders", "edits", "crossing")]
    for index, revision in enumerate(inputs):
        await change.report("notice")
        if not await _apply_again(change, revision):
            change.announce(
                RULE, f"The correction stops here: what was done in report {revision.report} no longer fits."
            )
            hand_back(change, inputs[index:])
            return
    change.announce(RULE, "The correction is complete.")


async def _apply_again(change: Change, revision: Revision) -> bool:
    """Whether it still fitted. If it did not, nothing has changed."""
    position = change.campaign.position
    if revision.submission.kind == "crossing":
        return await _cross_again(change, revision)
    if position.progress.result or revision.table != change.record.at_table or table_battles.is_due_to_cross(position):
        return False
    if seat := revision.submission.seat:
        return await _order_again(change, revision, seat)
    return await _edit_again(change, revision)


async def _cross_again(change: Change, revision: Revision) -> bool:
    given, position = revision.submission, change.campaign.position
    if given.orders and (desk := table_battles.referees_desk(position)):
        order = desk.decision.load_order(given.orders[0])
        if fits := desk.accepts(order):
            await revising.settle_battle(change, order, given.standing)
        return fits
    if fits := not given.orders and table_battles.is_due_to_cross(position):
        await revising.cross(change, given.standing)
    return fits


async def _order_again(change: Change, revision: Revision, seat: str) -> bool:
    given, position = revision.submission, change.campaign.position
    desk = position.desk(seat, given.standing[seat])
    if seat not in position.awaited or desk.decision.topic != given.decision:
        return False
    orders = [desk.decision.load_order(saved) for saved in given.orders]
    if desk.holding(orders).obstacle():
        return False
    change.announce(RULE, f"The orders of report {revision.report} apply again.")
    await revising.resolve(change, seat, orders, given.standing, imposed=True)
    return True


async def _edit_again(change: Change, revision: Revision) -> bool:
    given, position = revision.submission, change.campaign.position
    made = list(map(edits.editing_desk(position, UMPIRE).decision.load_order, given.orders))
    try:
        for edit in made:
            position = edits.edited(position, UMPIRE, edit)
        edits.check_edited(position)
    except RefusalError:
        return False
    change.announce(RULE, f"The ruling of report {revision.report} applies again.")
    await revising.resume(change, position, made, given.standing)
    return True
