import pytest

from tests.engine.games.rockets_red_glare.table import BRITAIN, US


def odds(table, side, *lines):
    return table.game.odds(table.desk(side, *lines))


def chances(table, side, *lines):
    table.open_land(side)
    return pytest.approx([each.chance for each in odds(table, side, *lines)])


def with_rounds(table, rounds):
    options = table.position.scenario.default_options
    table.lay_out(options=options, gunnery={"ocean_rounds": rounds, "lake_rounds": rounds})
    table.turn = 2


def test_lines_that_attack_together_have_one_chance_which_stands_nowhere_else(table):
    table.put(BRITAIN, "Black Rock", "2B")
    table.put(BRITAIN, "Genesee", "2B")
    table.put(US, "Buffalo", "2B")
    assert chances(table, BRITAIN, "Black Rock to Buffalo") == [1 / 2]
    lines = "Black Rock to Buffalo", "Genesee to Buffalo"
    (attack,) = odds(table, BRITAIN, *lines)
    assert attack.headline == "4B against 2B: 83% to take Buffalo."
    assert "+2 for odds of 2:1" in attack.reckoning[0]
    assert attack.assumptions
    assert "%" not in table.read_back(BRITAIN, *lines)


def test_there_are_none_without_a_fight(table):
    table.put(BRITAIN, "Black Rock", "2B brock")
    table.put(US, "Buffalo", "2B")
    assert chances(table, BRITAIN, "move 2B from Black Rock to Fort Niagara", "move Brock to Buffalo") == []


def test_militia_may_stay_at_the_border(table):
    """Both cross 4 times in 9, and win on a 4. One alone needs a 6, and falls in winning."""
    table.put(US, "Ogdensburg", "2C")
    table.put(BRITAIN, "Prescott", "1C")
    assert chances(table, US, "Ogdensburg to Prescott") == [4 / 9 * 1 / 2]


def test_hull_may_surrender(table):
    """If he fights, it takes a 6."""
    table.put(BRITAIN, "Amherstburg", "1A 1I")
    table.put(US, "Detroit", "2B 3C hull")
    assert chances(table, BRITAIN, "Amherstburg to Detroit") == [1 / 3 + 2 / 3 * 1 / 6]


@pytest.mark.parametrize(("policy", "chance"), [("best", 4 / 6), ("ask", 4 / 6), ("worst", 2 / 6)])
def test_the_attacker_fights_with_the_rating_of_its_standing_order(table, policy, chance):
    table.set_standing(BRITAIN, "rating", policy)
    table.put(BRITAIN, "Black Rock", "1A 1C")
    table.put(US, "Buffalo", "2B")
    assert chances(table, BRITAIN, "Black Rock to Buffalo") == [chance]


def test_a_push_inland_is_made_by_those_who_survive_the_beach(table):
    """On the beach a 2 wins with the loss of one unit, which then needs a 5. Two need a 2."""
    table.play_without("coastal-raids")
    table.squadrons(D="1406")
    table.put(BRITAIN, "raid box", "2B")
    table.put(US, "Richmond", "1B")
    table.put(US, "1207", "1B")
    assert chances(table, BRITAIN, "raid Richmond then 1207") == [5 / 6, 4 / 6 * 5 / 6 + 1 / 6 * 2 / 6]


def test_a_lake_is_cleared_by_sinking_the_enemy_or_driving_it_off(table):
    """Madison sinks Moira on a 6, and cannot miss her once a 3 has damaged her. Moira cannot hit, and runs on a 4."""
    with_rounds(table, 2)
    table.vessels("Sackets Harbor", "madison")
    table.vessels("Lake Ontario", "moira")
    assert chances(table, US, "sail Madison to Lake Ontario") == [1 / 6 + 3 / 6 + 2 / 6 * (1 / 2 + 1 / 2 * 1 / 6)]


@pytest.mark.parametrize(
    ("watcher", "expected"), [((), [2 / 6]), (("moira",), [1 / 6, 2 / 6]), (("royal-george", "wolfe"), [0])]
)
def test_a_landing_must_first_pass_any_fleet_that_is_not_outgunned(table, watcher, expected):
    with_rounds(table, 1)
    table.vessels("Sackets Harbor", "madison")
    table.vessels("Lake Ontario", *watcher)
    table.put(US, "Sackets Harbor", "4B")
    table.put(BRITAIN, "Port Hope", "4B")
    assert chances(table, US, "sail Madison to Port Hope with 4B") == expected


@pytest.mark.parametrize(
    ("start", "goal", "chance", "aim"),
    [
        ("Boston", "Atlantic", 1 - 1 / 6 * 4 / 6 - 5 / 18 * 2 / 6, "to arrive with a sound ship"),
        ("African Coast", "Boston", 1 - 1 / 6 * 1 / 6, "to make port"),
    ],
)
def test_a_cruise_fights_whatever_finds_it(table, start, goal, chance, aim):
    """A frigate finds Wasp 1 time in 6, hits on a 3 and sinks her on a 6. A brig, 5 times in 18, hits on a 5."""
    with_rounds(table, 1)
    table.ships(start, "wasp")
    table.open_ocean()
    (cruise,) = odds(table, US, f"cruise Wasp to {goal}")
    assert (cruise.chance, cruise.aim) == (pytest.approx(chance), aim)


@pytest.mark.rule("rockets-red-glare", "search", absent=True)
@pytest.mark.parametrize(("ship", "found"), [("Essex", "79%, and 17% by a ship of the line."), ("Wasp", "61%.")])
def test_a_cruise_is_told_its_chance_of_being_found(table, ship, found):
    """The Atlantic misses a frigate 4 times in 9, and the African Coast 25 in 54. It misses a sloop more often."""
    table.ships("Boston", "essex", "wasp")
    table.open_ocean()
    (cruise,) = odds(table, US, f"cruise {ship} to African Coast")
    assert f"Chance of being found: {found}" in cruise.reckoning
    assert "%" not in table.read_back(US, f"cruise {ship} to African Coast")
    assert odds(table, US, f"cruise {ship} to Norfolk") == []
