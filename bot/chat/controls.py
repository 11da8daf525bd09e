"""Buttons and menus. All that a control means is in its id, so it works after any restart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.screens.screen import Button, Control, Do, Menu, Screen, Tone
from bot.screens.text import clipped
from engine.campaigns import addresses
from engine.campaigns.outlook import Stamp
from engine.campaigns.service import Service

LONGEST_ID = 100
ROWS = 5
BUTTONS_A_ROW = 5
MOST_CHOICES = 25
STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.CALL: discord.ButtonStyle.primary,
    Tone.DONE: discord.ButtonStyle.success,
    Tone.WARNING: discord.ButtonStyle.danger,
}

_ID = re.compile(
    r"(?P<do>[a-z-]+):(?P<campaign>\d+):(?P<prompt>\d*):(?P<edits>\d*):(?P<mode>[nr])\d+(?P<kept>[=@])(?P<argument>.*)",
    re.DOTALL,
)


@dataclass(frozen=True)
class Press:
    """What a control asks for. It says nothing of who may ask: the service judges that by the user who pressed."""

    do: Do
    campaign_id: int
    stamp: Stamp | None
    replaces: bool
    argument: str

    @classmethod
    def read(cls, custom_id: str) -> tuple["Press", bool] | None:
        """The press, and whether its argument is only the id of a slip. None if the id is not one of ours."""
        found = _ID.fullmatch(custom_id)
        if not found or found["do"] not in set(Do):
            return None
        stamp = (
            Stamp(int(found["prompt"]), int(found["edits"]) if found["edits"] else None) if found["prompt"] else None
        )
        return cls(Do(found["do"]), int(found["campaign"]), stamp, found["mode"] == "r", found["argument"]), found[
            "kept"
        ] == "@"

    async def custom_id(self, service: Service, number: int) -> str:
        prompt, edits = (self.stamp.prompt, self.stamp.edits) if self.stamp else (None, None)
        moment = ":".join("" if part is None else str(part) for part in (prompt, edits))
        head = f"{self.do}:{self.campaign_id}:{moment}:{'r' if self.replaces else 'n'}{number}"
        whole = f"{head}={self.argument}"
        fits = len(whole) <= LONGEST_ID and whole.isascii() and whole.isprintable() and whole == whole.strip()
        return whole if fits else f"{head}@{await addresses.keep_slip(service, self.argument, self.campaign_id)}"


async def lay_out(service: Service, screen: Screen) -> discord.ui.View:
    """The view is only a layout. It is stopped so that discord.py neither keeps it nor times it out."""
    view = discord.ui.View(timeout=None)
    presses: list[Press] = []
    for row, controls in enumerate(_rows([*filter(None, [screen.confirmation]), *screen.controls])[:ROWS]):
        for control in controls:
            campaign_id = (isinstance(control, Button) and control.campaign_id) or (
                screen.card.id if screen.card else 0
            )
            press = Press(control.do, campaign_id, control.stamp, not screen.lasting, control.argument)
            # Only twins are numbered, so that a button keeps its id when an edit moves it under someone's finger.
            view.add_item(_item(control, await press.custom_id(service, presses.count(press)), row))
            presses.append(press)
    view.stop()
    return view


def _rows(controls: Sequence[Control]) -> list[list[Control]]:
    rows: list[list[Control]] = []
    for control in controls:
        if rows and isinstance(control, Button) and isinstance(rows[-1][0], Button) and len(rows[-1]) < BUTTONS_A_ROW:
            rows[-1].append(control)
        else:
            rows.append([control])
    return rows


def _item(control: Control, custom_id: str, row: int) -> discord.ui.Item[Any]:
    if not isinstance(control, Menu):
        return discord.ui.Button(
            label=clipped(control.label, 80), style=STYLES[control.tone], custom_id=custom_id, row=row
        )
    options = [
        discord.SelectOption(
            label=clipped(choice.label, 100), value=choice.id, description=clipped(choice.note, 100) or None
        )
        for choice in control.choices[:MOST_CHOICES]
    ]
    return discord.ui.Select(
        custom_id=custom_id,
        placeholder=clipped(control.label, 100),
        options=options,
        min_values=control.least,
        max_values=control.most,
        row=row,
    )
