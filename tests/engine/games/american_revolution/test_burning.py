import pytest

from engine.games.american_revolution.powers import Camp
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, FRANCE, NATIVE, OTHER_CITIES, force


@pytest.mark.rule("american-revolution", "burning")
@pytest.mark.parametrize("burners", ["5 infantry", "1 hessian, 1 cannon"])
def test_five_infantry_or_one_hessian_can_burn(table, burners):
    table.place(BRITAIN, "Concord", burners)
    assert "Britain burns Concord." in table.turn(BRITAIN, "burn Concord").public
    assert table.burned == ["Concord"]


@pytest.mark.rule("american-revolution", "burning")
def test_four_infantry_cannot_burn_whoever_is_with_them_or_on_the_way(table):
    table.place(BRITAIN, "Concord", "4 infantry, 3 cannon, 2 dragoon, howe")
    table.place(BRITAIN, "Boston", "1 infantry")
    assert "1 Hessian or 5 infantry" in table.refused(BRITAIN, "move Boston to Concord", "burn Concord").text


@pytest.mark.rule("american-revolution", "burning")
def test_burning_is_all_that_the_burners_do(table):
    table.place(BRITAIN, "Concord", "6 infantry")
    assert table.refused(BRITAIN, "burn Concord", "move 2 infantry from Concord to Plymouth").rule == "burning"
    assert table.refused(BRITAIN, "move 2 infantry from Concord to Plymouth", "burn Concord").rule == "burning"
    table.turn(BRITAIN, "burn Concord", "move Concord to Plymouth")
    assert (table.at("Concord", BRITAIN), table.at("Plymouth", BRITAIN)) == (force("5 infantry"), force("1 infantry"))


@pytest.mark.rule("american-revolution", "burning")
def test_only_britain_burns_and_only_unburned_colonies_that_it_holds(table):
    table.scorch("Plymouth")
    for place in ("Quebec", "Plymouth", "Concord"):
        table.place(BRITAIN, place, "5 infantry")
    table.place(AMERICA, "Concord", "5 infantry")
    assert "Only American" in table.refused(BRITAIN, "burn Quebec").text
    assert "already" in table.refused(BRITAIN, "burn Plymouth").text
    assert "must hold" in table.refused(BRITAIN, "burn Concord").text
    assert "Only Britain" in table.refused(AMERICA, "burn Concord").text


BELOW_AND_AT = [
    # Boston, other cities and non-city territories burned; then the level with one fewer, and with them all.
    ((0, 2, 14), "city", 1, 1),
    ((0, 2, 14), "country", 1, 1),
    ((0, 3, 0), "city", 1, 2),
    ((0, 0, 15), "country", 1, 2),
    ((1, 0, 0), "Boston", 1, 2),
    ((0, 5, 28), "city", 2, 2),
    ((0, 5, 28), "country", 2, 2),
    ((0, 6, 0), "city", 2, 3),
    ((0, 0, 29), "country", 2, 3),
    ((1, 3, 0), "city", 2, 2),
    ((1, 3, 0), "Boston", 2, 2),
    ((1, 4, 0), "city", 2, 3),
    ((1, 4, 0), "Boston", 2, 3),
    ((0, 7, 33), "city", 3, 3),
    ((0, 7, 33), "country", 3, 3),
    ((0, 8, 0), "city", 3, "defeat"),
    ((1, 5, 0), "city", 3, "defeat"),
    ((1, 5, 0), "Boston", 2, "defeat"),
]


@pytest.mark.rule("american-revolution", "burning")
@pytest.mark.parametrize("by_order", [True, False], ids=["ordered", "hessians"])
@pytest.mark.parametrize(("counts", "last", "before", "after"), BELOW_AND_AT)
def test_both_sides_of_every_threshold(table, counts, last, before, after, by_order):
    capital, cities, country = counts
    ashes = {
        "Boston": ["Boston"][:capital],
        "city": list(OTHER_CITIES[:cities]),
        "country": table.countryside[:country],
    }
    target = ashes[last].pop()
    table.scorch(*(place for places in ashes.values() for place in places))
    table.place(BRITAIN, target, "5 infantry" if by_order else "1 hessian")
    table.turn(AMERICA, "hold")
    assert (table.state.tracks.table, table.result) == (before, None)

    lines = [f"burn {target}" if by_order else "hold"]
    if after != before:
        lines.append("confirm defeat" if after == "defeat" else f"confirm table {after}")
        assert f"`{lines[-1]}`" in table.refused(BRITAIN, lines[0]).text
    table.turn(BRITAIN, *lines)
    assert target in table.burned
    assert ("defeat" if table.result else table.state.tracks.table) == after


@pytest.mark.rule("american-revolution", "ruin")
def test_ruin_ends_the_game_at_once_though_britain_holds_every_city(table):
    table.scorch(*OTHER_CITIES[:7], table=3)
    for city in ("Boston", "New York", "Philadelphia"):
        table.place(BRITAIN, city, "6 infantry")
    table.state.mark(city_turns=4)
    report = table.turn(BRITAIN, "burn Philadelphia", "move Boston to Concord", "confirm defeat")
    assert table.result.winners == (AMERICA,)
    assert report.events[-1].rule == "ruin"
    assert not table.at("Concord", BRITAIN)


@pytest.mark.rule("american-revolution", "hessian-burning")
def test_hessians_burn_the_american_territory_where_they_end_alone(table):
    table.state.realign(native_camp=Camp.BRITISH)
    table.place(BRITAIN, "Concord", "2 hessian, 1 infantry")
    table.place(BRITAIN, "Vermont", "1 hessian")
    table.place(NATIVE, "Vermont", "1 infantry")
    table.place(BRITAIN, "Plymouth", "1 hessian, howe")
    table.place(BRITAIN, "Richelieu", "1 hessian")
    table.turn(BRITAIN, "move 2 Hessians from Concord to Berkshires")
    assert table.burned == ["Vermont", "Berkshires"]


@pytest.mark.rule("american-revolution", "hessian-burning", absent=True)
def test_hessians_left_alone_by_partisans_wait_for_britain_s_turn_and_can_be_watched(table):
    table.place(BRITAIN, "Boston", "1 hessian, 1 infantry")
    table.place(BRITAIN, "Plymouth", "1 infantry")
    table.set_standing(BRITAIN, "losses", "ask")
    table.partisans()
    assert "leaves Hessians alone in Boston" in table.read_back(BRITAIN, "lose 1 infantry")
    table.order(BRITAIN, "lose 1 infantry")
    table.begin(BRITAIN)
    assert "Hessians are alone in Boston" in table.prompt(BRITAIN)
    table.order(BRITAIN, "move Plymouth to Boston")
    assert table.burned == []


@pytest.mark.rule("american-revolution", "burned-city")
def test_a_burned_city_is_worth_nothing_and_builds_nothing(table):
    table.scorch("New York")
    assert table.refused(AMERICA, "build 1 militia in New York").rule == "burned-city"
    assert "(50 from territory" in table.turn(AMERICA, "hold").public
    table.place(BRITAIN, "New York", "1 infantry")
    assert table.refused(BRITAIN, "build 1 infantry in New York").rule == "burned-city"
    assert "and 7 from territory" in table.turn(BRITAIN, "hold").public


@pytest.mark.rule("american-revolution", "burned-country")
@pytest.mark.parametrize("kind", ["militia", "infantry"])
def test_burned_country_raises_nobody(table, kind):
    table.scorch("Concord")
    assert table.refused(AMERICA, f"build 1 {kind} in Concord").rule == "burned-country"


@pytest.mark.rule("american-revolution", "uprising", "partisan-table-3", "french-entry")
def test_table_3_brings_france_and_spain_in(table):
    table.scorch(*OTHER_CITIES[:5], table=2)
    table.place(BRITAIN, "New York", "5 infantry")
    assert "The colonies rise." in table.turn(BRITAIN, "burn New York", "confirm table 3").public
    assert table.at("France", FRANCE) == force("10 ship, 10 transport")


@pytest.mark.rule("american-revolution", "uprising")
def test_under_table_3_each_free_unburned_territory_gives_one_more(table):
    table.scorch("Vermont", table=3)
    table.place(BRITAIN, "Concord", "1 infantry")
    table.state.mark(gaps=table.board.stations)
    table.turn(AMERICA, "hold")
    assert table.state.treasuries[AMERICA] == (55 - 2) + (43 - 2) + 10


@pytest.mark.rule("american-revolution", "uprising", absent=True)
@pytest.mark.parametrize(
    ("level", "burned", "british", "raised"),
    [(3, [], "", "1 infantry"), (2, [], "", ""), (3, ["Boston"], "", ""), (3, [], "1 infantry", "")],
)
def test_boston_raises_an_infantry_only_under_table_3_and_while_free_and_whole(table, level, burned, british, raised):
    table.scorch(*burned, table=level)
    table.place(BRITAIN, "Boston", british)
    table.turn(AMERICA, "hold")
    assert table.at("Boston", AMERICA) == force(raised)
