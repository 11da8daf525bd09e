from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core import formula
from engine.core.formula import FormulaError


def loaded(*faces):
    remaining = iter(faces)
    return lambda count, sides: [next(remaining) for _ in range(count)]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d6", [4], 4),
        (" 2 D6 + 1 ", [3, 5], 9),
        ("d6-d4-1", [6, 2], 3),
        ("1+d6*2", [3], 7),
        ("(1+d6)x2", [3], 8),
        ("d6 × 10 − 1", [3], 29),
        ("3d6/2", [1, 2, 4], 3),
        ("-d6/2", [3], -2),
        ("4d6kh3", [1, 6, 3, 4], 13),
        ("4d6k3", [1, 6, 3, 4], 13),
        ("2d20kl", [17, 4], 4),
        ("4d6>=5", [5, 6, 4, 1], 2),
        ("4d6>5", [5, 6, 4, 1], 1),
        ("4d6<=4", [5, 6, 4, 1], 2),
        ("4d6<4", [5, 6, 4, 1], 1),
        ("4d6=6", [6, 6, 4, 1], 2),
        ("2d6!", [6, 2, 6, 1], 15),
    ],
)
def test_totals(text, faces, total):
    assert formula.roll(text, loaded(*faces)).total == total


def test_the_working_shows_every_face():
    assert formula.roll("(3d6kh2+1)*2", loaded(1, 6, 3)).working == "( 3d6kh2 [1 6 3] + 1 ) * 2"


def test_a_percentile_die_has_a_hundred_sides():
    assert formula.roll("d%", lambda count, sides: [sides]).total == 100


def test_explosions_end():
    assert formula.roll("d6!", lambda count, sides: [sides] * count).total == 6 * (formula.MOST_EXPLOSIONS + 1)


@pytest.mark.parametrize(
    "text",
    [
        *("", "7", "d", "d1", "d0", "0d6", "d6+0d6", "201d6", "150d6+51d4", "d10001", "2d6 1", "1 0d6", "2d6d6"),
        *("2d6+", "*d6", "(d6", "d6)", "d6+()", "d6/0", "d6/d6", "d6/(1-1)", "d6**2", "d6+1.5", "٢d6", "roll 2d6"),
        pytest.param("d6" + "+1" * 50, id="long"),
        pytest.param("9" * 5000 + "d6", id="huge"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_an_example(text):
    with pytest.raises(FormulaError, match=r"`\dd6"):
        formula.check(text)


PIECES = ("d6", "2d2!", "3d20kl1", "d%", "4d6>=5", "0", "7", "d", "k", "!", "+", "-", "*", "/", "(", ")", " ")
terms = st.sampled_from(PIECES[:7])
sums = st.recursive(terms, lambda inner: st.builds("({}{}{})".format, inner, st.sampled_from("+-*/"), inner))


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join), sums))
def test_any_text_is_refused_by_the_check_or_rolls_with_every_throw_shown(text):
    dice, throws = Random(0), []

    def throw(count, sides):
        throws.append([dice.randint(1, sides) for _ in range(count)])
        return throws[-1]

    try:
        formula.check(text)
    except FormulaError:
        with pytest.raises(FormulaError):
            formula.roll(text, throw)
    else:
        working = formula.roll(text, throw).working
        assert throws
        assert all(" ".join(map(str, faces)) in working for faces in throws)
