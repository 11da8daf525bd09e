"""A small Discord on loopback, against which `sealed-orders serve` runs as a real process.

    async with LoopbackDiscord() as discord, Bot(discord, folder, map_cache) as bot:
        ann, ben, channel = discord.add_person("Ann"), discord.add_person("Ben"), discord.add_channel()
        await open_campaign(channel, [ann, ben], game="modified-1812")
        discord.mishaps.refuse(f"POST /channels/{channel.id}/messages", 503)
        receipt = await ann.type("suggest; send")

`discord.shown` is all that people were shown, `discord.deeds` all that they did and when it was acknowledged, and
`discord.requests` every request. `discord.gateway` drops connections and asks for shards.
"""

from tests.loopback.people import Person, open_campaign
from tests.loopback.process import Bot
from tests.loopback.server import LoopbackDiscord
from tests.loopback.waiting import until

__all__ = ["Bot", "LoopbackDiscord", "Person", "open_campaign", "until"]
