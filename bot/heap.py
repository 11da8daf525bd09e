"""Keeps the process small. Drawing leaves holes in the heap, which glibc gives back to the system only if asked."""

import asyncio
import ctypes
import gc
import platform

PAUSE_SECONDS = 1


async def keep_tidy() -> None:
    gc.freeze()  # Otherwise each full collection would stop the bot to look through everything that was imported.
    if platform.libc_ver()[0] == "glibc":
        trim = ctypes.CDLL(None).malloc_trim
        while True:
            await asyncio.sleep(PAUSE_SECONDS)
            trim(0)
