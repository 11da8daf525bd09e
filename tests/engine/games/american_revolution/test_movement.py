import pytest

from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, SPAIN, force


@pytest.mark.rule("american-revolution", "movement")
@pytest.mark.parametrize(
    ("line", "moved"),
    [
        ("move 3 infantry, cannon and Howe from Boston to Concord", "3 infantry, 2 cannon, howe"),
        ("march three regulars and a dragoon to Concord", "3 infantry, 1 dragoon"),
        ("attack Concord with 1 cannon", "1 cannon"),
        ("Boston to Concord", "5 infantry, 2 cannon, 2 dragoon, howe"),
        ("attack Concord", "5 infantry, 2 cannon, 2 dragoon, howe"),
    ],
)
def test_orders_read_as_people_write_them(table, line, moved):
    table.place(BRITAIN, "Boston", "5 infantry, 2 cannon, 2 dragoon, howe")
    table.turn(BRITAIN, line)
    assert table.at("Concord", BRITAIN) == force(moved)


@pytest.mark.rule("american-revolution", "movement")
def test_a_refusal_says_what_could_be_done(table):
    table.place(BRITAIN, "Boston", "2 infantry")
    table.place(BRITAIN, "Newport", "1 infantry")
    table.place(BRITAIN, "Plymouth", "1 cannon")
    refusals = {
        "move 2 infantry from Boston to Berkshires": "Within reach: Concord and Plymouth.",
        "move Howe from Boston to Concord": "You do not have Howe free to move in Boston, only 2 infantry.",
        "attack Concord": "Say where they move `from`: Boston, Newport or Plymouth.",
        "move 3 infantry to Berkshires": "No such units are free to reach Berkshires",
        "move 3 cannon to Concord": "You do not have 3 cannon free to move in Plymouth, only 1 cannon.",
        "attack Albany": "No such units are free to reach Albany",
    }
    for line, advice in refusals.items():
        assert advice in table.refused(BRITAIN, line).text


@pytest.mark.rule("american-revolution", "movement")
def test_a_unit_moves_once_a_turn(table):
    table.place(BRITAIN, "Boston", "1 dragoon")
    assert "no units in Concord" in table.refused(BRITAIN, "Boston to Concord", "Concord to Berkshires").text
    assert "orders already" in table.refused(BRITAIN, "Boston to Concord", "Boston to Plymouth").text


@pytest.mark.rule("american-revolution", "movement")
def test_dragoons_go_two_but_not_through_an_enemy(table):
    table.place(BRITAIN, "Boston", "2 dragoon")
    assert table.refused(BRITAIN, "move 1 dragoon from Boston to Albany").rule == "movement"
    table.turn(BRITAIN, "move 1 dragoon from Boston to Berkshires")
    assert table.at("Berkshires", BRITAIN) == force("1 dragoon")
    table.place(AMERICA, "Concord", "1 militia")
    assert table.refused(BRITAIN, "move 1 dragoon from Boston to Berkshires").rule == "movement"


@pytest.mark.rule("american-revolution", "movement")
def test_a_conquest_left_empty_goes_back_and_the_draft_says_so(table):
    table.place(BRITAIN, "Boston", "1 infantry")
    table.begin(BRITAIN)
    assert "Boston will go back to America" in table.read_back(BRITAIN, "Boston to Concord")
    table.order(BRITAIN, "Boston to Concord")
    assert table.view().holder("boston") is AMERICA


@pytest.mark.rule("american-revolution", "players", absent=True)
def test_one_draft_serves_all_of_a_seat_s_powers(table):
    table.play()
    table.override("status France fighting")
    for power in (AMERICA, FRANCE, SPAIN):
        table.place(power, "Savannah", "2 infantry")
    report = table.turn(AMERICA, "move 1 French infantry to Augusta", "build 1 infantry in Florida")
    assert table.view().stacks("augusta") == {FRANCE: force("1 infantry")}
    assert table.at("Florida", SPAIN) == force("1 infantry")
    turns = [event.text.split()[-2] for event in report.events if event.rule == "sequence"]
    assert turns == ["American", "French", "Spanish"]
