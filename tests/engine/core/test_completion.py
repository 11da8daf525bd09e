import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.campaigns.standing_desk import standing_desk
from engine.core.completion import complete
from engine.core.menus import available
from engine.core.parsing import parse
from engine.games.modified_1812.game import Modified1812
from tests.engine.core.auction import Fair
from tests.engine.core.desks import INITIATIVE, SET_UP, TURN

AFLOAT = TURN.add(parse(TURN, "sail 2 from Erie to Lake Erie"))
STANDING = standing_desk(Modified1812(), TURN)
DESKS = {
    "turn": TURN,
    "afloat": AFLOAT,
    "set-up": SET_UP,
    "initiative": INITIATIVE,
    "standing": STANDING,
    "auction": Fair().desk(),
}


def check(desk, typed, limit=5):
    lines = complete(desk, typed, limit)
    assert len(set(lines)) == len(lines) <= limit
    assert [line for line in lines if not desk.accepts(parse(desk, line))] == []
    return lines


@pytest.mark.parametrize(
    ("desk", "typed", "first"),
    [
        ("turn", "pa", "pass"),
        ("turn", "build at Sa", "build at Sackett's Harbor"),
        ("turn", "move A to Am", "move A from Detroit to Amherstburg"),
        ("turn", "move A to S", "move A from Detroit to Sandusky"),
        ("turn", "move A to F", "move A from Detroit to Fort Meigs"),
        ("turn", "move a b to amherstbrug", "move A, B from Detroit to Amherstburg"),
        ("turn", "attack fort geo", "move E from Buffalo to Fort George"),
        ("turn", "Utica -> A", "move D from Utica to Albany"),
        ("turn", "Utica to R", "move D from Utica to Rochester"),
        ("set-up", "A, B at Pl", "place A, B at Plattsburgh"),
        ("standing", "standing retreat n", "standing retreat never at everywhere"),
        ("auction", "bid 3 for sil", "bid 3 for Silk Road"),
    ],
)
def test_a_half_typed_line_is_finished_as_it_was_begun(desk, typed, first):
    assert check(DESKS[desk], typed, 25)[0] == first


@pytest.mark.parametrize("desk", DESKS.values(), ids=DESKS)
def test_with_nothing_typed_every_kind_of_order_is_shown(desk):
    assert {type(parse(desk, line)) for line in check(desk, "", 8)} == set(available(desk))


def test_the_draft_decides_what_is_offered():
    assert not any(line.startswith("cross A") for line in check(TURN, "cross A to Port"))
    assert check(AFLOAT, "cross A to Port")[0] == "cross A from Detroit to Port Dover"
    assert not any(line.startswith("build") for line in check(AFLOAT, "build"))


@pytest.mark.parametrize("desk", DESKS.values(), ids=DESKS)
def test_something_legal_is_offered_at_every_keystroke_of_a_legal_order(desk):
    line = max(complete(desk, "", 8), key=len)
    assert [line[:end] for end in range(len(line)) if not check(desk, line[:end], 2)] == []
    assert check(desk, line)[0] == line


WORDS = (
    "move cross sail build launch retreat replace place standing bid first never ask losses to from at via for -> , "
    "A B E Z 0 2 99 all infantry ships Detroit Det Erie Lake Fort Quebec Amherstburg salt"
)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(list(DESKS)),
    st.one_of(st.text(), st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join)),
)
def test_any_text_gives_only_legal_orders(desk, typed):
    check(DESKS[desk], typed, 3)
