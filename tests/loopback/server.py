"""Discord's HTTP interface, and the record of all that the bot did there."""

import json
import time
from dataclasses import replace
from itertools import count

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.bot.harness import limits
from tests.bot.harness.shown import Shown, Upload
from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.launch import HOST
from tests.loopback.mishaps import Mishaps, refusal, reply
from tests.loopback.people import Channel, Person

TOKEN = "a-made-up-token.for-the-tests"
APPLICATION_ID = 424242
EPHEMERAL = 64
DEFERRED_UPDATE = 6
UNKNOWN_CHANNEL, UNKNOWN_WEBHOOK, ALREADY_ACKNOWLEDGED = 10003, 10015, 40060
AMPLE_RATE = {"X-RateLimit-Limit": "1000", "X-RateLimit-Remaining": "999", "X-RateLimit-Reset-After": "0.01"}


class LoopbackDiscord:
    """It limits no rate, and takes an acknowledgement however late. Set `keeps_pictures` off for a long run."""

    def __init__(self, keeps_pictures=True):
        self.token = TOKEN
        self.bot_user = payloads.user(APPLICATION_ID, "Sealed Orders", bot=True)
        self.gateway = Gateway(self)
        self.mishaps = Mishaps()
        self.requests = []
        self.syncs = []
        self.shown = []
        self.deeds = {}
        self.breaches = []
        """Payloads beyond Discord's limits, and requests that this server does not know."""
        self.nonce_seconds = 120
        self.channels = {}
        self.people = {}
        self._keeps_pictures = keeps_pictures
        self._ids = count(10**6)
        self._nonces = {}
        self._dms = {}
        self._server = TestServer(self._app(), host=HOST)

    async def __aenter__(self):
        await self._server.start_server(access_log=None)
        self.port = self._server.port
        self.address = f"{HOST}:{self.port}"
        return self

    async def __aexit__(self, *_):
        self.mishaps.mend()
        self.gateway.cut_all()
        await self._server.close()

    def new_id(self):
        return next(self._ids)

    def add_person(self, name):
        person = Person(self, name)
        self.people[person.id] = person
        return person

    def add_channel(self, guild_id=None, *, shard=0, reader=None):
        """In a new server on that shard, unless one is named. With a `reader`, it is their DMs."""
        guild_id = None if reader else guild_id or shard << 22 | self.new_id()
        channel = Channel(self.new_id(), guild_id, reader)
        self.channels[channel.id] = channel
        return channel

    def tell(self, deed):
        """Pass a deed to the bot. To tell one again is to deliver its event twice."""
        self.deeds[deed.id] = self._dms[deed.nonce] = deed
        self.gateway.dispatch(*deed.event, deed.channel.guild_id)
        return deed

    def message_of(self, shown):
        is_hidden = shown.reader_id and self.channels[shown.channel_id].guild_id
        flags = EPHEMERAL if is_hidden else 0
        return payloads.message(shown.message_id, shown.channel_id, self.bot_user, shown.alert, shown.embeds, flags)

    def _app(self):
        app = web.Application(middlewares=[self._carry], client_max_size=100 * 2**20)
        app.router.add_routes(
            [
                web.get("/socket", self.gateway.connect),
                web.get("/socket/resume", self.gateway.connect),
                web.get("/gateway/bot", self._describe_gateway),
                web.get("/users/@me", self._describe_bot),
                web.get("/oauth2/applications/@me", self._describe_application),
                web.put("/applications/{application}/commands", self._sync),
                web.get("/guilds/{guild}/members/{user}", self._describe_member),
                web.post("/users/@me/channels", self._open_dm),
                web.post("/channels/{channel}/threads", self._start_thread),
                web.post("/channels/{channel}/messages", self._post),
                web.patch("/channels/{channel}/messages/{message}", self._post),
                web.post("/interactions/{interaction}/{token}/callback", self._acknowledge),
                web.post("/webhooks/{application}/{token}", self._answer),
                web.patch("/webhooks/{application}/{token}/messages/@original", self._answer),
            ]
        )
        return app

    @web.middleware
    async def _carry(self, request, handler):
        self.requests.append(f"{request.method} {request.path}")
        if request.match_info.http_exception:
            self.breaches.append(f"no such request: {self.requests[-1]}")
        is_open = request.path.startswith(("/socket", "/interactions", "/webhooks"))
        if not is_open and request.headers.get("Authorization") != f"Bot {self.token}":
            return refusal(401)
        try:
            response = await self.mishaps.carry(request, handler)
        except ConnectionError:  # The bot died in mid-request.
            return web.Response(status=400)
        if not is_open and response.status < 300:
            response.headers.update(AMPLE_RATE)
        return response

    async def _describe_gateway(self, _):
        log_ins = {"total": 1000, "remaining": self.gateway.log_ins_left, "reset_after": 3_600_000}
        return reply(
            {"url": f"ws://{self.address}/socket", "shards": self.gateway.shards, "session_start_limit": log_ins}
        )

    async def _describe_bot(self, _):
        return reply(self.bot_user)

    async def _describe_application(self, _):
        return reply(payloads.application(self.bot_user))

    async def _sync(self, request):
        self.syncs.append(await request.json())
        self.breaches += limits.of_commands(self.syncs[-1])
        return reply([])

    async def _describe_member(self, request):
        return reply(payloads.member(payloads.user(request.match_info["user"], "Member")))

    async def _open_dm(self, request):
        user_id = int((await request.json())["recipient_id"])
        return reply(payloads.channel(self.people[user_id].dm)) if user_id in self.people else refusal(404)

    async def _start_thread(self, request):
        thread = self.add_channel(self.channels[int(request.match_info["channel"])].guild_id)
        return reply({"id": str(thread.id), "type": payloads.THREAD})

    async def _post(self, request):
        channel = self.channels.get(int(request.match_info["channel"]))
        if channel is None:
            return refusal(404, UNKNOWN_CHANNEL)
        body, uploads = await _read(request)
        nonce = body.get("enforce_nonce") and body["nonce"]
        shown, at = self._nonces.get(nonce, (None, 0))
        if shown is None or time.monotonic() - at >= self.nonce_seconds:
            shown = self._show(channel, channel.reader, int(request.match_info.get("message", 0)), body, uploads)
            if nonce:
                self._nonces[nonce] = shown, time.monotonic()
                if deed := self._dms.get(nonce.partition(".")[0]):
                    deed.answer(shown)
        return reply(self.message_of(shown))

    async def _acknowledge(self, request):
        deed, body = self.deeds[int(request.match_info["token"])], await request.json()
        if deed.acknowledged_at is not None:
            return refusal(400, ALREADY_ACKNOWLEDGED)
        deed.acknowledged_at, data = time.monotonic(), body.get("data") or {}
        if body["type"] == DEFERRED_UPDATE:
            deed.response_id, deed.is_hidden = deed.source.message_id, deed.source.reader_id is not None
        elif data.keys() - {"flags"}:  # A form, or suggestions.
            self.shown.append(Shown(deed.person.id, deed.channel.id, None, data))
            deed.answer(self.shown[-1])
        else:
            deed.response_id, deed.is_hidden = self.new_id(), bool(data.get("flags", 0) & EPHEMERAL)
        return reply({"interaction": {"id": str(deed.id)}})

    async def _answer(self, request):
        deed = self.deeds[int(request.match_info["token"])]
        if deed.acknowledged_at is None:
            return refusal(404, UNKNOWN_WEBHOOK)
        body, uploads = await _read(request)
        is_edit = request.method == "PATCH"
        is_hidden = deed.is_hidden if is_edit else body.get("flags", 0) & EPHEMERAL
        reader = deed.person if is_hidden else deed.channel.reader
        shown = self._show(deed.channel, reader, deed.response_id if is_edit else None, body, uploads)
        deed.answer(shown)
        return reply(self.message_of(shown))

    def _show(self, channel, reader, message_id, body, uploads):
        self.breaches += limits.of_message(body, uploads)
        if not self._keeps_pictures:
            uploads = [each if each.is_export else replace(each, data=b"") for each in uploads]
        pinged = [int(user) for user in body.get("allowed_mentions", {}).get("users", ())]
        shown = Shown(reader and reader.id, channel.id, message_id or self.new_id(), body, uploads, pinged)
        self.shown.append(shown)
        if reader is channel.reader:
            channel.shown.append(shown)
        return shown


async def _read(request):
    if request.content_type != "multipart/form-data":
        return await request.json(), []
    parts = [(part.filename, bytes(await part.read())) async for part in await request.multipart()]
    body = json.loads(next(data for name, data in parts if name is None))
    alts = {each.get("filename"): each.get("description") for each in body.get("attachments", ())}
    return body, [Upload(name, alts.get(name), data) for name, data in parts if name]
