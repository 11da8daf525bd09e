import re

import pytest

from engine.campaigns.library import rulebook
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.dice import Roll
from engine.core.edits import differences, editing_desk
from engine.core.orders import RefusalError
from engine.core.parsing import parse
from engine.games.america_in_arms import luck
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.battles.engagement import Engage
from engine.games.america_in_arms.politics.phase import PoliticalPhase
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, NATIVE_STATE, US, troops

AS_US = Viewer(seat=US)


@pytest.fixture
def front(table):
    """June 1812, at war, with the US to move on land."""
    table.war()
    table.corps("us-corps", "Ohio", leader="dearborn", us_infantry=4)
    table.corps("british-1", "Quebec", british_infantry=3)
    table.garrison(BRITAIN, "Montreal", canadian_militia=2)
    table.fleet("british-fleet-1", "Halifax", 4)
    table.fleet("us-erie-fleet", "Ohio", 1)
    table.fund(BRITAIN, 7)
    table.run(LandTurn(seats=(US,), power=US))
    return table


def changes(table, *lines, viewer=UMPIRE):
    return differences(table.position, table.edited(*lines, viewer=viewer), viewer)


def refusal(table, *lines, viewer=UMPIRE):
    with pytest.raises(RefusalError) as refused:
        table.edited(*lines, viewer=viewer)
    assert refused.value.rule == "referee"
    return refused.value.text


def reveals(table, line, viewer):
    desk = editing_desk(table.position, viewer)
    return parse(desk, line).reveals(desk)


@pytest.mark.rule("america-in-arms", "referee-edits", absent=True)
@pytest.mark.rule("america-in-arms", "referee-tracks", absent=True)
def test_the_rulebook_has_a_working_example_of_every_edit(front):
    rules = rulebook(front.game.id).rules
    lines = [
        line for key in ("referee-edits", "referee-tracks") for line in re.findall(r"(?m)^`(.+)`$", rules[key].text)
    ]
    assert {type(parse(editing_desk(front.position, UMPIRE), line)) for line in lines} == set(front.game.edits)
    for line in lines:
        assert changes(front, line), line


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("move British I corps to Montreal in the city", ["British I corps: at Quebec → at Montreal, in the city"]),
        ("move British I corps aboard British I fleet", ["British I corps: at Quebec → aboard British I fleet"]),
        ("change US corps to 2 militia", ["In US corps: 4 US infantry → 2 US militia"]),
        ("garrison Montreal with nothing", ["British garrison of Montreal, in the city: 2 Canadian militia → none"]),
        ("garrison Ohio in the country with 2 militia", ["US garrison of Ohio, in the country: none → 2 US militia"]),
        ("depot aboard British I fleet for Britain", ["British depot aboard British I fleet: none → one"]),
        ("sail US Erie fleet to Lake Erie", ["US Erie fleet: 1 bateau in port at Ohio → 1 bateau at sea in Lake Erie"]),
        ("remove Dearborn", ["Dearborn: with US corps → dead"]),
        ("assign Ross to America arriving August 1812", ["Ross: none → westbound, due in August 1812"]),
        ("tecumseh to Michigan", ["Tecumseh: none → at Michigan, for Canada"]),
        ("tecumseh is dead", ["Tecumseh: none → dead"]),
        ("indians at Michigan for Canada to 2", ["Canadian warbands at Michigan: none → 2"]),
        ("gold for Britain to 12.5", ["British gold: 7 → 12.5"]),
        ("queue 2 bateaux for Canada due May 1813", ["Canadian builds: none → 2 bateaux in May 1813"]),
        ("province Florida to nobody", ["Province of Florida: a possession of Spain → neutral"]),
        ("europe Russia is dominant", ["Russia dominant: no → yes"]),
        ("status Britain to 39", ["British political points: 25 → 39"]),
        ("date March 1813", ["Date: June 1812 → March 1813"]),
    ],
)
def test_an_edit_changes_what_it_names_and_nothing_else(front, line, told):
    assert changes(front, line) == told


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("place British II corps at Quebec", "with 4 infantry"),
        ("change US corps to 2 British infantry", "Name US infantry, US militia or US cavalry"),
        ("move US corps aboard British I fleet", "does not sail for the US"),
        ("move US corps to Montreal in the city", "would hold troops of the US and Britain"),
        ("garrison Quebec at the depot with 1 infantry", "Give it a `depot` there"),
        ("garrison Quebec in the country with 1 infantry", "Only US troops"),
        ("move US Erie fleet to Bermuda", "only on Lake Erie"),
        ("move British I fleet to Vermont", "only on the ocean"),
        ("cross British I fleet to Lake Erie arriving August 1812", "lake"),
        ("cross British I fleet to Biscay arriving June 1812", "ends after June 1812"),
        ("assign Brock to US corps", "leads only for Britain"),
        ("warbands at Michigan for Native state to 1", "no Native state"),
        ("queue 1 cavalry for Canada due May 1813", "only for infantry, militia and bateaux"),
        ("war US against Britain", "at war already"),
        ("truce US with Britain until May 1813", "Make `peace` first"),
        ("control US to Britain", "has a player"),
        ("province Ohio to nobody", "Name a power"),
        ("europe France is at war", "`war` or `peace`"),
        ("status US to 40", "0 to 39"),
    ],
)
def test_a_refusal_says_what_would_do(front, line, advice):
    assert advice in refusal(front, line)


def test_a_referee_without_sight_sets_secrets_and_is_shown_none(front):
    lines = "change British I corps to 5 infantry", "gold for Britain to 1", "queue 0 ships for Britain due May 1813"
    assert changes(front, *lines, viewer=AS_US) == []
    front.override(*lines, viewer=AS_US)
    assert (front.state.contents["british-1"], front.state.accounts[BRITAIN].money) == (troops(british_infantry=5), 1)


def test_only_its_commander_is_told_where_a_fleet_is_sent(front):
    front.override("cross British I fleet to Biscay arriving August 1812")
    after = front.edited("redirect British I fleet to Iberia arriving August 1812")
    told = ["Destination of British I fleet: Biscay → Iberian Atlantic"]
    assert differences(front.position, after, Viewer(seat=BRITAIN)) == told
    assert differences(front.position, after, AS_US) == differences(front.position, after, SPECTATOR) == []


def test_a_fleet_taken_out_of_its_box_forgets_its_destination(front):
    front.override("cross British I fleet to Biscay arriving August 1812", "move British I fleet to Bermuda")
    assert (front.state.fleets["british-fleet-1"].crossing, front.state.destinations) == (None, {})


def test_a_removed_fleet_takes_its_cargo_with_it(front):
    front.override("move British I corps aboard British I fleet", "remove British I fleet")
    assert "british-1" not in front.state.corps


def test_a_depot_that_changes_hands_loses_its_garrison(front):
    front.override("depot at Quebec for Britain", "garrison Quebec at the depot with 1 infantry")
    front.override("depot at Quebec for Britain")
    assert front.state.garrison(BRITAIN, "quebec", "depot")
    front.override("depot at Quebec for US")
    assert not front.state.garrison(BRITAIN, "quebec", "depot")


def test_a_siege_begins_and_ends_with_the_edit_and_the_turn_is_asked_again(front):
    assert "lays siege to Montreal" in front.override("move US corps to Montreal").public
    assert "siege of Montreal is over" in front.override("move US corps to Ohio").public
    assert front.asked == ("land-turn", US)


def test_a_fleet_leaves_a_port_that_an_edit_gives_to_the_enemy(front):
    front.override("garrison Halifax with 1 US infantry")
    assert front.state.fleets["british-fleet-1"].place != "new-brunswick"


def test_peace_sends_forces_home_and_binds_both_sides(front):
    front.override("move US corps to Montreal")
    front.override("peace US with Britain")
    assert front.view().owner(front.state.corps["us-corps"].area) is US
    assert len(changes(front, "truce US with Britain until now")) == len((US, BRITAIN))


def test_canada_changes_hands_with_its_districts_and_its_own_troops(front):
    front.override("control Canada to France")
    assert front.view().owner("montreal") is FRANCE
    assert front.state.garrison(FRANCE, "montreal", "city") == troops(canadian_militia=2)


def test_losing_sight_of_a_secret_is_not_told_as_a_change_to_it(front):
    told = changes(front, "control Canada to France", viewer=Viewer(seat=BRITAIN))
    assert "Control of Canada: Britain → France" in told
    assert not any(line.startswith("Canadian gold") for line in told)


def test_the_native_state_comes_and_goes_with_its_warbands(front):
    front.override("control Native state to Britain")
    assert [band.nation for band in front.state.warbands] == [NATIVE_STATE] * 3
    front.override("control Native state to nobody")
    assert (front.state.warbands, front.state.controllers) == ([], {CANADA: BRITAIN})


def test_taking_command_of_a_nation_counts_as_a_look_at_its_secrets(table):
    table.lay_out("1805", ["france"])
    as_france = Viewer(seat=FRANCE)
    assert reveals(table, "control Canada to France", as_france)
    assert reveals(table, "control US to France", as_france)
    assert not reveals(table, "control US to Britain", as_france)
    assert not reveals(table, "control Canada to France", UMPIRE)


def test_the_turn_of_the_us_passes_to_its_new_controller(table):
    table.lay_out("1805", ["france"])
    table.corps("us-corps", "Ohio", us_infantry=4)
    table.position = table.edited("stance active", "control US to France")
    table.run(LandTurn(seats=(FRANCE,), power=US))
    table.override("control US to Britain")
    assert table.asked == ("land-turn", BRITAIN)


def test_the_timeline_leaves_an_edit_alone_until_it_next_speaks_of_it(front):
    front.run(PoliticalPhase())
    assert front.state.europe["britain"].dominant
    front.override("europe Britain is not dominant", "date July 1812")
    front.run(PoliticalPhase())
    assert not front.state.europe["britain"].dominant


def test_a_battle_in_progress_is_out_of_reach_but_the_rest_of_the_map_is_not(front):
    front.set_standing(US, "tactic", "ask")
    front.override("move US corps to Quebec")
    front.run(Engage(area="quebec", attacker=US, approaches=("montreal",)))
    assert front.state.battles.battle
    for line in (
        "remove British I corps",
        "garrison Quebec with 1 infantry",
        "remove Dearborn",
        "peace US with Britain",
    ):
        assert "Let it finish" in refusal(front, line)
    front.override("garrison Halifax with 1 infantry")
    assert front.asked[1:] == (US,)


def test_luck_counts_the_pips_that_favour_the_roller():
    def worth(rule, key="", sides=6):
        return luck.worth(Roll(number=1, key=key, turn=1, rule=rule, seat=US, sides=sides, faces=(1,)))

    assert worth("siege").values == (1, 2, 3, 4, 5, 6)
    assert worth("forage").values == (6, 5, 4, 3, 2, 1)
    assert worth("pursuit", "1/pursuit/ohio/fraction/us/1", sides=100) is None
    assert {*luck.HIGH_IS_GOOD, *luck.LOW_IS_GOOD} <= set(rulebook("america-in-arms").rules)
