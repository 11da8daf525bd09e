"""Finds the campaign and the action that a user means, and turns whatever goes wrong into a screen."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.actions import appealing, erasing, looking, ordering, proving, refereeing, seating, timekeeping
from bot.actions.call import Call
from bot.screens import clock, lobby
from bot.screens.screen import MY_TURN, Do, Screen, Tone
from bot.screens.text import paragraphs, prose
from engine.campaigns import addresses, disk, faults, lookups, seats
from engine.campaigns.founding import CreationLimitedError
from engine.campaigns.outlook import Card, Status
from engine.campaigns.requests import DeniedError, RepeatedError, StaleError

log = logging.getLogger(__name__)

Action = Callable[[Call], Awaitable[Screen]]

ACTIONS: dict[Do, Action] = {
    Do.TURN: ordering.my_turn,
    Do.ORDER: ordering.order,
    Do.MENU: ordering.menu,
    Do.STANDING: ordering.show_standing,
    Do.SHEET: ordering.show_sheet,
    Do.ODDS: ordering.show_odds,
    Do.STATUS: looking.status,
    Do.MAP: looking.own_map,
    Do.PUBLIC_MAP: looking.public_map,
    Do.LOG: looking.log,
    Do.REPORT: looking.report,
    Do.RULE: looking.rule,
    Do.HELP: looking.show_help,
    Do.TAKE: seating.take,
    Do.LEAVE: seating.leave,
    Do.COMPUTER: seating.computer,
    Do.OPTIONS: seating.change_options,
    Do.START: seating.start,
    Do.END: seating.end,
    Do.CONCEDE: seating.concede,
    Do.OFFER_DRAW: seating.offer_draw,
    Do.ANSWER_DRAW: seating.answer_draw,
    Do.ACCEPT: proving.accept,
    Do.DICE: proving.dice,
    Do.EXPORT: proving.export,
    Do.PAST_MAP: proving.past_map,
    Do.RULINGS: proving.rulings,
    Do.RULING: refereeing.propose,
    Do.CONFIRM: refereeing.confirm,
    Do.CANCEL: refereeing.cancel,
    Do.CONSENT: refereeing.answer_petition,
    Do.LOOK: refereeing.look,
    Do.ASK_FOR_SIGHT: refereeing.ask_for_sight,
    Do.NAME_REFEREE: refereeing.name_referee,
    Do.TAKE_BACK: refereeing.take_back,
    Do.APPEAL: appealing.appeal,
    Do.SEND_APPEAL: appealing.send,
    Do.APPEALS: appealing.read,
    Do.ANSWER_APPEAL: appealing.answer,
    Do.HOLD: appealing.hold,
    Do.ROLL_BACK_APPEAL: appealing.roll_back,
    Do.EXTEND: timekeeping.extend,
    Do.PAUSE: timekeeping.pause,
    Do.RESUME: timekeeping.resume,
    Do.AWAY: timekeeping.away,
    Do.BACK: timekeeping.back,
    Do.NOTIFY: timekeeping.notify,
    Do.INVITE: seating.invite,
    Do.WAKE: seating.wake,
    Do.DISPATCH: seating.dispatch,
    Do.DELETE: erasing.delete_campaign,
    Do.FORGET: erasing.forget,
}
NEEDS_A_SEAT = {Do.TURN, Do.SHEET, Do.ORDER, Do.STANDING, Do.CONCEDE, Do.OFFER_DRAW, Do.TAKE_BACK}
NEEDS_A_SEAT |= {Do.EXTEND, Do.PAUSE, Do.RESUME, Do.DISPATCH, Do.ODDS}
NEEDS_A_REFEREE = {Do.RULING, Do.LOOK, Do.APPEALS, Do.DELETE}
NEEDS_NO_CAMPAIGN = {Do.RULE, Do.HELP}
ABOUT_THE_USER = {Do.AWAY, Do.BACK, Do.NOTIFY, Do.FORGET, Do.CANCEL}
NEEDS_ITS_CHANNEL = {Do.TAKE, Do.OPTIONS, Do.START, Do.END, Do.NAME_REFEREE}
NO_CAMPAIGN = 0


async def perform(do: Do, call: Call, channel_id: int | None = None) -> Screen:
    """Carry out an action. If the call names no campaign, the channel's is meant, or else one of the user's own."""

    async def addressed(call: Call) -> Screen:
        if do in ABOUT_THE_USER:
            return await ACTIONS[do](call)
        if call.campaign_id:
            await _remember(call)
            return await ACTIONS[do](call)
        if do is Do.STATUS and channel_id is None and (agenda := await _agenda(call)):
            return agenda
        cards = await candidates(call, do, channel_id)
        if len(cards) == 1:
            await _forget_other(call, cards[0])
            return await guarded(ACTIONS[do], replace(call, campaign_id=cards[0].id))
        if do in NEEDS_ITS_CHANNEL:
            raise DeniedError("There is no campaign here. Use this command in the campaign's own channel or thread.")
        if do in NEEDS_NO_CAMPAIGN:
            return await ACTIONS[do](call)
        if not cards:
            raise DeniedError(
                "You are in no campaign yet. Open one with `/campaign new` in a server, or take a seat in a lobby."
            )
        return lobby.which_campaign(cards, do, call.argument)

    return await guarded(addressed, call)


async def candidates(call: Call, do: Do, channel_id: int | None) -> list[Card]:
    """The campaigns that a user could mean. With more than one, they must be asked."""
    if channel_id and (here := await lookups.card_in(call.service, channel_id)):
        return [here]
    if do in NEEDS_ITS_CHANNEL:
        return []
    own = await lookups.cards_of_user(call.service, call.user_id)
    playing = [card for card in own if card.status is Status.RUNNING and card.seat_of(call.user_id)]
    ruling = [card for card in own if card.status.is_open and call.user_id in card.referees]
    cards = (
        (playing if do in NEEDS_A_SEAT else ruling if do in NEEDS_A_REFEREE else [])
        or [card for card in own if card.status.is_open]
        or own
    )
    selected = await addresses.selection(call.service, call.user_id)
    return [card for card in cards if card.id == selected] or cards


async def guarded(action: Action, call: Call) -> Screen:
    """Always gives a screen, and says truly whether anything changed."""
    try:
        return await action(call)
    except CreationLimitedError as error:
        return await _setback(call, paragraphs(prose(str(error)), lobby.creation_limits(error.settings)))
    except StaleError as error:
        screen = await _setback(call, prose(str(error)))
        return replace(screen, controls=[MY_TURN]) if screen.card and screen.card.seat_of(call.user_id) else screen
    except DeniedError as error:
        return await _setback(call, prose(str(error)))
    except RepeatedError:
        return await _setback(call, "I have that already, and did not apply it again.")
    except Exception as error:
        return await _setback(call, _apology(call, error))


def _apology(call: Call, error: Exception) -> str:
    is_disk = disk.has_failed(error)
    log.error(
        "A request in campaign %d failed\n%s", call.campaign_id, disk.ADVICE if is_disk else faults.describe(error)
    )
    effect = "What you asked for was saved, but I could not show it" if call.request.committed else "Nothing changed"
    if is_disk:
        return f"My disk is full or failing, so I cannot save. {effect}. Tell the bot's host, and try again later."
    return f"Something went wrong on my side. {effect}. Try again, and tell the bot's host if it goes on."


async def _agenda(call: Call) -> Screen | None:
    """For someone in several campaigns."""
    cards = [card for card in await lookups.cards_of_user(call.service, call.user_id) if card.status.is_open]
    return clock.agenda(cards, call.user_id) if len(cards) > 1 else None


async def _setback(call: Call, text: str) -> Screen:
    card = None
    with suppress(Exception):  # The storage may be what failed, and the user must still get an answer.
        card = await call.card()
    return Screen(card, "", text, tone=Tone.WARNING, aside=True)


async def _remember(call: Call) -> None:
    """Naming a campaign, by a reply or a button, selects it for what the user types next. So too for a seat."""
    if call.stamp:
        await seats.turn_to_prompt(call.service, call.campaign_id, call.user_id, call.stamp.prompt)
    if len(await lookups.cards_of_user(call.service, call.user_id)) > 1:
        await addresses.select(call.service, call.user_id, call.campaign_id)


async def _forget_other(call: Call, card: Card) -> None:
    """Someone who turns to another campaign, as by a command in its channel, may no longer mean the selected one."""
    if await addresses.selection(call.service, call.user_id) not in (None, NO_CAMPAIGN, card.id):
        await addresses.select(call.service, call.user_id, NO_CAMPAIGN)
