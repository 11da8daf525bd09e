import pytest

from engine.games.american_revolution.powers import Camp
from tests.engine.games.american_revolution.table import AMERICA, BRITAIN, NATIVE, force, needs


@pytest.fixture
def seated(table):
    table.lay_out("four-players")
    table.man_the_stations()
    return table


@pytest.mark.rule("american-revolution", "natives")
@pytest.mark.parametrize(("invader", "runner"), [(AMERICA, BRITAIN), (BRITAIN, AMERICA)])
def test_an_invader_fights_the_garrison_and_the_other_side_then_runs_the_nations(table, invader, runner):
    table.start()
    table.order(AMERICA, "place Ticonderoga")
    table.place(invader, "Mohawk Valley", "9 infantry")
    assert needs(table.turn(invader, "move Mohawk Valley to Iroquois"), runner) == {6: 3, 3: 1}
    table.turn(runner, "build 1 infantry and 1 cavalry in Creek")
    assert (table.at("Creek", NATIVE), table.state.treasuries[NATIVE]) == (force("4 infantry, 2 cavalry"), 15 - 10)


@pytest.mark.rule("american-revolution", "bribes")
@pytest.mark.parametrize(("face", "camp"), [(6, None), (7, Camp.BRITISH)])
def test_a_bribe_costs_ten_and_works_on_seven(seated, face, camp):
    seated.dice.script("bribes", BRITAIN, [face])
    seated.turn(BRITAIN, "bribe Indians")
    assert (seated.state.politics.native_camp, seated.state.treasuries[BRITAIN]) == (camp, 105 - 10)


@pytest.mark.rule("american-revolution", "bribes")
def test_only_britain_bribes_and_only_a_native_player_at_peace(table):
    assert "have a seat" in table.refused(BRITAIN, "bribe").text
    table.lay_out("four-players")
    assert "Only Britain" in table.refused(AMERICA, "bribe").text
    table.state.realign(native_camp=Camp.AMERICAN)
    assert "taken a side" in table.refused(BRITAIN, "bribe").text


@pytest.mark.rule("american-revolution", "natives")
def test_half_may_go_abroad_until_they_are_at_war_with_america(seated):
    seated.place(NATIVE, "Iroquois", "4 infantry")
    seated.place(AMERICA, "Mohawk Valley", "1 militia")
    assert seated.refused(NATIVE, "move 3 infantry to Mohawk Valley").rule == "natives"
    assert seated.turn(NATIVE, "move 2 infantry to Mohawk Valley").rolls == []
    report = seated.turn(NATIVE, "declare war on America", "move Iroquois to Mohawk Valley")
    assert needs(report, NATIVE) == {3: 4}


@pytest.mark.rule("american-revolution", "natives")
@pytest.mark.parametrize(("line", "asked"), [("rest 2", ["pause", "pause", "turn"]), ("rest", ["pause"] * 30)])
def test_a_native_player_at_peace_can_sit_turns_out_and_still_collects(seated, line, asked):
    seated.turn(NATIVE, line)
    for decision in asked:
        seated.begin(NATIVE)
        assert seated.asked[0] == decision
    assert seated.state.treasuries[NATIVE] == 15 * (1 + asked.count("pause"))


@pytest.mark.rule("american-revolution", "bribes")
def test_war_ends_a_rest(seated):
    seated.turn(NATIVE, "rest")
    seated.dice.script("bribes", BRITAIN, [7])
    seated.turn(BRITAIN, "bribe")
    seated.begin(NATIVE)
    assert seated.asked == ("turn", NATIVE)


@pytest.mark.rule("american-revolution", "natives", "building")
def test_they_build_only_in_settlements_and_are_out_when_all_four_are_taken(seated):
    seated.state.realign(native_camp=Camp.BRITISH)
    seated.place(NATIVE, "Vermont", "1 infantry")
    assert seated.refused(NATIVE, "build 1 infantry in Vermont").rule == "building"
    for place in ("Iroquois", "Shawnee", "Cherokee", "Augusta"):
        seated.place(AMERICA, place, "1 militia")
    seated.turn(AMERICA, "hold")
    assert seated.state.politics.beaten == ()
    seated.turn(AMERICA, "move Augusta to Creek")
    assert (seated.state.politics.beaten, seated.view().deployed(NATIVE)) == ((NATIVE,), {})


@pytest.mark.rule("american-revolution", "plunder")
@pytest.mark.parametrize(
    ("camp", "owner", "origin", "prize"),
    [(Camp.BRITISH, AMERICA, "Catskills", "Albany"), (Camp.AMERICAN, BRITAIN, "Upper Canada", "Detroit")],
)
def test_a_city_or_fort_gives_plunder_again_only_once_its_owner_has_been_back(seated, camp, owner, origin, prize):
    def raid():
        seated.fund(NATIVE, 0)
        seated.turn(NATIVE, f"move {origin} to {prize}")
        seated.turn(NATIVE, f"move {prize} to {origin}")
        return seated.state.treasuries[NATIVE] - 2 * 15

    seated.state.realign(native_camp=camp)
    seated.place(NATIVE, origin, "9 infantry")
    assert [raid(), raid()] == [5, 0]
    seated.place(owner, prize, "1 infantry")
    seated.turn(owner, "hold")
    assert raid() == 5


@pytest.mark.rule("american-revolution", "bribes")
def test_a_bribe_is_dropped_in_private_if_the_turn_has_roused_the_nations(seated):
    seated.place(BRITAIN, "Upper Canada", "1 infantry")
    report = seated.turn(BRITAIN, "move Upper Canada to Iroquois", "bribe")
    assert "bribe" not in report.public
    assert "Your bribe is dropped" in report.private(BRITAIN)[0]
    assert seated.state.treasuries[BRITAIN] == 105


@pytest.mark.rule("american-revolution", "plunder")
def test_a_city_stormed_from_within_gives_plunder(seated):
    seated.place(NATIVE, "Albany", "3 infantry")
    seated.place(AMERICA, "Albany", "1 militia")
    seated.turn(NATIVE, "declare war on America")
    assert (seated.at("Albany", AMERICA), seated.state.treasuries[NATIVE]) == ({}, 15 + 5)


@pytest.mark.rule("american-revolution", "building")
def test_a_city_that_native_allies_only_contest_is_not_britain_s_to_build_in(seated):
    seated.state.realign(native_camp=Camp.BRITISH)
    seated.place(NATIVE, "Albany", "1 infantry")
    seated.place(AMERICA, "Albany", "1 militia")
    seated.place(BRITAIN, "Catskills", "5 infantry")
    assert "since its turn began" in seated.refused(BRITAIN, "attack Albany", "build 1 infantry in Albany").text


@pytest.mark.rule("american-revolution", "natives", "burning")
def test_an_invader_fights_the_nations_wherever_they_meet_but_burners_do_not(seated):
    for place in ("Concord", "Plymouth"):
        seated.place(BRITAIN, place, "5 infantry")
        seated.place(NATIVE, place, "1 infantry")
    seated.place(BRITAIN, "Upper Canada", "1 infantry")
    orders = "burn Concord", "move Upper Canada to Iroquois"
    seated.begin(BRITAIN)
    attacks = [odds.attack for odds in seated.odds(BRITAIN, *orders)]
    seated.order(BRITAIN, *orders)
    assert (seated.at("Concord", NATIVE), seated.at("Plymouth", NATIVE)) == (force("1 infantry"), {})
    assert attacks == ["5 British units against Plymouth"]


@pytest.mark.rule("american-revolution", "natives", absent=True)
def test_a_draft_shows_the_fight_with_a_neutral_garrison(table):
    table.place(NATIVE, "Iroquois", "3 infantry, 1 cavalry")
    table.place(AMERICA, "Mohawk Valley", "2 militia")
    table.begin(AMERICA)
    draft = table.read_back(AMERICA, "move Mohawk Valley to Iroquois")
    assert "This attacks 3 Native infantry and 1 cavalry." in draft
    (odds,) = table.odds(AMERICA, "move Mohawk Valley to Iroquois")
    assert odds.headline.startswith("2 American units against Iroquois: under 1%")
