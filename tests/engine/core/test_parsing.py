import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.names import Fit
from engine.core.orders import Order
from engine.core.parsing import UnclearError, parse, readings
from tests.engine.core.auction import Bid, Fair
from tests.engine.core.desks import INITIATIVE, SET_UP, TURN

ATTACK = "move from Detroit to Amherstburg"
ATTACK_WITH_A = "move A from Detroit to Amherstburg"
LONG_MARCH = "move from Utica via Oswego to Rochester"


def understood(line, desk=TURN):
    return desk.write(parse(desk, line))


def unclear(line, desk=TURN):
    with pytest.raises(UnclearError) as raised:
        parse(desk, line)
    return raised.value


@pytest.mark.parametrize(
    "line",
    [
        "move from Detroit to Amherstburg",
        "MOVE DETROIT TO AMHERSTBURG",
        "Detroit to Amherstburg.",
        "  detroit   amherstburg ",
        "Detroit-Amherstburg",
        "Detroit – Amherstburg",
        "Detroit—Amherstburg!",
        "Detroit -> Amherstburg",
        "Detroit->Amherstburg",
        "Detroit —> Amherstburg",
        "Detroit => Amherstburg",
        "Detroit > Amherstburg",
        "Detroit ➡️ Amherstburg",
        "Detroit\N{NO-BREAK SPACE}to\N{NO-BREAK SPACE}Amherstburg",
        "“Detroit” to “Amherstburg”",
        "**Detroit** to _Amherstburg_",
        "det to amh",
        "mov det amh",
        "attack Amherstburg from Detroit",
        "Please march from Fort Detroit to Malden 🙏",
    ],
)
def test_one_order_may_be_typed_in_many_ways(line):
    assert understood(line) == ATTACK


@pytest.mark.parametrize(
    ("typed", "town"),
    [
        ("Sackett's Harbor", "Sackett's Harbor"),
        ("Sackett’s Harbor", "Sackett's Harbor"),
        ("Sackets Harbour", "Sackett's Harbor"),
        ("sacketts", "Sackett's Harbor"),
        ("Sack Har", "Sackett's Harbor"),
        ("Québec", "Quebec"),
        ("Que\N{COMBINING ACUTE ACCENT}bec", "Quebec"),
        ("MONTRÉAL", "Montreal"),
        ("Ile-aux-Noix", "Ile aux Noix"),
        ("Île aux Noix", "Ile aux Noix"),
        ("trois rivieres", "Three Rivers"),
        ("Three Rivers", "Three Rivers"),
        ("Ft. George", "Fort George"),
        ("fortgeorge", "Fort George"),
        ("Dover", "Port Dover"),
        ("Toronto", "York"),
    ],
)
def test_usual_spellings_name_the_town(typed, town):
    assert understood(f"A to {typed}") == f"move A to {town}"
    assert understood(f"{typed} - Albany") == f"move from {town} to Albany"


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("attack Amherstburg from Detroit with A", ATTACK_WITH_A),
        ("Detroit -> Amherstburg with a", ATTACK_WITH_A),
        ("Detroit: A to Amherstburg", ATTACK_WITH_A),
        ("move A at Detroit to Amherstburg", ATTACK_WITH_A),
        ("move 2 blocks from Detroit to Amherstburg", "move 2 blocks from Detroit to Amherstburg"),
        ("move two blocks Detroit - Amherstburg", "move 2 blocks from Detroit to Amherstburg"),
        ("move 2inf from Detroit to Amherstburg", "move 2 infantry from Detroit to Amherstburg"),
        ("move inf from Detroit to Amherstburg", "move infantry from Detroit to Amherstburg"),
        ("Utica - Oswego - Rochester", LONG_MARCH),
        ("Utica to Oswego to Rochester", LONG_MARCH),
        ("Utica to Rochester via Oswego", LONG_MARCH),
        ("A B C to York", "move A, B, C to York"),
        ("a, b & c to york.", "move A, B, C to York"),
        ("move blocks A, B and C to York", "move A, B, C to York"),
        ("move block A and block B and block C to York", "move A, B, C to York"),
        ("A A to York", "move A to York"),
        ("sail 2 ships to Lake Erie", "sail 2 ships to Lake Erie"),
        ("sail 2 to L. Erie", "sail 2 ships to Lake Erie"),
        ("sail to Erie", "sail to Erie"),
        ("sail Erie - Lake Erie", "sail from Erie to Lake Erie"),
        ("sail to Ontario", "sail to Lake Ontario"),
        ("Build a ship in Sackets Harbour", "build at Sackett's Harbor"),
        ("fight to the last at York", "retreat never at York"),
        ("retreat at once at York", "retreat at-once at York"),
        ("Pass.", "pass"),
    ],
)
def test_orders_of_a_turn(line, meant):
    assert understood(line) == meant


@pytest.mark.parametrize(
    "line", ["place A, B at Detroit", "Detroit: A B", "detroit - a, b", "A B Detroit", "put A and B in det."]
)
def test_a_placement(line):
    assert understood(line, SET_UP) == "place A, B at Detroit"


def test_a_letter_is_never_run_into_the_name_beside_it():
    assert understood("place L on Detroit", SET_UP) == "place L at Detroit"
    assert understood("place A B Utica", SET_UP) == "place A, B at Utica"


@pytest.mark.parametrize(("line", "meant"), [("sail Erie", "sail from Erie"), ("sail Lake Erie", "sail to Lake Erie")])
def test_a_name_that_fits_two_fields_goes_where_it_is_legal(line, meant):
    assert understood(line) == meant


@pytest.mark.parametrize(
    ("line", "meanings"),
    [
        ("A to Fort", {"move A to Fort Meigs", "move A to Fort George"}),
        ("A to Bu", {"move A to Buffalo", "move A to Burlington"}),
        (
            "move 2 from Detroit to Amherstburg",
            {"move 2 blocks from Detroit to Amherstburg", "move 2 infantry from Detroit to Amherstburg"},
        ),
        ("sail Sackets Harbor", {"sail from Sackett's Harbor", "sail to Sackett's Harbor"}),
    ],
)
def test_two_meanings_get_a_question(line, meanings):
    question = unclear(line)
    assert meanings <= set(question.answers)
    assert question.text.startswith("Did you mean")
    assert [understood(answer) for answer in question.answers] == list(question.answers)


def test_a_question_puts_the_legal_meaning_first_but_does_not_assume_it():
    assert unclear("E to Fort").answers[0] == "move E to Fort George"


@pytest.mark.parametrize(
    "line",
    [
        "move A from Detroit to Amhertsburg",
        "move A from Detriot to Amherstberg",
        "mvoe A from Detroit to Amherstburg",
        "A from Detroit to Amherst burg",
    ],
)
def test_a_typo_gets_a_suggestion(line):
    assert unclear(line).answers == (ATTACK_WITH_A,)


@pytest.mark.parametrize("line", ["replace A B", "sail 99 ships to Lake Erie", "move A to York B"])
def test_no_suggestion_drops_a_word_or_changes_a_number(line):
    assert unclear(line).answers == ()


@pytest.mark.parametrize("desk", [TURN, SET_UP, INITIATIVE], ids=["turn", "set-up", "initiative"])
@pytest.mark.parametrize(
    "line",
    [
        *("ok thanks", "hello", "no", "yes", "hi", "ok", "k", "so", "ha", "lol", "gg", "brb", "sec", "one sec", "you"),
        *("and you", "a good idea", "thank you", "up to you", "don't move A to York", "please", "", "...", "👍"),
    ],
)
def test_chat_is_neither_an_order_nor_nearly_one(desk, line):
    error = unclear(line, desk)
    assert error.text.startswith("That is not an order")
    assert error.answers == ()


@pytest.mark.parametrize(
    ("line", "meant"), [("London", "move to London"), ("pass?", "pass"), ("A to York?", "move A to York")]
)
def test_a_bare_name_or_a_question_is_confirmed_first(line, meant):
    assert unclear(line).answers == (meant,)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("hello", ["`move`", "`sail`", "`help`"]),
        ("move A to Boston", ["could not make out `boston`", "Write it like `move A from Detroit"]),
        ("move A from Detroit", ["not complete", "To which town?", "Amherstburg"]),
        ("move A to", ["not complete", "To which town?"]),
        ("move A from London", ["not complete", "To which town?"]),
        ("build", ["At which port?", "Plattsburgh", "Write it like `build at Erie`"]),
        ("A to York, B to London", ["two orders"]),
        ("A to York; build at Erie", ["two orders"]),
        ("A to York " * 40, ["too long"]),
        ("move via " + "fort " * 12, ["too many ways"]),
    ],
)
def test_the_error_says_what_to_do(line, said):
    text = unclear(line).text
    assert [part for part in said if part not in text] == []


def test_an_error_never_echoes_markup_or_mentions():
    assert not {"@", "<"} & set(unclear("move A to `@everyone <@1>").text)


def test_an_illegal_order_is_understood_so_that_its_refusal_can_name_the_rule():
    assert not TURN.accepts(parse(TURN, "move A to Quebec"))


def test_readings_of_half_a_line_say_what_has_been_given():
    values = [reading.values for reading in readings(TURN, "move A from Det", Fit.PREFIX)]
    assert values == [{"blocks": ("A",), "origin": ("detroit",)}]


@pytest.mark.parametrize("line", ["bid 7 for Salt Mine", "bid salt 7", "bid for salt mine, 07."])
def test_a_whole_number(line):
    assert parse(Fair().desk(), line) == Bid(lot="salt", coins=7)


@pytest.mark.parametrize("number", ["-7", "2.5", "0", "1,000", "9" * 30])
def test_nothing_else_is_taken_for_a_whole_number(number):
    assert unclear(f"bid {number} for salt", Fair().desk()).answers == ()


VOCABULARY = [
    *("move", "attack", "cross", "sail", "build", "launch", "retreat", "replace", "place", "bid", "never", "salt"),
    *("from", "to", "via", "at", "with", "and", "-", "->", ",", "A", "B", "D", "Z", "2", "0", "all", "blocks", "ships"),
    *("Detroit", "Utica", "Erie", "Lake", "Lake Erie", "Fort", "London", "Amherstberg", "sa", "dragoons"),
]


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.sampled_from([TURN, TURN, SET_UP, INITIATIVE, Fair().desk()]),
    st.text() | st.lists(st.sampled_from(VOCABULARY), max_size=80).map(" ".join),
)
def test_any_text_quickly_gives_an_order_or_an_explanation(desk, line):
    started = time.process_time()
    try:
        outcome = parse(desk, line)
    except UnclearError as error:
        outcome = error.text
    assert time.process_time() - started < 1
    assert parse(desk, desk.write(outcome)) == outcome if isinstance(outcome, Order) else 0 < len(outcome) < 2000


@pytest.mark.parametrize(
    ("desk", "line", "lines"),
    [
        (
            SET_UP,
            "place A at Sandusky, B, C at Erie and D at Utica",
            "place A at Sandusky; place B, C at Erie; place D at Utica",
        ),
        (TURN, "build Erie and then attack Amherstburg from Detroit", f"build at Erie; {ATTACK}"),
    ],
)
def test_orders_run_together_are_offered_apart(desk, line, lines):
    assert unclear(line, desk).answers == (lines,)
