"""No threshold is crossed without its confirmation, by a player or by a deadline."""

from random import Random

import pytest

from engine.campaigns.clock.misses import stand_in
from engine.store.times import Policy
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, HIT, NATIVE, OTHER_CITIES, force


def sent_at_deadline(table, *lines, policy=Policy.CARETAKER):
    """Play what a deadline makes of this draft."""
    desk = table.desk(BRITAIN, *lines)
    sent = [desk.write(order) for order in stand_in(table.game, desk, policy, Random(1)).orders]
    table.order(BRITAIN, *sent)
    return sent


@pytest.mark.rule("american-revolution", "burning-warning")
def test_the_warning_names_the_price_and_the_way_on(table):
    table.place(BRITAIN, "Boston", "5 infantry")
    assert table.refused(BRITAIN, "burn Boston").text == (
        "⚠️ Burning Boston brings partisan table 2 for the rest of the game. In all you will have burned Boston. "
        "To go ahead, add the order `confirm table 2`."
    )
    desk = table.desk(BRITAIN, "burn Boston")
    assert desk.draft[0].read_back(desk).shortcut.label == "Confirm table 2"


@pytest.mark.rule("american-revolution", "burning-warning")
def test_a_confirmation_holds_only_for_the_threshold_that_it_names(table):
    table.scorch(*OTHER_CITIES[:4], table=2)
    for city in ("Boston", "New York"):
        table.place(BRITAIN, city, "5 infantry")
    assert "crosses no threshold" in table.refused(BRITAIN, "burn New York", "confirm table 3").text
    assert "`confirm defeat`" in table.refused(BRITAIN, "burn Boston", "confirm table 3", "burn New York").text


@pytest.mark.rule("american-revolution", "burning-warning")
@pytest.mark.parametrize(
    "lines",
    [
        ["move 1 infantry from Boston to Concord"],
        ["move Boston to Concord", "land 1 Hessian at Boston"],
        ["move 1 infantry from Boston to Plymouth", "move 1 Hessian from Boston to Concord"],
        ["move Boston to Plymouth", "land 1 cannon at Plymouth"],
    ],
    ids=["deserted", "landed", "withdrawing", "parted"],
)
def test_every_way_of_leaving_hessians_alone_in_boston_is_foreseen(table, lines):
    table.place(BRITAIN, "Boston", "1 infantry, 1 hessian")
    table.place(BRITAIN, "Massachusetts Bay", "1 transport, 1 hessian, 1 cannon")
    for place in ("Concord", "Plymouth"):
        table.place(AMERICA, place, "3 militia")
    assert "`confirm table 2`" in table.refused(BRITAIN, *lines).text


@pytest.fixture
def on_the_brink(table):
    """One more fire in the country, here or there, brings table 2."""
    spared = ("Mohawk Valley", "Connecticut")
    table.scorch(*[place for place in table.countryside if place not in spared][:14])
    return table


@pytest.mark.rule("american-revolution", "burning-warning")
def test_hessians_thrown_back_by_a_neutral_garrison_are_foreseen(on_the_brink):
    table = on_the_brink
    table.place(BRITAIN, "Mohawk Valley", "2 hessian")
    table.place(NATIVE, "Iroquois", "3 infantry, 1 cavalry")
    assert "Burning Mohawk Valley" in table.refused(BRITAIN, "move Mohawk Valley to Iroquois").text


@pytest.mark.rule("american-revolution", "burning-warning")
def test_hessians_may_withdraw_along_a_dragoon_s_road(on_the_brink):
    table = on_the_brink
    table.place(BRITAIN, "Hudson Highlands", "1 dragoon, 1 infantry")
    table.place(BRITAIN, "Plymouth", "1 hessian, 1 infantry")
    table.place(BRITAIN, "New York Bight", "1 transport, howe")
    table.place(AMERICA, "Newport", "3 militia")
    harmless = ["move 1 Hessian from Plymouth to Newport", "move Howe from New York Bight to Newport"]
    ride = "move 1 dragoon from Hudson Highlands to Newport"
    assert "Burning Connecticut" in table.refused(BRITAIN, *harmless, ride).text
    assert sent_at_deadline(table, *harmless, ride) == harmless


@pytest.fixture
def storming_boston(table):
    """Britain has won the round, and has one hit to take."""
    table.set_standing(BRITAIN, "losses", "ask")
    table.place(BRITAIN, "Concord", "2 hessian, 1 infantry")
    table.place(AMERICA, "Boston", "1 militia")
    table.dice.script("battle", AMERICA, [HIT])
    table.turn(BRITAIN, "attack Boston")
    return table


@pytest.mark.rule("american-revolution", "burning-warning", "hessian-burning")
def test_giving_up_the_last_escort_needs_confirming_too(storming_boston):
    table = storming_boston
    assert "`confirm table 2`" in table.refusal(BRITAIN, "lose 1 infantry").text
    assert "crosses no threshold" in table.refusal(BRITAIN, "lose 1 Hessian", "confirm table 2").text
    table.order(BRITAIN, "lose 1 infantry", "confirm table 2")
    assert (table.burned, table.state.tracks.table) == (["Boston"], 2)


def test_a_deadline_does_not_send_an_unconfirmed_loss(storming_boston):
    sent_at_deadline(storming_boston, "lose 1 infantry")
    assert storming_boston.at("Boston", BRITAIN) == force("1 hessian, 1 infantry")


@pytest.mark.parametrize("firebrand", ["burn Boston", "move 5 infantry from Boston to Concord"])
def test_a_deadline_sends_the_draft_without_its_unconfirmed_fire(table, firebrand):
    table.place(BRITAIN, "Boston", "5 infantry, 1 hessian")
    table.place(BRITAIN, "Quebec", "1 infantry")
    table.begin(BRITAIN)
    harmless = ["move 1 infantry from Quebec to Montreal", "build 2 infantry"]
    assert sent_at_deadline(table, firebrand, *harmless) == harmless
    assert table.burned == []


@pytest.mark.parametrize("lines", [["burn Boston", "confirm table 2"], ["burn Concord"]])
def test_a_deadline_sends_a_burning_that_is_confirmed_or_crosses_nothing(table, lines):
    for place in ("Boston", "Concord"):
        table.place(BRITAIN, place, "5 infantry")
    table.begin(BRITAIN)
    assert sent_at_deadline(table, *lines) == lines


@pytest.mark.parametrize("policy", [Policy.CARETAKER, Policy.HOLD])
def test_an_absent_player_s_hessians_are_watched_rather_than_left_to_lose_the_game(table, policy):
    table.scorch(*OTHER_CITIES[:5], table=2)
    table.place(BRITAIN, "Boston", "1 hessian")
    table.place(BRITAIN, "Plymouth", "3 infantry")
    table.begin(BRITAIN)
    sent_at_deadline(table, policy=policy)
    assert (len(table.burned), table.result) == (5, None)
