"""Sending an appeal, and what a referee can do from one."""

import re
from dataclasses import replace

from bot.actions.call import Call
from bot.actions.refereeing import propose, ruling_argument
from bot.screens import appeals as screens
from bot.screens.screen import Screen
from engine.campaigns.outlook import Message, Ruling
from engine.campaigns.referee import appeals

_REOPEN = re.compile(r"\s*reopen\b", re.IGNORECASE)


async def appeal(call: Call) -> Screen:
    """The argument is a report's number and the question. A referee who is also an opponent is warned of first."""
    if rivals := await appeals.opposing_referees(call.service, call.user_id, call.campaign_id):
        return screens.rival_reads_it(await call.card(), rivals, call.argument)
    return await send(call)


async def send(call: Call) -> Screen:
    report, _, question = call.argument.partition(" ")
    await appeals.appeal(call.service, call.request, call.campaign_id, int(report), question)
    return await call.done(
        "Your appeal has gone to the referee, in private. Play goes on unless they hold it. "
        "The answer comes by DM or, if I cannot DM you, under **My turn**."
    )


async def read(call: Call) -> Screen:
    if call.argument:
        return screens.appeal(await call.card(), await _named(call))
    return screens.appeals(await call.card(), await appeals.appeals(call.service, call.user_id, call.campaign_id))


async def answer(call: Call) -> Screen:
    await appeals.answer(call.service, call.request, call.campaign_id, int(call.argument), " ".join(call.picked))
    return await call.done("Your answer has gone to that seat, in private.")


async def hold(call: Call) -> Screen:
    ruling = Ruling(text="pause", reason=f"Looking into report {(await _named(call)).report}")
    return await propose(replace(call, argument=ruling_argument(ruling)))


async def roll_back(call: Call) -> Screen:
    """To just before the report in question. The form gives the reason and any fixes, which `reopen` may precede."""
    reason, fixes = call.picked
    before = await appeals.report_before(call.service, call.campaign_id, (await _named(call)).report or 0)
    joint = " " if _REOPEN.match(fixes) else "\n"
    ruling = Ruling(text=f"rollback to {before}{joint}{fixes.strip()}", reason=reason)
    return await propose(replace(call, argument=ruling_argument(ruling)))


async def _named(call: Call) -> Message:
    return await appeals.find(call.service, call.user_id, call.campaign_id, int(call.argument))
