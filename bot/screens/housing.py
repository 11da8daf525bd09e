"""What to do about a channel in which the bot cannot post."""

from bot.screens.screen import Button, Do, Screen, Tone
from bot.screens.text import paragraphs, plain
from engine.campaigns.outlook import Card

REMEDIES = {
    "gone": "The campaign's channel has been deleted.",
    "locked": "The thread <#{channel}> is locked. Someone with Manage Threads can unlock it.",
    "forbidden": (
        "I may not post in <#{channel}>. An admin can give me View Channel, Send Messages (in Threads, for a thread), "
        "Embed Links and Attach Files there."
    ),
}


def trouble(card: Card) -> str | None:
    if card.channel_fault is None:
        return None
    cause = card.channel_fault.cause
    remedy = REMEDIES[cause].format(channel=card.channel_id)
    move = f"{'Use' if cause == 'gone' else 'Or use'} `/campaign move` in another channel of the server."
    return f"⚠️ {remedy} {move} Play goes on meanwhile, and `/log` has every report."


def fault(card: Card) -> Screen:
    buttons = [Button("Log", Do.LOG), Button("Map", Do.MAP)]
    alert = f"I cannot post the reports of {plain(card.name)}."
    return Screen(card, "", paragraphs(trouble(card)), buttons, tone=Tone.WARNING, alert=alert, lasting=True)
