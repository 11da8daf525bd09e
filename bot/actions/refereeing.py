"""Rulings, consent, the all-seeing view and appeals."""

import json
from dataclasses import replace

from bot.actions.call import Call
from bot.screens import referee
from bot.screens.screen import Button, Do, Screen, Tone
from bot.screens.text import plain
from engine.campaigns.choosing import choose_seat
from engine.campaigns.outlook import Person, Ruling
from engine.campaigns.referee import appeals, consent, rollback, rulings, sight
from engine.core.prose import listed


def ruling_argument(ruling: Ruling) -> str:
    return ruling.model_dump_json(exclude_defaults=True)


async def propose(call: Call) -> Screen:
    ruling = Ruling.model_validate_json(call.argument)
    return referee.preview(await rulings.preview(call.service, call.request, call.campaign_id, ruling), ruling)


async def confirm(call: Call) -> Screen:
    reports, ruling = json.loads(call.argument)
    seats = await rulings.confirm(call.service, call.request, call.campaign_id, Ruling.model_validate(ruling), reports)
    return await call.done_or_asked(seats, "Your ruling is made, and is in the log.")


async def answer_petition(call: Call) -> Screen:
    report, answer = call.argument.split()
    await consent.answer(call.service, call.request, call.campaign_id, int(report), answer == "yes")
    return await call.done("You have consented." if answer == "yes" else "The request will not be carried out.")


async def look(call: Call) -> Screen:
    card = await call.card()
    seat = choose_seat(card.game, call.argument) if call.argument else None
    try:
        everything = await sight.look(call.service, call.user_id, call.campaign_id)
    except sight.NoSightError as error:
        return referee.no_sight(card, str(error))
    return referee.as_seat(everything, seat.id) if seat else referee.true_map(everything)


async def ask_for_sight(call: Call) -> Screen:
    seats = await sight.ask_for_sight(call.service, call.request, call.campaign_id)
    return await call.done_or_asked(seats, "You can now see everything with `/referee view`.")


async def name_referee(call: Call) -> Screen:
    successor = Person.model_validate_json(call.argument)
    await sight.replace_referees(call.service, call.request, call.campaign_id, successor)
    return await call.done(f"{plain(successor.name)} is now the referee.")


async def take_back(call: Call) -> Screen:
    await rollback.take_back(
        call.service, call.request, call.campaign_id, int(call.argument) if call.argument else None
    )
    return await call.done("Your orders are taken back. They are in your draft again, under **My turn**.")


async def appeal(call: Call) -> Screen:
    """The argument is a report's number and the question. A referee who is also an opponent is warned of first."""
    if rivals := await appeals.opposing_referees(call.service, call.user_id, call.campaign_id):
        warning = (
            f"{listed(map(plain, rivals))} will read this, and has played against you here. Leave your secrets out."
        )
        send = Button("Send it anyway", Do.SEND_APPEAL, call.argument, tone=Tone.WARNING)
        return Screen(await call.card(), "Appeal: not sent yet", warning, tone=Tone.WARNING, confirmation=send)
    return await send_appeal(call)


async def send_appeal(call: Call) -> Screen:
    report, _, question = call.argument.partition(" ")
    await appeals.appeal(call.service, call.request, call.campaign_id, int(report), question)
    return await call.done("Your appeal has gone to the referee, in private. Play goes on unless they hold it.")


async def read_appeals(call: Call) -> Screen:
    if call.argument:
        return referee.appeal(
            await call.card(), await appeals.find(call.service, call.user_id, call.campaign_id, int(call.argument))
        )
    return referee.appeals(await call.card(), await appeals.appeals(call.service, call.user_id, call.campaign_id))


async def answer_appeal(call: Call) -> Screen:
    await appeals.answer(call.service, call.request, call.campaign_id, int(call.argument), " ".join(call.picked))
    return await call.done("Your answer has gone to that seat, in private.")


async def hold_for_appeal(call: Call) -> Screen:
    asked = await appeals.find(call.service, call.user_id, call.campaign_id, int(call.argument))
    ruling = Ruling(text="pause", reason=f"Looking into report {asked.report}")
    return await propose(replace(call, argument=ruling_argument(ruling)))


async def roll_back_for_appeal(call: Call) -> Screen:
    """A correction from just before the report in question. The form gives the reason, and any fixes."""
    asked = await appeals.find(call.service, call.user_id, call.campaign_id, int(call.argument))
    reason, fixes = call.picked
    before = await appeals.report_before(call.service, call.campaign_id, asked.report or 0)
    reopen = " reopen" if fixes.strip().lower() == "reopen" else ""
    ruling = Ruling(text=f"rollback to {before}{reopen}\n{'' if reopen else fixes}", reason=reason)
    return await propose(replace(call, argument=ruling_argument(ruling)))
