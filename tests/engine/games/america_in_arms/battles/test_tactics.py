import pytest

from engine.games.america_in_arms.battles import tables
from tests.engine.games.america_in_arms.battles.fights import chits, engage, fire, meet, rounds, usually, where
from tests.engine.games.america_in_arms.table import BRITAIN, US


@pytest.mark.rule("america-in-arms", "tactics")
def test_chits_are_sealed_and_opened_before_the_corps_are_shown(table):
    meet(table, british={"british_infantry": 7})
    before = engage(table).public + table.prompt(US) + table.order(US, "tactic echelon").public
    assert "7" not in before
    assert table.dice.opened == []
    assert table.view().battles.battle.defender.force.size == 0
    usually(table, 1, 6)
    told = table.order(BRITAIN, "cordon").public
    assert table.dice.opened == ["tactic echelon", "tactic cordon"]
    assert told.index("US echelon against British cordon") < told.index("7 British infantry")


@pytest.mark.rule("america-in-arms", "tactics")
def test_a_side_plays_only_its_own_chits(table):
    meet(table)
    engage(table)
    assert "`assault`, `escalated assault`, `echelon` or `probe`" in table.refusal(US, "cordon").text
    assert "the attacker's chit" in table.refusal(BRITAIN, "tactic probe").text


@pytest.mark.rule("america-in-arms", "tactics")
@pytest.mark.parametrize(
    ("policy", "face", "chit"), [("mixed", 1, "assault"), ("mixed", 6, "echelon"), ("cordon", 10, "probe")]
)
def test_the_mix_answers_by_default_and_for_a_chit_that_cannot_be_played(table, policy, face, chit):
    meet(table)
    table.set_standing(US, "tactic", policy)
    table.dice.script("tactics", US, [face])
    report = engage(table)
    assert table.dice.sealed == [f"tactic {chit}"]
    assert report.rolls[0].secret
    assert chit not in report.public


@pytest.mark.rule("america-in-arms", "tactics")
def test_a_chit_can_be_set_for_one_area(table):
    meet(table)
    table.set_standing(BRITAIN, "tactic", "cordon", "Montreal")
    assert engage(table).private(BRITAIN) == ["Standing order `tactic cordon` in Montreal: Play the cordon chit."]


@pytest.mark.rule("america-in-arms", "tactics")
@pytest.mark.parametrize(
    ("by", "table_fired"),
    [
        (["Pennsylvania"], "4-1"),
        (["Mid-Atlantic Coast"], "4-1"),
        (["Vermont"], "3-1"),
        (["Pennsylvania", "Vermont"], "3-1"),
    ],
)
def test_a_cordon_is_stronger_if_all_attackers_came_over_water(table, by, table_fired):
    meet(table, "Hudson")
    engage(table, "Hudson", BRITAIN, by=by)
    assert f"on {table_fired}" in fire(rounds(chits(table, "cordon", "echelon"))[0])[1]


@pytest.mark.rule("america-in-arms", "tactics", absent=True)
def test_the_chart_has_every_pair_of_chits_and_only_real_tables(table):
    all_chits = tables.chits(table.board).values()
    attacks, defences = ([chit.id for chit in all_chits if chit.role != role] for role in ("defender", "attacker"))
    cells = [tables.operation(table.board, attack, defence) for attack in attacks for defence in defences]
    assert len(cells) == 30
    fired = {each for cell in cells for role in ("attacker", "defender") for each in cell.tables(role, flanked=True)}
    assert all(tables.effect(table.board, each, 7).morale for each in fired)


@pytest.mark.rule("america-in-arms", "withdrawal")
@pytest.mark.parametrize(
    ("attack", "face", "escapes"),
    [("assault", 2, True), ("assault", 3, False), ("echelon", 3, True), ("echelon", 4, False)],
)
def test_withdrawing_needs_the_strategic_rating(table, attack, face, escapes):
    meet(table)
    engage(table)
    table.dice.script("withdrawal", BRITAIN, [face])
    report = chits(table, attack, "withdraw")
    assert (where(table, "british-1") != "montreal") == escapes
    assert ("British infantry" in report.public) != escapes


@pytest.mark.rule("america-in-arms", "withdrawal")
def test_a_probe_lets_a_withdrawal_go_without_a_roll(table):
    meet(table)
    engage(table)
    report = chits(table, "probe", "withdraw")
    assert report.rolls == []
    assert "Britain withdraws from the battle in Montreal." in report.public


@pytest.mark.rule("america-in-arms", "withdrawal")
def test_there_is_no_withdrawing_from_an_island(table):
    meet(table, "Jamaica")
    engage(table, "Jamaica", by=["Caribbean"])
    assert "nowhere to withdraw" in table.refusal(BRITAIN, "withdraw").text


@pytest.mark.rule("america-in-arms", "withdrawal")
@pytest.mark.parametrize(("arrival", "fought"), [(1, 3), (2, 1)])
def test_a_caught_withdrawal_escapes_if_the_flankers_are_late(table, arrival, fought):
    meet(table, us={"us_infantry": 6, "leader": "dearborn"})
    engage(table)
    table.dice.script("withdrawal", BRITAIN, [6])
    table.dice.script("outflanking", US, [arrival])
    assert len(rounds(chits(table, "outflank", "withdraw"))) == fought


@pytest.mark.rule("america-in-arms", "outflanking")
@pytest.mark.parametrize("us", [{"us_infantry": 3, "leader": "brown"}, {"us_infantry": 6}])
def test_outflanking_needs_four_factors_and_a_leader_or_a_warband(table, us):
    meet(table, us=us)
    engage(table)
    assert "you need 4 factors" in table.refusal(US, "outflank").text
    table.warband(US, "Montreal")
    assert table.read_back(US, "outflank") == "Play the outflank chit."


@pytest.mark.rule("america-in-arms", "outflanking")
@pytest.mark.parametrize(
    ("faces", "second", "third"), [([3], "4-4", "4-4"), ([4, 5], "2-1", "4-4"), ([4, 6], "2-1", "2-2")]
)
def test_flankers_arrive_on_the_strategic_rating_and_later_on_two_more(table, faces, second, third):
    meet(table, us={"us_infantry": 6, "leader": "brown"}, british={"british_infantry": 8})
    engage(table)
    table.dice.script("outflanking", US, *([face] for face in faces))
    fired = [fire(line)[0] for line in rounds(chits(table, "outflank"))]
    assert second in fired[1]
    assert third in fired[2]


@pytest.mark.rule("america-in-arms", "outflanking")
def test_the_pinning_force_fires_alone_and_then_the_flankers_count_double(table):
    meet(table, us={"us_infantry": 6, "leader": "brown"})
    engage(table)
    usually(table, 6, 1)
    first, second, *_ = rounds(chits(table, "outflank"))
    assert "10% of 3" in first
    assert "20% of 9" in second


def test_a_battle_is_called_off_if_the_referee_makes_peace(table):
    meet(table)
    engage(table)
    table.state.wars.clear()
    report = table.run(table.position.stack.pop().reopened())
    assert "is called off" in report.public
    assert where(table, "us-corps") == where(table, "british-1") == "montreal"
