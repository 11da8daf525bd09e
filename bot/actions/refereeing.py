"""Rulings, consent and the all-seeing view."""

import json

from bot.actions.call import Call
from bot.screens import referee
from bot.screens.screen import Screen
from bot.screens.text import plain
from engine.campaigns.choosing import choose_seat
from engine.campaigns.outlook import Person, Ruling
from engine.campaigns.referee import consent, rollback, rulings, sight
from engine.campaigns.requests import StaleError


def ruling_argument(ruling: Ruling) -> str:
    return ruling.model_dump_json(exclude_defaults=True)


async def propose(call: Call) -> Screen:
    ruling = Ruling.model_validate_json(call.argument)
    return referee.preview(await rulings.preview(call.service, call.request, call.campaign_id, ruling), ruling)


async def confirm(call: Call) -> Screen:
    reports, fields = json.loads(call.argument)
    ruling = Ruling.model_validate(fields)
    try:
        seats = await rulings.confirm(call.service, call.request, call.campaign_id, ruling, reports)
    except StaleError:
        return referee.outdated(await call.card(), ruling_argument(ruling))
    return await call.done_or_asked(seats, "Your ruling is made, and is in the log.")


async def cancel(call: Call) -> Screen:
    return Screen(await call.card() if call.campaign_id else None, "", "Cancelled. Nothing has changed.")


async def answer_petition(call: Call) -> Screen:
    report, answer = call.argument.split()
    await consent.answer(call.service, call.request, call.campaign_id, int(report), answer == "yes")
    return await call.done("You have consented." if answer == "yes" else "The request will not be carried out.")


async def look(call: Call) -> Screen:
    card = await call.card()
    seat = choose_seat(card.seats, call.argument) if call.argument else None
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
