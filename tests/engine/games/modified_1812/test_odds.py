"""Every figure here can be worked by hand. One die hits 1 time in 6, and one of two dice 11 times in 36."""

import pytest

from engine.games.modified_1812.odds.assault import Terms, assault, firepower, regulars
from engine.games.modified_1812.odds.garrison import Garrison, garrison_of
from engine.games.modified_1812.view import Face
from tests.engine.games.modified_1812.table import BRITAIN, INFANTRY, NATIVE, US

DUEL = 5 / 11
"""One die against one, to the finish: 5 of the 11 throws in 36 that end it."""
TWO_AGAINST_ONE = 5 / 6 + 1 / 6 * (11 / 36 + 25 / 36 * DUEL)
"""The one leaves after a round, unless it has hit and survived. Then it is a duel."""
STEADY, TO_THE_FINISH = Terms(6), Terms(6, attacker_leaves_below=0, defender_leaves_below=0)
ONE_ROUND = Terms(6, attacker_leaves_below=2)
ATTACK = "move Detroit to Amherstburg"
SAIL, LAND = "sail to Lake Ontario", "cross A from Oswego to York"


def odds(table, *lines):
    return table.game.odds(table.desk(US, *lines))


def chances(table, *lines):
    return [each.chance for each in odds(table, *lines)]


class TestKnownForces:
    @pytest.mark.parametrize(
        ("pips", "militia", "terms", "chance"),
        [
            (1, 0, TO_THE_FINISH, DUEL),
            (1, 1, TO_THE_FINISH, 25 / 91),
            (1, 1, STEADY, 1 / 6 * 25 / 36),
            (2, 0, STEADY, TWO_AGAINST_ONE),
            (2, 0, ONE_ROUND, 11 / 36),
            (2, 0, ONE_ROUND._replace(defender_first=True), 5 / 6 * 11 / 36 + 1 / 6 * 1 / 6),
        ],
    )
    def test_against_one_pip(self, pips, militia, terms, chance):
        assert assault(regulars(pips), regulars(1, militia), terms, most_pips=10).chance == pytest.approx(chance)

    def test_losses_stop_at_the_last_pip(self):
        outcome = assault(regulars(2), regulars(1), ONE_ROUND, most_pips=10)
        assert (outcome.attacker_loss, outcome.defender_loss) == pytest.approx((1 / 6, 11 / 36))

    def test_the_native_block_fires_at_half_strength_as_it_is_worn_down(self):
        assert firepower([Face(4, NATIVE)]) == (0, 1, 1, 2)
        assert firepower([Face(2, NATIVE), Face(2, INFANTRY)]) == (0, 1, 2, 3)


class TestHiddenBlocks:
    def test_are_drawn_without_putting_back(self):
        garrison = Garrison((2, 3, 3, 4), blocks=2, is_abroad=False, has_just_fought=False)
        assert garrison.pips == pytest.approx({5: 2 / 6, 6: 2 / 6, 7: 2 / 6})
        assert (garrison.likely_pips, garrison.most_pips) == (6, 7)

    def test_may_have_lost_any_pip_but_the_last_abroad(self):
        garrison = Garrison((3,), blocks=1, is_abroad=True, has_just_fought=False)
        assert garrison.pips == pytest.approx({3: 9 / 16, 2: 6 / 16, 1: 1 / 16})
        assert garrison.likely_pips == 2.5

    def test_are_worn_by_a_battle_that_all_saw(self, table):
        table.place(US, "Detroit", [4, 4])
        table.place(BRITAIN, "Amherstburg", [2])
        assert not garrison_of(table.view(US), "amherstburg").wear
        table.order(US, ATTACK)
        assert garrison_of(table.view(US), "london").wear == 0.25

    def test_their_true_strength_changes_nothing(self, table):
        figures = []
        for pips in (1, 4):
            table.lay_out()
            table.place(US, "Detroit", [4, 3])
            table.place(BRITAIN, "Amherstburg", [pips])
            figures.append(odds(table, ATTACK))
        assert figures[0] == figures[1] != []

    def test_a_stack_may_be_larger_than_the_pool(self, table):
        table.place(US, "Detroit", [4])
        table.place(BRITAIN, "Amherstburg", [1] * 20)
        assert odds(table, ATTACK)[0].headline.endswith("20 blocks at Amherstburg: under 1% to take the town.")


class TestByLand:
    def test_one_round_against_a_hidden_block_and_its_militia(self, table):
        """Both dice must hit, on one of Britain's four 2-pip blocks in 17, whose four dice must not hit twice."""
        table.place(US, "Detroit", [2])
        table.place(BRITAIN, "Amherstburg", [4])
        (attack,) = odds(table, ATTACK, "retreat at-once at Amherstburg")
        assert attack.chance == pytest.approx(1 / 36 * 4 / 17 * (5**4 + 4 * 5**3) / 6**4)
        assert attack.headline == "2 pips against 1 block at Amherstburg: 1% to take the town."
        assert "a blind draw from the British pool, at full strength: about 3 pips" in attack.assumptions[0]
        assert "You retreat after the first round (`retreat at-once`)." in attack.assumptions

    def test_lines_bound_for_one_town_are_one_attack(self, table):
        table.place(US, "Detroit", [4, 3])
        table.place(BRITAIN, "Amherstburg", [3])
        assert odds(table, "move A to Amherstburg", "move B to Amherstburg") == odds(table, ATTACK)

    def test_defenders_whose_road_is_cut_fight_harder(self, table):
        table.place(US, "Oswego", [4, 2])
        table.place(BRITAIN, "Rochester", [3])
        (free,) = odds(table, "move A to Rochester")
        table.place(US, "Buffalo", [1])
        (trapped,) = odds(table, "move A to Rochester")
        assert trapped.chance < free.chance
        assert "The defenders of Rochester have no way out, and fight to the last block." in trapped.assumptions

    def test_a_forced_march_costs_a_pip_half_the_time(self, table):
        table.place(US, "Detroit", [4, 3])
        table.place(BRITAIN, "Amherstburg", [3])
        fresh, worn = (chances(table, f"move {tag} to Amherstburg")[0] for tag in "AB")
        table.lay_out()
        table.place(US, "Fort Meigs", [4])
        table.place(BRITAIN, "Amherstburg", [3])
        assert chances(table, "move Fort Meigs to Amherstburg") == pytest.approx([(fresh + worn) / 2])

    def test_an_empty_town_has_odds_only_if_nobody_may_arrive(self, table):
        table.place(US, "Detroit", [2, 1])
        assert (
            chances(table, ATTACK) == chances(table, "move A to London") == chances(table, "move B to Sandusky") == []
        )
        assert chances(table, "move B to London") == [0.5]


class TestByWater:
    @pytest.fixture
    def table(self, table):
        table.place(US, "Oswego", [3, 3])
        table.place_ships(BRITAIN, "Lake Ontario", 1)
        table.place_ships(US, "Oswego", 1)
        return table

    def test_a_landing_needs_the_lake(self, table):
        naval, landing = odds(table, SAIL, LAND)
        assert naval.headline == "1 ship against 1 on Lake Ontario: 45% to win the lake."
        assert (naval.chance, landing.chance) == pytest.approx((DUEL, DUEL))

    def test_a_line_needs_a_ship_for_each_block_when_the_battle_is_over(self, table):
        table.place_ships(US, "Oswego", 1)
        assert chances(table, SAIL, "cross A, B from Oswego to York") == pytest.approx([TWO_AGAINST_ONE, 5 / 6])
        assert chances(table, SAIL, LAND, "cross B to Kingston") == pytest.approx(
            [TWO_AGAINST_ONE, TWO_AGAINST_ONE, 5 / 6]
        )

    @pytest.mark.parametrize(("policy", "chance"), [("outnumbered", 25 / 216 * DUEL), ("never", 25 / 91 * DUEL)])
    def test_the_standing_order_to_withdraw_counts(self, table, policy, chance):
        table.place_ships(BRITAIN, "Lake Ontario", 1)
        table.set_standing(US, "withdraw", policy)
        assert chances(table, SAIL) == pytest.approx([chance])

    def test_sailing_onto_an_empty_lake_has_no_odds(self, table):
        table.place_ships(US, "Erie", 1)
        assert odds(table, "sail to Lake Erie") == []

    def test_orders_that_are_kept_after_a_naval_battle_have_their_odds(self, table):
        table.place(BRITAIN, "York", [2])
        table.set_standing(US, "army", "ask")
        _, beforehand = chances(table, SAIL, LAND)
        table.dice.script("naval-battle", US, [6])
        table.order(US, SAIL, LAND)
        assert chances(table, "proceed") == chances(table, LAND) == pytest.approx([beforehand / DUEL])
