"""Stands between the bot and simcord. It records what people are shown, and adds what real Discord does."""

from dataclasses import dataclass
from fnmatch import fnmatch

import aiohttp
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.bot.harness import limits
from tests.bot.harness.shown import Shown, Upload

AUTOCOMPLETE, FORM = 8, 9
CANNOT_DM = 50007


@dataclass
class Mishap:
    path: str
    error: Exception
    times: int
    arrives: bool = False
    """Discord acts on the request, and only its answer is lost."""


class Wire:
    def __init__(self, monkeypatch):
        self.shown = []
        self.breaches = []
        self.commands = []
        self.closed_dms = set()
        self.refused_dms = 0
        self.has_failed = False
        self._mishaps = []
        self._nonces = {}
        self._dispatch = router.dispatch
        monkeypatch.setattr(router, "dispatch", self._carry)

    def refuse(self, path, status=503, code=0, times=1):
        """Paths are patterns, such as `/channels/*/messages`, `/webhooks/*` and `/interactions/*`."""
        self._mishaps.append(Mishap(path, BackendError(status, code, "refused by the test"), times))

    def drop_connection(self, path, times=1):
        self._mishaps.append(Mishap(path, aiohttp.ServerDisconnectedError(), times))

    def lose_reply(self, path, times=1):
        self._mishaps.append(Mishap(path, aiohttp.ServerDisconnectedError(), times, arrives=True))

    def mend(self):
        self._mishaps.clear()

    def forget(self, start):
        """Strike out what was shown from there on, so that the same may be posted again, and return it."""
        forgotten, self.shown[start:] = self.shown[start:], []
        self._nonces.clear()
        return forgotten

    def _carry(self, backend, method, path, **request):
        mishap = next((each for each in self._mishaps if each.times and fnmatch(path, each.path)), None)
        if mishap is None:
            return self._deliver(backend, method, path, request)
        mishap.times -= 1
        self.has_failed = True
        if mishap.arrives:
            self._deliver(backend, method, path, request)
        raise mishap.error

    def _deliver(self, backend, method, path, request):
        body, uploads = request.get("json") or {}, [_read(file) for file in request.get("files") or ()]
        if path.endswith("/commands"):
            self.commands = body
            self.breaches += limits.of_commands(body)
        elif path.endswith("/callback"):
            self._note_callback(backend.interactions[int(path.split("/")[2])], body)
        elif (
            path.startswith(("/channels/", "/webhooks/"))
            and method in ("POST", "PATCH")
            and not path.endswith("/threads")
        ):
            return self._post(backend, method, path, request, uploads)
        return self._dispatch(backend, method, path, **request)

    def _post(self, backend, method, path, request, uploads):
        body = request["json"]
        self.breaches += limits.of_message(body, uploads)
        if any(path == f"/channels/{backend.dm_channels.get(user)}/messages" for user in self.closed_dms):
            self.refused_dms += 1
            raise BackendError(403, CANNOT_DM, "Cannot send messages to this user")
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._nonces[body["nonce"]]
        try:
            answer = self._dispatch(backend, method, path, **request)
        except BackendError as error:
            self.breaches += [f"Discord refused a message: {error}"] if error.status == 400 else []
            raise
        self._nonces[body.get("nonce")] = answer
        message = backend.get_message(int(answer["channel_id"]), int(answer["id"]))
        pinged = [*message.ping_user_ids, *message.ping_role_ids, *([0] if message.mention_everyone else [])]
        self.shown.append(Shown(_reader(backend, message), message.channel_id, message.id, body, uploads, pinged))
        return answer

    def _note_callback(self, interaction, body):
        data = body.get("data") or {}
        if body["type"] in (AUTOCOMPLETE, FORM):
            self.breaches += limits.of_form(data) if body["type"] == FORM else limits.of_choices(data["choices"])
            self.shown.append(Shown(interaction.user_id, interaction.channel_id, None, data))
        elif data.keys() - {"flags"}:
            self.breaches.append("a reply was made before its interaction was acknowledged")


def _read(file):
    data = file.fp.read()
    file.fp.seek(0)
    return Upload(file.filename, file.description, data)


def _reader(backend, message):
    if message.is_ephemeral:
        return int(message.interaction_metadata["user"]["id"])
    return next((user for user, channel in backend.dm_channels.items() if channel == message.channel_id), None)
