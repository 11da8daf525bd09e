"""The fixed values come from `sha256sum` and `openssl dgst -mac HMAC`. If one changes, old campaigns stop verifying."""

from collections import Counter
from hashlib import sha256
from typing import get_args

import pytest
from pydantic import TypeAdapter

from engine.core import commitment
from engine.core.entries import Content, Salted, entry_hash

LINK = "11" * 32
RELEASED_SHAPES = (
    '{"chain_end":"aa","kind":"commitment","secret_key_hash":"bb"}',
    '{"kind":"salt","salt":"sel"}',
    '{"kept":1,"kind":"roll","roll":{"faces":[6,2],"fixed":1,"key":"k","number":4,"rule":"battle","seat":null,'
    '"secret":false,"sides":6,"turn":3},"salts":2}',
    '{"faces":[6],"kind":"fix","rule":null,"seat":"us"}',
    '{"kind":"unfix"}',
    '{"kind":"void","numbers":[4]}',
    '{"kind":"link","link":"cc"}',
    '{"digest":"dd","kind":"seal","number":1,"seat":"us"}',
    '{"kind":"opening","nonce":"ee","number":1,"text":"pass"}',
    '{"key":"ff","kind":"secret-key","secret_rolls":["00"]}',
)


def test_canonical_json():
    assert commitment.canonical({"b": [1, None], "a": "é"}) == '{"a":"é","b":[1,null]}'.encode()


def test_a_chain_hashes_bytes_and_not_their_hex():
    assert commitment.hashed(LINK, 0) == LINK
    assert commitment.hashed(LINK) == "02d449a31fbb267c8f352e9968a79e3e5fc95c1bbeaa502fd6454ebde5a4bedc"
    assert commitment.hashed(LINK, 2) == "59420d36b80353ed5a5822ca464cc9bffb8abe9cd63959651d3cd85a8252d83f"


def test_known_faces():
    faces = [commitment.face(LINK, ["sel", "é"], "1/battle/us/1", index, 6) for index in range(8)]
    assert faces == [2, 5, 4, 2, 1, 6, 3, 4]


def test_a_value_that_would_favour_low_faces_is_thrown_away():
    """With this many sides, half of all values are. The first attempt here gives 0xe570fac1."""
    assert commitment.face(LINK, [], "k", 0, 2**31 + 1) == 0x0B29C5C7 + 1


def test_a_known_seal():
    digest = commitment.seal_digest("c0ffee", 3, "move A to Québec", "00ff")
    assert digest == "c5f3803595dce3faf3b25f635e762c817e66ee8c8e27d03db82e9bf322ee1f86"


def test_a_known_entry_hash():
    digest = entry_hash("c0ffee", Salted(salt="sel"))
    assert digest == "676037a50c3589e7f4aa6395a333631fba9f5179b758b0aa9e754875e245dc22"


def test_every_kind_of_entry_is_hashed_in_its_released_shape():
    contents = [TypeAdapter(Content).validate_json(shape) for shape in RELEASED_SHAPES]
    assert {type(content) for content in contents} == set(get_args(get_args(Content)[0]))
    for shape, content in zip(RELEASED_SHAPES, contents, strict=True):
        assert entry_hash("c0ffee", content) == sha256(f'["c0ffee",{shape}]'.encode()).hexdigest()


@pytest.mark.parametrize(("sides", "one_in_a_thousand"), [(2, 10.83), (6, 20.52), (20, 43.82)])
def test_faces_are_uniform(sides, one_in_a_thousand):
    throws = 6000
    counts = Counter(commitment.face(LINK, [], "key", index, sides) for index in range(throws))
    chi_squared = sum((count - throws / sides) ** 2 for count in counts.values()) / (throws / sides)
    assert sorted(counts) == list(range(1, sides + 1))
    assert chi_squared < one_in_a_thousand


def test_salts_cannot_be_run_together():
    assert commitment.face(LINK, ["ab", "c"], "k", 0, 10**9) != commitment.face(LINK, ["a", "bc"], "k", 0, 10**9)
