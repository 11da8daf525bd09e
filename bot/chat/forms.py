"""The forms that a button can open. What is typed arrives as that call's `picked` values."""

from dataclasses import dataclass, replace
from typing import Any

import discord

from bot.chat.controls import Press
from bot.screens.screen import Do
from engine.campaigns.service import Service


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    hint: str
    required: bool = True
    longest: int = 2000


@dataclass(frozen=True)
class Form:
    title: str
    do: Do
    boxes: tuple[Box, ...]


FORMS = {
    Do.TYPE: Form("Your orders", Do.ORDER, (Box("orders", "One order a line", "End with send to send them at once."),)),
    Do.ANSWER_FORM: Form(
        "Answer the appeal", Do.ANSWER_APPEAL, (Box("answer", "Your answer", "Only that seat reads it."),)
    ),
    Do.ROLLBACK_FORM: Form(
        "Roll back to before that report",
        Do.ROLL_BACK_APPEAL,
        (
            Box("reason", "Reason", "The channel will see it.", longest=300),
            Box(
                "fixes",
                "Fixes",
                "Edits to make there, one a line. To let the players decide again, put reopen on the first.",
                required=False,
            ),
        ),
    ),
}


async def modal_for(service: Service, press: Press) -> discord.ui.Modal:
    """What is typed carries no stamp: like a DM it applies to the moment of its arrival, and is never thrown away."""
    form = FORMS[press.do]
    modal = discord.ui.Modal(
        title=form.title, custom_id=await replace(press, do=form.do, stamp=None).custom_id(service, 0)
    )
    for box in form.boxes:
        text = discord.ui.TextInput[Any](
            style=discord.TextStyle.paragraph, custom_id=box.id, required=box.required, max_length=box.longest
        )
        modal.add_item(discord.ui.Label(text=box.label, description=box.hint, component=text))
    modal.stop()
    return modal
