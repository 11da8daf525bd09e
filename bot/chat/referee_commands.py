"""`/referee`. Nearly every command here only writes the lines of a ruling, which is then previewed."""

import discord
from discord import app_commands

from bot.actions.proving import report_number
from bot.actions.refereeing import ruling_argument
from bot.chat import suggestions
from bot.chat.commands import GRACE, PACE, POLICY, POLICY_CHOICES, WHICH, person, refusing, run
from bot.screens.screen import Do
from engine.campaigns.outlook import Ruling
from engine.campaigns.requests import DeniedError

group = app_commands.Group(name="referee", description="Overrule the game, for this campaign's referee")

WHY = "Why; the channel will see it"
Reason = app_commands.Range[str, 1, 300]
Speech = app_commands.Range[str, 1, 1500]
SEAT_ACTIONS = [
    app_commands.Choice(name="Assign it to someone", value="assign"),
    app_commands.Choice(name="Reserve it for someone", value="reserve"),
    app_commands.Choice(name="Vacate it, for anyone to take", value="vacate"),
    app_commands.Choice(name="Give it to the computer", value="computer"),
]
ROLLBACK_MODES = [
    app_commands.Choice(name="Correct: fix, then apply the same orders with the same dice", value="correct"),
    app_commands.Choice(name="Reopen: the players decide again, and the dice keep their faces", value="reopen"),
    app_commands.Choice(name="Reopen with fresh dice: the old rolls become void", value="reopen fresh"),
]


async def _rule(interaction: discord.Interaction, ruling: Ruling, campaign: str | None) -> None:
    await run(interaction, Do.RULING, ruling_argument(ruling), campaign)


@group.command(description="Place, move, remove or change units; set control, scores, tracks, options or the date")
@app_commands.describe(edits="One edit, or several with ; between them", reason=WHY, campaign=WHICH)
@app_commands.autocomplete(edits=suggestions.edits, campaign=suggestions.own_campaigns)
async def edit(interaction: discord.Interaction, edits: str, reason: Reason, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text=edits, reason=reason), campaign)


@group.command(name="orders", description="Give the orders of a seat that is awaited")
@app_commands.describe(side="Whose orders", orders="With ; between them", reason=WHY, campaign=WHICH)
@app_commands.autocomplete(side=suggestions.sides, orders=suggestions.seat_orders, campaign=suggestions.own_campaigns)
async def give_orders(
    interaction: discord.Interaction, side: str, orders: str, reason: Reason, campaign: str | None = None
) -> None:
    lines = "\n".join(f"order {side}: {line}" for line in orders.split(";") if line.strip())
    await _rule(interaction, Ruling(text=lines, reason=reason), campaign)


@group.command(description="Resolve the present step now, from drafts or defaults")
@app_commands.describe(reason=WHY, campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def force(interaction: discord.Interaction, reason: Reason, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text="force", reason=reason), campaign)


@group.command(description="Fix the faces of a coming roll, as for dice thrown at a real table")
@app_commands.describe(
    faces="Such as 6 3 1; or cancel",
    reason=WHY,
    side="Only a roll by this side",
    rule="Only a roll under this rule",
    campaign=WHICH,
)
@app_commands.autocomplete(side=suggestions.sides, rule=suggestions.rules, campaign=suggestions.own_campaigns)
async def dice(
    interaction: discord.Interaction,
    faces: str,
    reason: Reason,
    side: str = "",
    rule: str = "",
    campaign: str | None = None,
) -> None:
    which = (f" for {side}" if side else "") + (f" in {rule}" if rule else "")
    line = "dice cancel" if faces.strip().lower() == "cancel" else f"dice {faces}{which}"
    await _rule(interaction, Ruling(text=line, reason=reason), campaign)


@group.command(description="Say something to the channel, on the record")
@app_commands.describe(text="What to say", campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def announce(interaction: discord.Interaction, text: Speech, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text=f"announce {' '.join(text.split())}"), campaign)


@group.command(description="Say something to one seat; the channel learns only that you did")
@app_commands.describe(side="To whom", text="What to say", campaign=WHICH)
@app_commands.autocomplete(side=suggestions.sides, campaign=suggestions.own_campaigns)
async def whisper(interaction: discord.Interaction, side: str, text: Speech, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text=f"whisper {side}: {' '.join(text.split())}"), campaign)


@group.command(description="Stop all orders from being sent")
@app_commands.describe(reason=WHY, campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def pause(interaction: discord.Interaction, reason: Reason, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text="pause", reason=reason), campaign)


@group.command(description="Let play go on")
@app_commands.describe(reason=WHY, campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def resume(interaction: discord.Interaction, reason: Reason, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text="resume", reason=reason), campaign)


@group.command(description="Assign, reserve or vacate a seat, or give it to the computer")
@app_commands.describe(
    side="Which seat",
    action="What becomes of it",
    reason=WHY,
    user="To whom it is assigned or reserved",
    campaign=WHICH,
)
@app_commands.choices(action=SEAT_ACTIONS)
@app_commands.autocomplete(side=suggestions.sides, campaign=suggestions.own_campaigns)
async def seat(
    interaction: discord.Interaction,
    side: str,
    action: str,
    reason: Reason,
    user: discord.User | None = None,
    campaign: str | None = None,
) -> None:
    async with refusing(interaction):
        ruling = Ruling(text=f"seat {side}: {action}", player=person(user) if user else None, reason=reason)
        await _rule(interaction, ruling, campaign)


@group.command(description="Extend a deadline")
@app_commands.describe(by="Such as 12h or 2 days", reason=WHY, side="Default: everyone awaited", campaign=WHICH)
@app_commands.autocomplete(side=suggestions.sides, campaign=suggestions.own_campaigns)
async def extend(
    interaction: discord.Interaction, by: str, reason: Reason, side: str = "", campaign: str | None = None
) -> None:
    await _rule(interaction, Ruling(text=f"extend {side} by {by}", reason=reason), campaign)


@group.command(description="Change the pace, the grace, or what happens when a deadline is missed")
@app_commands.describe(reason=WHY, pace=PACE, grace=GRACE, policy=POLICY, campaign=WHICH)
@app_commands.choices(policy=POLICY_CHOICES)
@app_commands.autocomplete(pace=suggestions.paces, campaign=suggestions.own_campaigns)
async def clock(
    interaction: discord.Interaction,
    reason: Reason,
    pace: str = "",
    grace: str = "",
    policy: str = "",
    campaign: str | None = None,
) -> None:
    async with refusing(interaction):
        settings = {"pace": pace, "grace": grace, "policy": policy}
        if not (lines := [f"{name} {value}" for name, value in settings.items() if value.strip()]):
            raise DeniedError("Give a `pace`, a `grace` or a `policy`. `/status` shows what they are now.")
        await _rule(interaction, Ruling(text="\n".join(lines), reason=reason), campaign)


@group.command(description="Declare the result")
@app_commands.describe(winner="A side, draw, or none", reason=WHY, campaign=WHICH)
@app_commands.autocomplete(winner=suggestions.results, campaign=suggestions.own_campaigns)
async def result(interaction: discord.Interaction, winner: str, reason: Reason, campaign: str | None = None) -> None:
    await _rule(interaction, Ruling(text=f"result {winner}", reason=reason), campaign)


@group.command(description="Return play to an earlier report")
@app_commands.describe(
    to="The last report that still stands",
    reason=WHY,
    fixes="Edits to make there",
    mode="Default: correct",
    campaign=WHICH,
)
@app_commands.choices(mode=ROLLBACK_MODES)
@app_commands.autocomplete(to=suggestions.earlier_points, fixes=suggestions.edits, campaign=suggestions.own_campaigns)
async def rollback(
    interaction: discord.Interaction,
    to: str,
    reason: Reason,
    fixes: str = "",
    mode: str = "correct",
    campaign: str | None = None,
) -> None:
    async with refusing(interaction):
        line = f"rollback to {report_number(to)} {mode.removeprefix('correct')}"
        await _rule(interaction, Ruling(text=f"{line}\n{fixes}", reason=reason), campaign)


@group.command(description="Add a co-referee")
@app_commands.describe(user="Who", reason=WHY, campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def add(
    interaction: discord.Interaction, user: discord.User, reason: Reason, campaign: str | None = None
) -> None:
    async with refusing(interaction):
        await _rule(interaction, Ruling(appoint=person(user), reason=reason), campaign)


@group.command(description="Remove a referee")
@app_commands.describe(user="Who", reason=WHY, campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def remove(
    interaction: discord.Interaction, user: discord.User, reason: Reason, campaign: str | None = None
) -> None:
    await _rule(interaction, Ruling(dismiss=user.id, reason=reason), campaign)


@group.command(description="See the true map and every draft; after this you need consent to take a seat")
@app_commands.describe(side="See it as this side does", campaign=WHICH)
@app_commands.autocomplete(side=suggestions.sides, campaign=suggestions.own_campaigns)
async def view(interaction: discord.Interaction, side: str = "", campaign: str | None = None) -> None:
    await run(interaction, Do.LOOK, side, campaign)


@group.command(description="Read the appeals that players have sent you")
@app_commands.describe(campaign=WHICH)
@app_commands.autocomplete(campaign=suggestions.own_campaigns)
async def appeals(interaction: discord.Interaction, campaign: str | None = None) -> None:
    await run(interaction, Do.APPEALS, campaign=campaign)
