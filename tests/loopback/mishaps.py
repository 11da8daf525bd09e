"""What can go wrong with a request. Patterns are such as `POST /channels/*/messages` and `* /webhooks/*`."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from math import inf

from aiohttp import web


@dataclass
class Mishap:
    pattern: str
    times: float
    """How many more requests it will befall. `math.inf` is all of them."""
    befall: Callable
    struck: int = 0


class Mishaps:
    def __init__(self):
        self._planned = []
        self._mended = asyncio.Event()

    def refuse(self, pattern, status=503, code=0, times=1):
        async def befall(request, handler):
            return refusal(status, code)

        return self._plan(pattern, times, befall)

    def limit_rate(self, pattern, seconds=0.05, times=1, everywhere=False):
        async def befall(request, handler):
            return reply({"retry_after": seconds, "global": everywhere}, 429, {"Via": "1.1 google"})

        return self._plan(pattern, times, befall)

    def drop_connection(self, pattern, times=1):
        async def befall(request, handler):
            return _hang_up(request)

        return self._plan(pattern, times, befall)

    def lose_reply(self, pattern, times=1):
        """Discord acts on the request, and only its answer is lost."""

        async def befall(request, handler):
            await handler(request)
            return _hang_up(request)

        return self._plan(pattern, times, befall)

    def hang(self, pattern, times=inf):
        """Discord acts on the request, and answers only at `mend`."""
        mended = self._mended

        async def befall(request, handler):
            answer = await handler(request)
            await mended.wait()
            return answer

        return self._plan(pattern, times, befall)

    def mend(self):
        self._planned.clear()
        self._mended.set()
        self._mended = asyncio.Event()

    async def carry(self, request, handler):
        for mishap in self._planned:
            if mishap.times and fnmatch(f"{request.method} {request.path}", mishap.pattern):
                mishap.times, mishap.struck = mishap.times - 1, mishap.struck + 1
                return await mishap.befall(request, handler)
        return await handler(request)

    def _plan(self, pattern, times, befall):
        self._planned.append(Mishap(pattern, times, befall))
        return self._planned[-1]


def reply(body, status=200, headers=None):
    """discord.py reads JSON only if its content type names no charset."""
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers, content_type="application/json")


def refusal(status, code=0):
    return reply({"message": "Refused", "code": code}, status)


def _hang_up(request):
    if request.transport:
        request.transport.abort()
    return web.Response()
