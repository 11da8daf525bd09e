"""Deleting a campaign, and being forgotten. Each asks first."""

from bot.actions.call import Call
from bot.actions.seating import CONFIRMED
from bot.screens.screen import CANCEL, Button, Do, Screen, Tone
from engine.campaigns import erasure
from engine.core.prose import counted

DELETION = (
    "This deletes the campaign for everyone, with its log, maps and dice. It cannot be undone. What I have posted in "
    "Discord stays. To keep a record, use `/campaign export` first."
)
FORGETTING = """\
This removes your Discord id, your name and your `/notify` settings from my database, in every server.

• You leave every seat, and stop being a referee. The others play on.
• A campaign in which you are the only person is deleted, and so is any scenario of yours with a secret set-up.
• Orders and messages that you wrote stay with their campaigns. What I have posted in Discord stays too.

It cannot be undone."""


async def delete_campaign(call: Call) -> Screen:
    if call.argument == CONFIRMED:
        await erasure.delete_campaign(call.service, call.request, call.campaign_id)
        return Screen(None, "", f"Campaign #{call.campaign_id} is deleted.", tone=Tone.DONE)
    await erasure.require_deletable(call.service, call.request, call.campaign_id)
    confirmation = Button("Delete it", Do.DELETE, CONFIRMED, tone=Tone.WARNING)
    return Screen(
        await call.card(), "Delete the campaign?", DELETION, [CANCEL], tone=Tone.WARNING, confirmation=confirmation
    )


async def forget(call: Call) -> Screen:
    if call.argument == CONFIRMED:
        campaigns = await erasure.forget(call.service, call.user_id, call.request)
        text = f"I have forgotten you, in {counted(campaigns, 'campaign')}. Backups forget as they are replaced."
        return Screen(None, "", text, tone=Tone.DONE)
    confirmation = Button("Forget me", Do.FORGET, CONFIRMED, tone=Tone.WARNING)
    return Screen(None, "Forget you?", FORGETTING, [CANCEL], tone=Tone.WARNING, confirmation=confirmation)
