import pytest

from engine.games.rockets_red_glare.state import Marker
from tests.engine.games.rockets_red_glare.table import BRITAIN, US


def attack(table, attackers, defenders, face, place="Buffalo", origin="Black Rock"):
    """Buffalo has no fort."""
    table.put(BRITAIN, origin, attackers)
    table.put(US, place, defenders)
    table.roll("land-battle", BRITAIN, face)
    return table.land(BRITAIN, f"move {origin} to {place}")


def units(table, side):
    return sum(force.size for force in table.state.forces[side].values())


@pytest.mark.rule("rockets-red-glare", "land-battle", "losses")
@pytest.mark.parametrize(
    ("attackers", "defenders", "face", "left", "holder"),
    [
        ("5B", "5A", 1, (2, 5), US),
        ("5B", "5B", 1, (3, 5), US),
        ("5B", "5B", 2, (3, 5), US),
        ("5B", "5B", 3, (3, 3), US),
        ("5B", "5B", 4, (3, 3), BRITAIN),
        ("5B", "5B", 5, (5, 3), BRITAIN),
        ("5B", "5B", 6, (5, 3), BRITAIN),
        ("5B", "5C", 6, (5, 2), BRITAIN),
        ("5A", "5C", 6, (5, 2), BRITAIN),
        ("8A", "5C", 6, (8, 0), BRITAIN),
    ],
)
def test_the_results_table(table, attackers, defenders, face, left, holder):
    attack(table, attackers, defenders, face)
    assert (units(table, BRITAIN), units(table, US), table.holder("Buffalo")) == (*left, holder)
    assert (table.score(US), table.score(BRITAIN)) == (int(attackers[0]) - left[0], 5 - left[1])


@pytest.mark.rule("rockets-red-glare", "land-battle")
def test_the_best_leader_multiplies_and_a_fort_adds_its_value(table):
    report = attack(table, "4B brock prevost", "2B", 1, "Fort Niagara")
    assert "Strength 8 (4 × 2 for Brock) against 4 (2 + 2 for the fort)" in report.public
    assert "+2 for odds of 2:1" in report.public


@pytest.mark.rule("rockets-red-glare", "retreat")
def test_beaten_columns_each_go_back_the_way_they_came(table):
    table.put(BRITAIN, "Black Rock", "2B")
    table.put(BRITAIN, "Genesee", "2A")
    table.put(US, "Buffalo", "6B")
    table.land(BRITAIN, "Black Rock to Buffalo", "Genesee to Buffalo")
    assert (table.troops(BRITAIN, "Black Rock"), table.troops(BRITAIN, "Genesee")) == ("2B", "1A")


@pytest.mark.rule("rockets-red-glare", "retreat")
def test_defenders_retreat_clear_of_the_enemy_and_its_approach_or_are_destroyed(table):
    table.set_standing(US, "retreat", "ask", "Buffalo")
    attack(table, "4B", "4B", 5)
    assert "`retreat to Erie` or `retreat to Genesee`" in table.refusal(US, "retreat to Black Rock").text
    table.order(US, "retreat to Genesee")
    assert table.troops(US, "Genesee") == "3B"
    table.play_without()
    table.put(BRITAIN, "Erie", "1I")
    table.put(BRITAIN, "Genesee", "1I")
    attack(table, "4B", "4B scott", 5)
    assert (table.state.forces[US], table.score(BRITAIN)) == ({}, 4)


@pytest.mark.rule("rockets-red-glare", "chosen-rating")
@pytest.mark.parametrize(
    ("policy", "rating", "left"), [("best", "A", "1B 2C"), ("worst", "C", "1A 1B 1C"), ("commonest", "C", "1A 1B 1C")]
)
def test_the_first_loss_is_of_the_chosen_rating(table, policy, rating, left):
    table.set_standing(BRITAIN, "rating", policy)
    report = attack(table, "1A 1B 2C", "4B", 1 if rating == "A" else 3)
    assert f"for {rating} against B" in report.public
    assert table.troops(BRITAIN, "Black Rock") == left


@pytest.mark.rule("rockets-red-glare", "chosen-rating", "losses")
def test_the_attacker_declares_first_and_only_the_first_loss_is_bound(table):
    for side, key in ((BRITAIN, "rating"), (US, "rating"), (BRITAIN, "losses")):
        table.set_standing(side, key, "ask")
    attack(table, "2A 3B 4C", "5B 4C", 1)
    assert "`rating A`, `rating B` or `rating C`" in table.refusal(BRITAIN, "rating I").text
    table.order(BRITAIN, "fight as veterans")
    assert "who fight as A" in table.prompt(US)
    table.order(US, "rating B")
    assert table.refusal(BRITAIN, "lose 3C").rule == "chosen-rating"
    assert "only 3 units" in table.refusal(BRITAIN, "lose 4C").text
    table.order(BRITAIN, "lose 1B")
    assert table.troops(BRITAIN, "Black Rock") == "1A 2B 3C"


@pytest.mark.rule("rockets-red-glare", "chosen-rating", absent=True)
@pytest.mark.parametrize(("attackers", "rating", "left"), [("3A 1C", "A", "3A"), ("2A 2B", "B", "2A 1B")])
def test_without_the_variant_the_commonest_rating_fights_and_losses_are_free(table, attackers, rating, left):
    table.play_without("chosen-rating")
    assert f"for {rating} against B" in attack(table, attackers, "4B", 1).public
    assert table.troops(BRITAIN, "Black Rock") == left


@pytest.mark.rule("rockets-red-glare", "hull")
def test_hull_defends_at_a_half_whoever_else_is_there_and_attacks_at_one(table):
    assert "against 2 (4 × ½ for Hull)" in attack(table, "1C", "4B hull scott", 1).public
    table.put(BRITAIN, "Black Rock", "4B")
    assert "Strength 4 against 4" in table.land(US, "move 4B Hull to Black Rock").public
    table.play_without("hull")
    assert "Strength 1 against 4." in attack(table, "1C", "4B hull", 1).public


@pytest.mark.rule("rockets-red-glare", "hull-surrender")
@pytest.mark.parametrize(("face", "surrenders"), [(2, True), (3, False)])
def test_hull_surrenders_to_native_units_on_one_or_two(table, face, surrenders):
    table.put(BRITAIN, "Amherstburg", "1C 1I")
    table.put(US, "Detroit", "2B 3C hull")
    table.roll("hull-surrender", US, face)
    report = table.land(BRITAIN, "Amherstburg to Detroit")
    assert (table.holder("Detroit"), table.score(BRITAIN)) == ((BRITAIN, 5) if surrenders else (US, 0))
    assert bool(report.dice("land-battle", BRITAIN)) != surrenders


@pytest.mark.rule("rockets-red-glare", "hull-surrender", absent=True)
@pytest.mark.parametrize(("off", "attackers"), [((), "3A"), (("hull-surrender",), "3I")])
def test_hull_fights_regulars_and_without_the_variant_anyone(table, off, attackers):
    table.play_without(*off)
    assert attack(table, attackers, "4B hull", 1).dice("hull-surrender", US) == []


@pytest.mark.rule("rockets-red-glare", "leader-death")
def test_each_leader_in_a_battle_dies_on_a_six(table):
    table.roll("leader-death", BRITAIN, 6, 5)
    table.roll("leader-death", US, 6)
    attack(table, "4B brock prevost", "4B scott", 4)
    assert (table.troops(BRITAIN, "Buffalo"), table.troops(US, "Erie") + table.troops(US, "Genesee")) == (
        "3B prevost",
        "3B",
    )


@pytest.mark.rule("rockets-red-glare", "leader-death", absent=True)
@pytest.mark.parametrize(("off", "rolls"), [(("leader-death",), [1]), (("leader-death", "tecumseh"), [])])
def test_leaders_are_safe_only_if_tecumsehs_rule_is_off_too(table, off, rolls):
    table.play_without(*off)
    assert attack(table, "4B brock", "4B", 3).dice("leader-death", BRITAIN) == rolls


def kill_tecumseh(table):
    table.put(BRITAIN, "Amherstburg", "1B 2I")
    table.put(BRITAIN, "0611", "6I")
    table.roll("leader-death", BRITAIN, 6)
    attack(table, "2B 2I tecumseh", "1C", 6)
    return [table.troops(BRITAIN, place) for place in ("Buffalo", "Amherstburg", "0611")]


@pytest.mark.rule("rockets-red-glare", "tecumseh")
def test_tecumsehs_death_ends_the_northern_confederacy(table):
    assert kill_tecumseh(table) == ["2B", "1B", "6I"]
    assert table.score(US) == 0
    assert "1I" not in table.begin(4).public
    table.play_without("tecumseh")
    assert kill_tecumseh(table) == ["2B 2I", "1B 2I", "6I"]
    assert "1I" in table.begin(4).public


@pytest.mark.rule("rockets-red-glare", "tecumseh", "leaders")
def test_tecumseh_lost_with_his_men_counts_too(table):
    attack(table, "1I tecumseh", "4B", 1)
    assert Marker.CONFEDERACY_BROKEN in table.state.markers


@pytest.mark.rule("rockets-red-glare", "retreat")
def test_columns_that_came_by_one_road_fall_back_as_one(table):
    table.put(BRITAIN, "Black Rock", "2B")
    table.put(BRITAIN, "Fort Erie", "2B")
    table.put(US, "Buffalo", "4B")
    table.roll("land-battle", BRITAIN, 1)
    report = table.land(BRITAIN, "Black Rock to Buffalo", "Fort Erie to Buffalo")
    assert (report.public.count("falls back"), table.troops(BRITAIN, "Black Rock")) == (1, "3B")
