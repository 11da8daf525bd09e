"""Seats, starting, and the ways of ending early."""

from dataclasses import replace

from bot.actions import refereeing
from bot.actions.call import Call
from bot.screens.screen import Button, Do, Screen, Tone
from bot.screens.text import plain
from engine.campaigns import dispatches, endings, founding, seats
from engine.campaigns.choosing import choose_seat
from engine.campaigns.outlook import Person, Ruling, Stamp, Status
from engine.campaigns.requests import DeniedError, StaleError

CONFIRMED = "confirmed"
PLAY_ON = Button("No, play on", Do.STATUS)


async def take(call: Call) -> Screen:
    """The argument names a seat, and may add a word for the dice on a second line."""
    card, (wanted, _, word) = await call.card(), call.argument.partition("\n")
    seat = choose_seat(card.seats, wanted)
    asked = await seats.take(call.service, call.request, call.campaign_id, seat.id, word)
    return await call.done_or_asked(asked, f"You play {plain(seat.name)}. I will call you when it is your turn.")


async def leave(call: Call) -> Screen:
    await seats.leave(call.service, call.request, call.campaign_id, call.argument or None)
    return await call.done("You have left your seat, and no longer see its secrets.")


async def invite(call: Call) -> Screen:
    guest = Person.model_validate_json(call.argument)
    await seats.invite(call.service, call.request, call.campaign_id, guest)
    if not any(guest.id in holder.invited for holder in (await call.card()).holders.values()):
        return await call.done(f"Your invitation to {plain(guest.name)} is withdrawn.")
    return await call.done(f"{plain(guest.name)} is invited, and on accepting will share your seat and its secrets.")


async def wake(call: Call) -> Screen:
    return await take(replace(call, argument=await seats.former_seat(call.service, call.campaign_id, call.user_id)))


async def dispatch(call: Call) -> Screen:
    """The argument names a side, and the message follows on the next line."""
    side, _, text = call.argument.partition("\n")
    seat = choose_seat((await call.card()).seats, side)
    await dispatches.send(call.service, call.request, call.campaign_id, seat.id, text)
    return await call.done(f"Your dispatch has gone to {plain(seat.name)}, in private. It is in both your logs.")


async def computer(call: Call) -> Screen:
    await seats.give_to_computer(call.service, call.request, call.campaign_id, call.argument)
    return await call.done("The computer has that seat.")


async def change_options(call: Call) -> Screen:
    await founding.change_options(call.service, call.request, call.campaign_id, call.argument)
    return await call.done("The options are changed, and the lobby shows them.")


async def start(call: Call) -> Screen:
    await founding.start(call.service, call.request, call.campaign_id)
    return await call.done("The campaign has begun.")


async def end(call: Call) -> Screen:
    """A referee ends play by a ruling. Manage Server is a way round that only for someone without a seat."""
    card = await call.card()
    as_manager = founding.may_end(card, call.request) and not card.seat_of(call.user_id)
    if card.status is Status.RUNNING and call.user_id in card.referees and not as_manager:
        ruling = Ruling(text="result none", reason="The campaign will not be finished")
        return await refereeing.propose(replace(call, argument=refereeing.ruling_argument(ruling)))
    if call.argument != CONFIRMED and card.status is Status.RUNNING and founding.may_end(card, call.request):
        question = "This calls the campaign off for everyone, with no winner."
        return Screen(
            card,
            "End the campaign?",
            question,
            [PLAY_ON],
            confirmation=Button("End it", Do.END, CONFIRMED, tone=Tone.WARNING),
            tone=Tone.WARNING,
        )
    await founding.end(call.service, call.request, call.campaign_id)
    return await call.done("The campaign is called off.")


async def concede(call: Call) -> Screen:
    """The question lingers in a DM, so its button lasts only until the player's next turn begins or ends."""
    brief = await call.briefing()
    if brief.outlook.result:
        raise DeniedError("That campaign has its result already.")
    if call.argument == CONFIRMED:
        if call.stamp and call.stamp.prompt != brief.stamp.prompt:
            raise StaleError("Play has gone on since I asked, so you have not conceded. Use `/campaign concede` again.")
        await endings.concede(call.service, call.request, call.campaign_id)
        return await call.done("You have conceded. Thank you for playing.")
    ends = endings.concession_ends_campaign(brief.card, call.user_id)
    effect = (
        "ends the campaign as a win for the other side"
        if ends
        else "gives your seat to the computer, and the others play on"
    )
    question = f"This {effect}. Nothing has happened yet."
    return Screen(
        brief.card,
        "Concede?",
        question,
        [PLAY_ON],
        confirmation=Button("Yes, I concede", Do.CONCEDE, CONFIRMED, Stamp(brief.stamp.prompt), tone=Tone.WARNING),
        tone=Tone.WARNING,
    )


async def offer_draw(call: Call) -> Screen:
    await endings.offer_draw(call.service, call.request, call.campaign_id)
    return await call.done("Your offer of a draw is made. The answer will be in the campaign's channel.")


async def answer_draw(call: Call) -> Screen:
    report, answer = call.argument.split()
    await endings.answer_draw(call.service, call.request, call.campaign_id, int(report), answer == "yes")
    return await call.done("You have accepted the draw." if answer == "yes" else "There is no draw, and play goes on.")
