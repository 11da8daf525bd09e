"""The dice record, the export, past maps and the list of rulings."""

import json
import re

from bot.actions.call import Call
from bot.screens import proof as screens
from bot.screens import reference, reports
from bot.screens.screen import Screen
from engine.campaigns import finale, lookups, proof
from engine.campaigns.choosing import choose, choose_seat
from engine.campaigns.requests import DeniedError


async def dice(call: Call) -> Screen:
    record = await proof.dice_record(call.service, call.campaign_id)
    return screens.dice(record, int(call.argument or len(record.rolls)))


async def export(call: Call) -> Screen:
    return screens.export(await call.card(), await proof.export(call.service, call.campaign_id, call.user_id))


async def rulings(call: Call) -> Screen:
    card = await call.card()
    everything = await lookups.reports(call.service, card.id, 1, card.reports, call.user_id)
    return reports.rulings([report for report in everything if report.ruling], card)


def report_number(point: str) -> int:
    """From what was typed or picked. Discord sends a suggestion's label if the user touches it after picking."""
    if number := re.fullmatch(r"(?:report )?([0-9]{1,6})(?::.*)?", point.strip(), re.IGNORECASE):
        return int(number[1])
    raise DeniedError("Give a report's number, or pick one from the list; typing a month narrows it.")


def past_map_argument(report: str, side: str, place: str) -> str:
    return json.dumps([report, side, place])


async def past_map(call: Call) -> Screen:
    (point, side, name), card = json.loads(call.argument), await call.card()
    report = report_number(point) if point else None
    seat = choose_seat(card.seats, side).id if side else None
    outlook = await proof.past_outlook(call.service, card.id, call.user_id, report, seat)
    place = choose(name, outlook.places, "a place on this map") if name.strip() else None
    if report is None:
        return reference.map_of(outlook, place)
    points = await proof.points(call.service, card.id)
    earlier = max((each for each in points if each < report), default=None)
    later = min((each for each in points if each > report), default=None)
    steps = {
        word: past_map_argument(str(each), side, name)
        for word, each in (("◀ Earlier", earlier), ("Later ▶", later))
        if each
    }
    return reference.past_map(outlook, place, report, steps)


async def accept(call: Call) -> Screen:
    await finale.accept(call.service, call.request, call.campaign_id, int(call.argument) if call.argument else None)
    return await call.done("You have accepted the result.")
