"""More time, absences, and how a user is called."""

import json

from bot.actions.call import Call
from bot.screens import clock
from bot.screens.screen import Screen, Tone
from bot.screens.text import label, plain, when
from engine.campaigns import preferences
from engine.campaigns.clock import absence, respite
from engine.campaigns.outlook import Person
from engine.core.prose import listed


async def extend(call: Call) -> Screen:
    prompt = call.stamp.prompt if call.stamp else None
    deadline = await respite.extend(call.service, call.request, call.campaign_id, call.argument, prompt)
    return await call.done(f"Your orders are now due {when(deadline)}.")


async def pause(call: Call) -> Screen:
    asked = await respite.propose_pause(call.service, call.request, call.campaign_id, call.argument)
    return await call.done_or_asked(asked, "The clock is stopped.")


async def resume(call: Call) -> Screen:
    asked = await respite.propose_resuming(call.service, call.request, call.campaign_id)
    return await call.done_or_asked(asked, "The clock runs again.")


def away_argument(until: str, deputy: Person | None = None) -> str:
    return json.dumps([until, deputy and deputy.model_dump()])


async def away(call: Call) -> Screen:
    until, deputy = json.loads(call.argument)
    return clock.away(await absence.go(call.service, call.request, until, deputy and Person.model_validate(deputy)))


async def back(call: Call) -> Screen:
    cards = await absence.come_back(call.service, call.request)
    return Screen(
        None, "Welcome back", f"You are back in {listed(plain(label(card)) for card in cards)}.", tone=Tone.DONE
    )


def notify_argument(way: str = "", quiet: str = "", zone: str = "") -> str:
    return json.dumps([way, quiet, zone])


async def notify(call: Call) -> Screen:
    way, quiet, zone = json.loads(call.argument)
    chosen = preferences.Notify(way) if way else None
    return clock.notifications(await preferences.revise(call.service, call.user_id, chosen, quiet, zone))
