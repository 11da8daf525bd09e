"""Briefings, typed orders and menus."""

import json
import re
from dataclasses import replace

from bot.actions.call import Call
from bot.screens import briefing, drafts, odds, questions, standing
from bot.screens.screen import Button, Do, Screen
from engine.campaigns import orders, seats
from engine.campaigns.choosing import choose_seat
from engine.campaigns.requests import StaleError
from engine.campaigns.script import Word, read_script
from engine.campaigns.standing_desk import SetStanding, standing_desk
from engine.core.menus import Question, next_step
from engine.core.orders import RefusalError

PASSED = "That button is from a moment that has passed, so it did nothing."
_AS_SEAT = re.compile(r"\s*as ([^\n;:]+)[\n;:]?(.*)", re.IGNORECASE | re.DOTALL)


async def my_turn(call: Call) -> Screen:
    return briefing.briefing(await call.briefing())


async def show_sheet(call: Call) -> Screen:
    return briefing.sheet(await call.briefing())


async def show_standing(call: Call) -> Screen:
    return standing.standing_orders(await call.briefing())


async def show_odds(call: Call) -> Screen:
    """Of the draft's attacks, or of orders that are tried on top of the draft and not kept."""
    brief = await call.briefing()
    trial = await orders.try_out(brief, call.argument)
    return odds.odds(brief, trial.desk, trial.problems)


async def order(call: Call) -> Screen:
    """Someone with several seats may begin with a line such as `as France`."""
    text = " ".join((call.argument, *call.picked))
    if found := _AS_SEAT.fullmatch(text):
        seat, text = choose_seat((await call.card()).seats, found[1]), found[2]
        await seats.turn_to(call.service, call.campaign_id, call.user_id, seat.id)
        if not text.strip():
            return await my_turn(call)
    outcome = await orders.give(call.service, call.request, call.campaign_id, text, call.stamp)
    if outcome.receipt:
        return drafts.receipt(outcome.receipt, outcome)
    if {line.word for line in read_script(text)} == {Word.STANDING}:
        return standing.standing_orders(outcome.briefing, outcome.notes, outcome.problems)
    return drafts.read_back(outcome)


async def edit(call: Call, original: str) -> Screen:
    """A message that had been applied was edited."""
    outcome = await orders.give(call.service, call.request, call.campaign_id, call.argument, edit_of=original)
    effect = "changed your draft" if outcome.changed else "left your draft as it was"
    return drafts.read_back(outcome, f"**Your edit {effect}.** An edit never sends anything.")


async def menu(call: Call) -> Screen:
    """Ask for the next field of an order. A finished order goes in as the line that a player might have typed."""
    if not call.argument:
        call = replace(call, argument=drafts.menu_argument(call.picked[0], {}), picked=())
    brief = await call.briefing()
    verb, given = json.loads(call.argument)
    desk, back = brief.desk, Button("Back", Do.ORDER, "draft", call.stamp)
    if verb == SetStanding.syntax.verb:
        desk, back = standing_desk(brief.game, desk), Button("Back", Do.STANDING)
    elif call.stamp is None or call.stamp.prompt != brief.stamp.prompt:
        raise StaleError(PASSED)
    kind = next((kind for kind in desk.decision.orders if kind.syntax.verb == verb), None)
    if kind is None:
        raise StaleError(PASSED)
    values = {name: tuple(ids) for name, ids in given.items()}
    if call.picked:
        values[next(field.name for field in kind.syntax.fields if field.name not in values)] = call.picked
    try:
        step = next_step(desk, kind, values)
    except RefusalError:
        step = None
    if step is None:
        raise StaleError("That no longer fits your draft, so nothing was added.")
    if isinstance(step, Question):
        return questions.question(brief.card, desk, kind.syntax, step, call.stamp, back)
    return await order(replace(call, argument=desk.write(step), picked=()))
