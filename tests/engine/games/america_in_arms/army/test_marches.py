import pytest

from engine.games.america_in_arms.board import NATIVE_BOX
from engine.games.america_in_arms.pieces import Siege, Warband
from engine.games.america_in_arms.politics.affairs import Invasion, PoliticalAffairs
from tests.engine.games.america_in_arms.army.turns import play, read_back, refusal
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, NATIVE_STATE, US


@pytest.mark.rule("america-in-arms", "one-area-move")
def test_a_corps_marches_one_area_and_no_further(table):
    table.corps("us-corps", "Virginia", us_infantry=4)
    assert refusal(table, US, "move US corps to Hudson").rule == "one-area-move"
    report = play(table, US, "move corps to Philadelphia")
    assert table.state.corps["us-corps"].area == "pennsylvania"
    assert "marches from Virginia to Pennsylvania" in report.public
    assert table.state.trail.tracks[0].route == ("virginia", "pennsylvania")


def test_a_second_march_replaces_the_first(table):
    table.corps("us-corps", "Virginia", us_infantry=4)
    play(table, US, "move US corps to Pennsylvania", "US corps -> Chesapeake")
    assert table.state.corps["us-corps"].area == "chesapeake"


@pytest.mark.rule("america-in-arms", "neutral-ground")
def test_a_border_is_closed_until_war(table):
    table.corps("us-corps", "Vermont", us_infantry=4)
    assert refusal(table, US, "move US corps to Montreal").rule == "neutral-ground"
    table.war()
    assert "afterwards only with a `garrison`" in read_back(table, US, "move US corps to Montreal")
    play(table, US, "move US corps to Montreal")
    assert table.state.trail.captures == ["montreal"]


@pytest.mark.rule("america-in-arms", "neutral-ground")
def test_a_neutral_minor_is_open_only_to_its_invader(table):
    table.lay_out("1805", ("france",))
    table.corps("british-1", "Quebec", british_infantry=4)
    assert refusal(table, BRITAIN, "move I corps to Maine").rule == "neutral-ground"
    table.state.politics = PoliticalAffairs(invasions=(Invasion(power=BRITAIN, province="maine"),))
    play(table, BRITAIN, "move I corps to Maine")
    assert table.state.corps["british-1"].area == "maine"


def test_a_read_back_tells_what_waits_and_what_hunger_risks(table):
    table.war()
    table.corps("us-corps", "Michigan", us_infantry=4)
    table.corps("canadian-corps", "Amherstburg", canadian_infantry=2)
    told = read_back(table, US, "move US corps to Amherstburg")
    for part in ("across a river", "attacks the Canadian corps", "`standing`", "5 in 6 chance of losing up to 5"):
        assert part in told


@pytest.mark.rule("america-in-arms", "attack")
def test_enemies_who_share_an_area_fight_only_when_ordered(table):
    table.war()
    table.corps("british-1", "Hudson", british_infantry=6)
    table.garrison(US, "Hudson", "country", us_militia=1)
    assert refusal(table, BRITAIN, "attack Vermont").rule == "attack"
    assert "small-combat" not in play(table, BRITAIN, "pass").rules
    assert "small-combat" in play(table, BRITAIN, "attack Hudson").rules


def test_a_besieged_corps_can_only_sortie(table):
    table.war()
    table.corps("british-1", "Quebec", in_city=True, british_infantry=4)
    table.corps("us-corps", "Quebec", us_infantry=4)
    table.state.sieges["quebec"] = Siege(besieger=US, since=1)
    assert refusal(table, BRITAIN, "move I corps to Montreal").rule == "sortie"
    assert refusal(table, BRITAIN, "sortie from Montreal").rule == "sortie"
    assert "makes a sortie" in play(table, BRITAIN, "sortie from Quebec").public


@pytest.mark.rule("america-in-arms", "landing")
def test_a_corps_lands_only_on_its_fleets_coast(table):
    table.war()
    table.fleet("british-fleet-1", "Mid-Atlantic Coast", 4)
    table.corps("british-1", aboard="british-fleet-1", british_infantry=6)
    table.garrison(US, "Chesapeake", "country", us_militia=1)
    assert refusal(table, BRITAIN, "land I corps at Georgia").rule == "landing"
    assert refusal(table, BRITAIN, "land I corps at Washington", "move I corps to Virginia").rule == "one-area-move"
    assert "surrenders" in read_back(table, BRITAIN, "land I corps at Washington")
    report = play(table, BRITAIN, "land I corps at Washington")
    assert "lands in Chesapeake from Mid-Atlantic Coast" in report.public
    assert "small-combat" in report.rules


@pytest.mark.rule("america-in-arms", "landing")
def test_a_corps_disembarks_in_its_fleets_port(table):
    table.fleet("british-fleet-1", "Halifax", 4)
    table.corps("british-1", aboard="british-fleet-1", british_infantry=3)
    play(table, BRITAIN, "disembark I corps")
    assert (table.state.corps["british-1"].area, table.state.corps["british-1"].aboard) == ("new-brunswick", None)


@pytest.mark.rule("america-in-arms", "native-range")
def test_warbands_keep_within_one_area_of_native_land(table):
    table.war()
    table.warband(CANADA, "Ohio")
    table.warband(CANADA, "Michigan")
    assert refusal(table, BRITAIN, "move Indians from Ohio to Pennsylvania").rule == "native-range"
    play(table, BRITAIN, "move warband from Michigan to Ohio", "move warbands from Ohio to Kentucky")
    assert sorted(warband.place for warband in table.state.warbands) == ["kentucky", "ohio"]


def test_tecumseh_goes_when_named_or_when_all_go(table):
    for tecumseh in (True, False, False):
        table.warband(CANADA, "York", tecumseh)
    play(table, BRITAIN, "move 1 warband to Montreal", "move Tecumseh to Amherstburg")
    assert {(warband.place, warband.tecumseh) for warband in table.state.warbands} == {
        ("eastern-upper-canada", False),
        ("montreal", False),
        ("western-upper-canada", True),
    }


@pytest.mark.rule("america-in-arms", "state-box")
def test_the_box_opens_on_its_listed_areas(table):
    table.war()
    table.state.warbands.append(Warband(nation=NATIVE_STATE, place=NATIVE_BOX))
    assert refusal(table, BRITAIN, "move warband from box to Ohio").rule == "state-box"
    play(table, BRITAIN, "move warband from box to Louisiana")
    assert table.state.warbands[0].place == "louisiana"


@pytest.mark.rule("america-in-arms", "state-box")
def test_only_the_states_own_warbands_return_to_the_box(table):
    table.warband(CANADA, "York")
    assert refusal(table, BRITAIN, "move warbands to box").rule == "state-box"
    table.warband(NATIVE_STATE, "York")
    play(table, BRITAIN, "move warbands to box")
    places = {warband.nation: warband.place for warband in table.state.warbands}
    assert places == {CANADA: "eastern-upper-canada", NATIVE_STATE: NATIVE_BOX}
