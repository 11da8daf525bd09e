import pytest

from engine.core.names import Choice, Fit, matches, words

CHOICES = [
    Choice("erie", "Erie"),
    Choice("lake", "Lake Erie"),
    Choice("dover", "Port Dover", ("Pt Dover",)),
    Choice("toronto", "Toronto"),
    Choice("one", "1 ship"),
    Choice("twelve", "12 ships"),
    Choice("hex", "B7"),
]


def found(text, tolerance=Fit.TYPO):
    fit, choices = matches(words(text), CHOICES, tolerance)
    return (fit, *(choice.id for choice in choices)) if choices else None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sackett’s HARBOR.", "sacketts harbor"),
        ("Île-aux-Noix", "ile - aux - noix"),
        ("a->b → c —> d", "a to b to c to d"),
        ("A&B + C; D", "a , b , c , d"),
        ("please move my 2blocks", "move 2 blocks"),
        ("2.5 inches.", "2.5 inches"),
        ("Москва", "москва"),
    ],
)
def test_words(text, expected):
    assert words(text) == tuple(expected.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("erie", (Fit.EXACT, "erie")),
        ("lake-erie", (Fit.EXACT, "lake")),
        ("Pt. Dover", (Fit.EXACT, "dover")),
        ("b7", (Fit.EXACT, "hex")),
        ("er", (Fit.PREFIX, "erie", "lake")),
        ("dov", (Fit.PREFIX, "dover")),
        ("p dov", (Fit.PREFIX, "dover")),
        ("portdover", (Fit.PREFIX, "dover")),
        ("1", (Fit.PREFIX, "one")),
        ("tornoto", (Fit.TYPO, "toronto")),
        ("tor onto", (Fit.TYPO, "toronto")),
        ("12 shps", (Fit.TYPO, "twelve")),
    ],
)
def test_only_the_best_fit_is_given(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize("text", ["", "-", "e", "to", "13 ships", "ships", "b8", "toronto a", "boston"])
def test_what_names_nothing(text):
    assert found(text) is None


def test_tolerance_is_a_limit():
    assert found("tornoto", Fit.PREFIX) is None
    assert found("tor", Fit.EXACT) is None
