"""Where in a server a command was used."""

import discord

from engine.campaigns.founding import Venue
from engine.campaigns.requests import DeniedError
from engine.core.prose import listed


def guild_of(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise DeniedError(
            "Campaigns live in a server, and so do its scenarios. Use this command in one of its channels or threads."
        )
    return interaction.guild_id


def venue_of(interaction: discord.Interaction) -> Venue:
    channel, user = interaction.channel, interaction.user
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    roles = [role.id for role in user.roles] if isinstance(user, discord.Member) else []
    return Venue(guild_of(interaction), interaction.channel_id or 0, parent_id, roles)


def venue_for_reports(interaction: discord.Interaction) -> Venue:
    """Refuses a channel in which they could not be posted."""
    venue = venue_of(interaction)
    sending = "send_messages_in_threads" if venue.parent_channel_id else "send_messages"
    needed = ("view_channel", sending, "embed_links", "attach_files")
    if missing := [name.replace("_", " ").title() for name in needed if not getattr(interaction.app_permissions, name)]:
        raise DeniedError(
            f"I need {listed(missing)} here to post reports. Ask an admin for that, or use another channel."
        )
    return venue
