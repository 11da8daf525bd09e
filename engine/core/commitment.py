"""The arithmetic of dice that anyone can check. All values are lower-case hex; docs/dice.md gives the scheme."""

import hashlib
import hmac
import itertools
import json
from collections.abc import Sequence
from functools import lru_cache

from pydantic import JsonValue

WORD = 2**32
STRIDE = 32


def canonical(value: JsonValue) -> bytes:
    """JSON with sorted keys, no spaces, and text as UTF-8."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def fingerprint(value: JsonValue) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()


def hashed(link: str, times: int = 1) -> str:
    """Walk a chain forwards. Nobody can walk it backwards, which is the order in which it is used."""
    value = bytes.fromhex(link)
    for _ in range(times):
        value = hashlib.sha256(value).digest()
    return value.hex()


def link_of(seed: str, number: int) -> str:
    """The same as `hashed(seed, number)`, but quick for a chain that is in use."""
    milestone, rest = divmod(number, STRIDE)
    return hashed(_milestone(seed, milestone), rest)


@lru_cache(maxsize=4096)
def _milestone(seed: str, number: int) -> str:
    return hashed(_milestone(seed, number - 1), STRIDE) if number else seed


def face(link: str, salts: Sequence[str], key: str, index: int, sides: int) -> int:
    """One die. Values that would favour the low faces are thrown away."""
    for attempt in itertools.count():
        message = canonical([list(salts), key, index, sides, attempt])
        value = int.from_bytes(hmac.digest(bytes.fromhex(link), message, "sha256")[:4], "big")
        if value < WORD - WORD % sides:
            break
    return value % sides + 1


def seal_digest(campaign: str, number: int, text: str, nonce: str) -> str:
    return fingerprint([campaign, number, text, nonce])
