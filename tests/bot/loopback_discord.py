"""Enough of Discord's HTTP interface and gateway, on loopback, for the real client to log in and connect."""

import asyncio
import json

from aiohttp import web

TOKEN = "a-made-up-token.for-the-tests"
APPLICATION_ID = "424242"
USER = {"id": APPLICATION_ID, "username": "Sealed Orders", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": APPLICATION_ID,
    "name": "Sealed Orders",
    "description": "",
    "icon": None,
    "bot_public": False,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
}
IDENTIFY, HELLO = 2, 10


class LoopbackDiscord:
    def __init__(self):
        self.commands = []
        self.identified = asyncio.get_running_loop().create_future()
        self.socket = web.WebSocketResponse()
        self.outage = None
        self.app = web.Application()
        self.app.router.add_get("/users/@me", self._log_in)
        self.app.router.add_get("/oauth2/applications/@me", self._application)
        self.app.router.add_put(f"/applications/{APPLICATION_ID}/commands", self._sync)
        self.app.router.add_get("/", self._gateway)

    async def _log_in(self, request):
        if self.outage:
            return _reply({"message": "Not now"}, self.outage)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _reply({"message": "401: Unauthorized"}, 401)
        return _reply(USER)

    async def _application(self, _):
        return _reply(APPLICATION)

    async def _sync(self, request):
        self.commands = [command["name"] for command in await request.json()]
        return _reply([])

    async def _gateway(self, request):
        await self.socket.prepare(request)
        await self.socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 600_000}})
        async for message in self.socket:
            if (payload := message.json())["op"] == IDENTIFY:
                self.identified.set_result(payload["d"])
        return self.socket


def _reply(body, status=200):
    """discord.py reads JSON only if its content type names no charset."""
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")
