"""Works the vectors of docs/dice.md from that page's words, with none of the engine's arithmetic."""

import hashlib
import hmac
import json
import re
from itertools import count
from pathlib import Path

from engine.core.verify import verify

PAGE = (Path(__file__).parents[3] / "docs" / "dice.md").read_text("utf-8")
EXAMPLE = re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1]
EXPORT = json.loads(EXAMPLE)


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def fingerprint(value):
    return hashlib.sha256(canonical(value)).hexdigest()


def hashed(value):
    return hashlib.sha256(bytes.fromhex(value)).hexdigest()


def attempt(link, message, sides):
    """The value, and its face unless it is rejected."""
    value = int.from_bytes(hmac.digest(bytes.fromhex(link), message, "sha256")[:4], "big")
    return value, None if value >= 2**32 - 2**32 % sides else value % sides + 1


def fresh(link, record, index):
    roll, salts = record["roll"], [line["salt"] for line in lines("salt")][: record["salts"]]
    messages = (canonical([salts, roll["key"], index, roll["sides"], number]) for number in count())
    return next(face for message in messages if (face := attempt(link, message, roll["sides"])[1]))


def lines(kind):
    return [entry["content"] for entry in EXPORT["ledger"] if entry["content"]["kind"] == kind]


def test_single_dice():
    link = re.search(r"The link is `(\w+)`", PAGE)[1]
    rows = re.findall(r"^\| `(\[.*\])` \| `(\w{8})` \| (\w+) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 5
    for message, value, face in rows:
        expected = int(value, 16), None if face == "rejected" else int(face)
        assert attempt(link, message.encode(), json.loads(message)[3]) == expected


def test_the_hashes_of_the_entries():
    head = EXPORT["campaign"]
    for entry in EXPORT["ledger"]:
        head = fingerprint([head, entry["content"]])
        assert entry["hash"] == head
    assert EXPORT["head"] == head


def test_the_links_and_the_public_faces():
    links = [line["link"] for line in lines("link")]
    first, second, third = lines("roll")
    assert [hashed(link) for link in links] == [lines("commitment")[0]["chain_end"], *links[:-1]]
    assert first["roll"]["faces"] == [fresh(links[0], first, index) for index in range(3)]
    assert second["roll"]["faces"] == [
        *lines("fix")[0]["faces"],
        *first["roll"]["faces"][1:],
        fresh(links[1], second, 3),
    ]
    assert third["roll"]["faces"] == [fresh(links[2], third, index) for index in range(3)]


def test_the_seal_and_the_secret_roll():
    (seal,), (opening,), (revealed,), (record,) = *map(lines, ("seal", "opening", "secret-key")), EXPORT["secret_rolls"]
    assert seal["digest"] == fingerprint([EXPORT["campaign"], opening["number"], opening["text"], opening["nonce"]])
    assert hashed(revealed["key"]) == lines("commitment")[0]["secret_key_hash"]
    assert revealed["secret_rolls"] == [fingerprint(record)]
    assert record["roll"]["faces"] == [fresh(revealed["key"], record, 0)]


def test_the_engine_accepts_the_example():
    verdict = verify(EXAMPLE)
    assert (verdict.problem, verdict.rolls, verdict.fixed_rolls, verdict.void_rolls) == (None, 3, 1, 2)
