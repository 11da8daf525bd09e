import pytest

from engine.kit.sides import Side
from tests.engine.games.modified_1812.table import BRITAIN, US

US_DEPLOYMENT = (
    *("place A, B at Detroit", "place C at Sandusky", "place D at Pittsburgh", "place E at Erie"),
    *("place F at Buffalo", "place G at Sackett's Harbor", "place H at Utica", "place J at Albany"),
    *("place K at Plattsburgh", "place L at Burlington", "place M at Oswego"),
)
BRITISH_DEPLOYMENT = (
    *("place A, B, C at Amherstburg", "place D at Fort George", "place E at York", "place F, G at Kingston"),
    *("place H at Montreal", "place J at Ile aux Noix", "place K at Quebec"),
)


def pass_to_the_end(table):
    table.run(table.first_step)
    table.order(US, *US_DEPLOYMENT)
    events = table.order(BRITAIN, *BRITISH_DEPLOYMENT).events
    while not table.result:
        events += table.order(table.position.awaited[0], "pass").events
    return events


def months(events):
    return [event.text.partition(",")[0] for event in events if event.rule == "calendar"]


@pytest.mark.rule("modified-1812", "set-up", "fog-of-war")
def test_each_side_draws_in_secret_and_starts_with_a_ship_at_each_base(table):
    report = table.run(table.first_step)
    assert [len(table.state.blocks_in(side, None)) for side in Side] == [12, 10]
    assert [len(table.state.armies[side].pool) for side in Side] == [6, 7]
    assert all(roll.secret for roll in report.rolls)
    assert "infantry" not in report.public
    assert table.ships(US) == {"Erie": (1, 0), "Sackett's Harbor": (1, 0), "Plattsburgh": (1, 0)}
    assert table.ships(BRITAIN) == {"Amherstburg": (1, 0), "Kingston": (1, 0), "Ile aux Noix": (1, 0)}


@pytest.mark.rule("modified-1812", "set-up")
def test_any_block_in_the_pool_can_be_drawn(table):
    table.dice.script("set-up", US, [18])
    report = table.run(table.first_step)
    assert [roll.sides for roll in report.rolls if roll.seat == US] == list(range(18, 6, -1))
    assert "M (dragoons 2)" in report.private(US)[0]


@pytest.mark.rule("modified-1812", "set-up")
def test_the_us_deploys_first_and_the_enemy_sees_only_numbers(table):
    table.run(table.first_step)
    assert table.asked == ("deploy", US)
    report = table.order(US, *US_DEPLOYMENT)
    assert "2 at Detroit" in report.public
    assert "infantry" not in report.public
    assert table.asked == ("deploy", BRITAIN)


@pytest.mark.rule("modified-1812", "set-up")
@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (US_DEPLOYMENT[:-1], "Still to place: M"),
        ((*US_DEPLOYMENT, "place L at Oswego"), "Still in need of a block: Burlington."),
        (["place A at Kingston"], "cannot go to Kingston"),
        (["place T at Detroit"], "You have no block T"),
    ],
)
def test_a_deployment_places_every_block_at_home_and_garrisons_towns_worth_two(table, lines, reason):
    table.run(table.first_step)
    assert reason in table.refusal(US, *lines).text


def test_orders_can_be_drafted_while_the_other_side_deploys(table):
    table.run(table.first_step)
    assert table.desk(BRITAIN, *BRITISH_DEPLOYMENT).obstacle() is None
    table.order(US, *US_DEPLOYMENT)
    assert "falls without a shot" in table.read_back(US, "move Detroit to Amherstburg")


@pytest.mark.rule("modified-1812", "calendar", "victory")
def test_the_whole_war_is_26_months_and_three_winters(table):
    events = pass_to_the_end(table)
    spring = ["March", "April", "May", "June"]
    rest = ["July", "August", "September", "October", "November", "December"]
    years = {1812: rest, 1813: spring + rest, 1814: spring + rest}
    assert months(events) == [f"{month} {year}" for year in years for month in years[year]]
    winters = [event.text for event in events if (event.rule, event.style) == ("winter", "heading")]
    assert winters == ["Winter 1812", "Winter 1813", "Winter 1814"]
    assert [len(table.state.armies[side].blocks) for side in Side] == [18, 17]


@pytest.mark.rule("modified-1812", "calendar", "victory")
def test_the_introduction_ends_at_the_first_winter(table):
    table.lay_out("1812")
    played = months(pass_to_the_end(table))
    assert (len(played), played[0], played[-1]) == (6, "July 1812", "December 1812")
