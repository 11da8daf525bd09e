"""Appeals, as their sender and the referee see them."""

from collections.abc import Sequence

from bot.screens.screen import CANCEL, Button, Do, Screen, Tone
from bot.screens.text import clipped, plain
from engine.campaigns.outlook import Card, Message
from engine.core.prose import listed

MOST_BUTTONS = 25
LONGEST_EXCERPT = 80


def rival_reads_it(card: Card, rivals: Sequence[str], argument: str) -> Screen:
    warning = f"{listed(map(plain, rivals))} will read this, and has played against you here. Leave your secrets out."
    send = Button("Send it anyway", Do.SEND_APPEAL, argument, tone=Tone.WARNING)
    return Screen(card, "Appeal: not sent yet", warning, [CANCEL], tone=Tone.WARNING, confirmation=send)


def appeal(card: Card, message: Message) -> Screen:
    number = str(message.number)
    buttons = [
        Button("Answer", Do.ANSWER_FORM, number, tone=Tone.CALL),
        Button("Hold play", Do.HOLD, number),
        Button("Roll back", Do.ROLLBACK_FORM, number),
        Button(f"Read report {message.report}", Do.REPORT, str(message.report)),
    ]
    title = f"{card.game.seat(message.seat).name} appeals report {message.report}"
    return Screen(card, title, plain(message.text), buttons, tone=Tone.CALL, lasting=True)


def appeals(card: Card, messages: Sequence[Message]) -> Screen:
    """A lone appeal in full; of several, how each begins."""
    if not messages:
        return Screen(card, "Appeals", "No appeal has been sent to you.")
    if len(messages) == 1:
        return appeal(card, messages[0])
    buttons = [Button(f"Open {each.number}", Do.APPEALS, str(each.number)) for each in messages[:MOST_BUTTONS]]
    return Screen(card, "Appeals", "\n".join(_excerpt(card, each) for each in messages), buttons, lasting=True)


def appeal_waits(card: Card, referee: int) -> Screen:
    """For the channel, when the referee's DMs are closed. It says neither who asks nor what."""
    alert = "a private question waits for the referee."
    return Screen(card, "", "", [Button("Read it", Do.APPEALS)], alert=alert, mentions=[referee], lasting=True)


def _excerpt(card: Card, message: Message) -> str:
    opening = plain(clipped(" ".join(message.text.split()), LONGEST_EXCERPT))
    return f"**{message.number}** · {card.game.seat(message.seat).name}, on report {message.report}: {opening}"
