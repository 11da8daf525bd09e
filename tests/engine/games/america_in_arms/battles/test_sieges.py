import pytest

from engine.games.america_in_arms.battles.engagement import Engage
from engine.games.america_in_arms.battles.sieges import PressSieges, TidySieges
from tests.engine.games.america_in_arms.battles.fights import chits, engage, fire, meet, rest, rounds, usually, where
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, US, troops


def besiege(table, area="Vermont", **garrison):
    table.corps("british-1", area, british_infantry=4)
    table.garrison(US, area, **garrison or {"us_infantry": 2})
    return table.run(TidySieges(), rest())


def press(table, face):
    table.dice.script("siege", BRITAIN, [face])
    return table.run(PressSieges(power=BRITAIN), rest())


@pytest.mark.rule("america-in-arms", "siege")
def test_sieges_begin_and_end_with_the_board(table):
    assert besiege(table).public == "Britain lays siege to Burlington."
    table.corps("us-corps", "Vermont", in_city=True, us_infantry=1)
    assert table.run(TidySieges(), rest()).public == ""
    assert table.state.corps["us-corps"].in_city
    table.state.update_corps("british-1", area="montreal")
    assert table.run(TidySieges(), rest()).public == "The siege of Burlington is over."
    assert not table.state.corps["us-corps"].in_city


@pytest.mark.rule("america-in-arms", "siege", absent=True)
def test_warbands_cannot_besiege(table):
    table.warband(CANADA, "Michigan")
    table.garrison(US, "Michigan", us_militia=1)
    assert table.run(PressSieges(power=BRITAIN), rest()).events == []


@pytest.mark.rule("america-in-arms", "siege")
@pytest.mark.parametrize(
    ("area", "garrison", "face", "outcome"),
    [
        ("Michigan", {"us_infantry": 1}, 1, "A raid"),
        ("Michigan", {"us_infantry": 1}, 2, "The city holds"),
        ("Vermont", {"us_infantry": 1}, 4, "The city holds"),
        ("Vermont", {"us_infantry": 1}, 5, "A breach"),
        ("Vermont", {"us_militia": 2}, 6, "A breach"),
        ("Vermont", {"us_militia": 1}, 6, "The garrison surrenders"),
    ],
)
def test_the_siege_roll(table, area, garrison, face, outcome):
    besiege(table, area, **garrison)
    assert outcome in press(table, face).public


@pytest.mark.rule("america-in-arms", "siege")
def test_only_the_besieger_learns_what_a_raid_cost(table):
    besiege(table, "Michigan")
    report = press(table, 1)
    assert report.private(BRITAIN) == ["You lose 1 British infantry."]
    assert "infantry" not in report.public
    assert table.state.contents["british-1"].size == 3


@pytest.mark.rule("america-in-arms", "siege")
def test_a_corps_inside_is_never_a_small_garrison(table):
    table.corps("us-corps", "Pennsylvania", in_city=True, us_militia=1)
    table.corps("british-1", "Pennsylvania", british_infantry=4)
    assert "The city holds" in press(table, 4).public


@pytest.mark.rule("america-in-arms", "breach")
@pytest.mark.parametrize(("area", "points"), [("Vermont", 25), ("Michigan", 26)])
def test_a_broken_garrison_is_captured_and_a_fortress_is_worth_a_point(table, area, points):
    besiege(table, area, us_militia=3)
    usually(table, 1, 6, "breach")
    report = press(table, 6)
    assert "on 5-1" in fire(rounds(report)[0])[0]
    assert "and with it 2 US militia." in report.public
    assert (table.state.garrisons, table.state.sieges) == ([], {})
    assert table.state.trail.captures == [table.place_id(area)]
    assert table.state.political_points[BRITAIN] == points


@pytest.mark.rule("america-in-arms", "breach")
def test_the_siege_goes_on_after_a_failed_assault(table):
    besiege(table, us_infantry=5)
    usually(table, 6, 1, "breach")
    assert "The US wins the assault on Burlington" in press(table, 5).public
    assert table.state.sieges["vermont"].besieger is BRITAIN


@pytest.mark.rule("america-in-arms", "sortie")
@pytest.mark.parametrize(("us", "british", "besiegers"), [(6, 1, "montreal"), (1, 6, "vermont")])
def test_a_sortie_drives_the_besiegers_off_or_goes_back_inside(table, us, british, besiegers):
    besiege(table, us_infantry=5)
    table.state.contents["british-1"] = troops(british_infantry=5)
    usually(table, us, british, "sortie")
    report = table.run(Engage(area="vermont", attacker=US, sortie=True), rest())
    assert "on 5-1" in fire(rounds(report)[0])[0]
    assert where(table, "british-1") == besiegers
    assert bool(table.state.sieges) == (besiegers == "vermont")
    assert table.state.garrison(US, "vermont", "city")


@pytest.mark.rule("america-in-arms", "relief")
@pytest.mark.parametrize(("face", "relieved"), [(6, True), (1, False)])
def test_relievers_have_one_day_to_win(table, face, relieved):
    besiege(table)
    meet(table, "Vermont", us={"us_infantry": 6, "leader": "jackson"})
    engage(table, "Vermont", by=["Hudson"])
    usually(table, face, 1)
    chits(table)
    assert where(table, "us-corps") == ("vermont" if relieved else "hudson")
    assert bool(table.state.sieges) != relieved


def test_a_city_falls_when_its_last_defender_is_gone(table):
    besiege(table)
    table.garrison(US, "Vermont")
    assert table.run(TidySieges(), rest()).public == "With no defender left, Burlington falls to Britain."


@pytest.mark.rule("america-in-arms", "siege")
def test_a_fortress_that_is_starved_out_earns_its_point(table):
    besiege(table, "Michigan")
    before = table.state.political_points[BRITAIN]
    table.garrison(US, "Michigan")
    table.run(TidySieges(), rest())
    assert table.state.political_points[BRITAIN] == before + 1
