"""Discord's gateway: sessions, shards and resuming."""

import asyncio
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 7, 9, 10, 11
NORMAL_CLOSURE, AUTHENTICATION_FAILED, SHARDING_REQUIRED = 1000, 4004, 4011


class Line:
    """One connection. What is sent goes out in order, and the sender does not wait."""

    def __init__(self, socket, transport):
        self._socket = socket
        self._transport = transport
        self._queue = asyncio.Queue()

    def send(self, op, data=None, **more):
        self._queue.put_nowait(lambda: self._socket.send_json({"op": op, "d": data, **more}))

    def close(self, code):
        self._queue.put_nowait(lambda: self._socket.close(code=code))

    def cut(self):
        self._transport.abort()

    async def write(self):
        while True:
            try:
                await (await self._queue.get())()
            except ConnectionError:
                return


@dataclass
class Session:
    id: str
    line: Line | None
    events: list = field(default_factory=list)

    def dispatch(self, name, data):
        self.events.append((name, data))
        self.tell(len(self.events))

    def tell(self, number):
        if self.line:
            name, data = self.events[number - 1]
            self.line.send(DISPATCH, data, t=name, s=number)


class Gateway:
    """A session keeps its events while it is cut off. With no session they are lost, as on Discord."""

    def __init__(self, discord):
        self.shards = 1
        self.log_ins_left = 1000
        self.identified = []
        """What each log-in said."""
        self.resumed = 0
        self.shut_out = set()
        """Shards whose connections are cut before they have a session."""
        self.refuses_sessions = False
        self._discord = discord
        self._sessions = {}

    @property
    def is_connected(self):
        return all(map(self.has_line, range(self.shards)))

    def has_line(self, shard):
        return shard in self._sessions and self._sessions[shard].line is not None

    def dispatch(self, name, data, guild_id=None):
        if session := self._sessions.get(((guild_id or 0) >> 22) % self.shards):
            session.dispatch(name, data)

    def drop(self, shard=0):
        self._detach(shard).cut()

    def ask_to_reconnect(self, shard=0):
        self._detach(shard).send(RECONNECT)

    def invalidate(self, shard=0):
        self._sessions.pop(shard).line.send(INVALID_SESSION, False)

    def close(self, code, shard=0):
        self._detach(shard).close(code)

    def require_shards(self, count):
        self.close(SHARDING_REQUIRED)
        self.shards = count
        self._sessions.clear()

    def cut_all(self):
        for shard in filter(self.has_line, self._sessions):
            self.drop(shard)

    async def connect(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        line = Line(socket, request.transport)
        writing = asyncio.create_task(line.write())
        line.send(HELLO, {"heartbeat_interval": 41_250})
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._hear(line, **message.json())
        finally:
            writing.cancel()
            for shard, session in list(self._sessions.items()):
                if session.line is line:
                    session.line = None
                    if socket.close_code == NORMAL_CLOSURE:
                        del self._sessions[shard]
        return socket

    def _hear(self, line, op, d):
        if op == HEARTBEAT:
            line.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and d["token"] != self._discord.token:
            line.close(AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(line, d)
        elif op == RESUME:
            self._resume(line, d)

    def _identify(self, line, identity):
        self.identified.append(identity)
        self.log_ins_left -= 1
        shard, count = identity.get("shard", (0, 1))
        if count != self.shards:
            line.close(SHARDING_REQUIRED)
        elif shard in self.shut_out:
            line.cut()
        elif self.refuses_sessions:
            line.send(INVALID_SESSION, False)
        else:
            session = self._sessions[shard] = Session(f"session-{len(self.identified)}", line)
            ready = {"user": self._discord.bot_user, "guilds": [], "shard": [shard, count], "session_id": session.id}
            session.dispatch("READY", {**ready, "resume_gateway_url": f"ws://{self._discord.address}/socket/resume"})

    def _resume(self, line, claim):
        shard = next((shard for shard, session in self._sessions.items() if session.id == claim["session_id"]), None)
        if shard is None:
            line.send(INVALID_SESSION, False)
        elif shard in self.shut_out:
            line.cut()
        else:
            session = self._sessions[shard]
            session.line = line
            for number in range(claim["seq"] + 1, len(session.events) + 1):
                session.tell(number)
            session.dispatch("RESUMED", {})
            self.resumed += 1

    def _detach(self, shard):
        session = self._sessions[shard]
        line, session.line = session.line, None
        return line
