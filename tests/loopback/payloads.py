"""Discord's objects, with no more fields than discord.py needs."""

JOINED = "2026-01-01T00:00:00+00:00"
EVERY_PERMISSION = str(2**53 - 1)
TEXT_CHANNEL, DM, THREAD = 0, 1, 11


def user(user_id, name, bot=False):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": bot}


def member(of_user, permissions="0"):
    return {"user": of_user, "roles": [], "joined_at": JOINED, "flags": 0, "permissions": permissions}


def application(of_bot):
    return {
        "id": of_bot["id"],
        "name": of_bot["username"],
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": of_bot,
        "verify_key": "",
    }


def channel(place):
    if place.guild_id is None:
        return {"id": str(place.id), "type": DM, "recipients": [place.reader.user]}
    return {"id": str(place.id), "type": TEXT_CHANNEL, "guild_id": str(place.guild_id), "name": "war", "position": 0}


def message(message_id, channel_id, author, content="", embeds=(), flags=0):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": author,
        "type": 0,
        "content": content or "",
        "embeds": list(embeds),
        "attachments": [],
        "flags": flags,
        "edited_timestamp": None,
    }


def command(name, options):
    """As in `command("campaign new", {"pace": "48h"})`."""
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    top, *below = name.split()
    for word in below:
        given = [{"name": word, "type": 1, "options": given}]
    return {"id": "1", "name": top, "type": 1, "options": given}
