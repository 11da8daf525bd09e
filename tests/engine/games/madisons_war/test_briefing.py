"""What a newcomer is told, and the looser ways in which they give orders."""

from tests.engine.games.madisons_war.table import BRITAIN, US, british, us


def test_a_briefing_gives_moves_ranges_brigades_and_how_near_each_army_is_to_breaking(table):
    table.run(table.first_step)
    table.override("remove Ritchie", "remove Porter")
    forces = table.game.forces(table.view(US))
    assert forces[0].endswith('25.3" from 100th, moves 8", range 12"')
    assert forces[-4:] == [
        "General Brown in J8 commands the army",
        "Scott's brigade (Scott in H7): 9th, 11th, 25th and Towson",
        "Porter's brigade (Porter is lost): Fenton and Red Jacket",
        "Units routed or lost: yours 1 (the army breaks at 4), the enemy's 0 (the army breaks at 5)",
    ]


def test_a_briefing_says_how_wavering_units_recover(table):
    table.draw_up(us("9th", 30, 30), us("11th", 50, 30))
    table.override("morale 9th shaken", "morale 11th routed")
    shaken, routed, *_ = table.game.forces(table.view(US))
    assert "needs a quiet turn or a general within" in shaken
    assert routed.endswith("to rally")


def test_the_prompt_names_the_charges_that_would_reach_and_no_others(table):
    table.draw_up(us("9th", 30, 30), us("11th", 50, 40), british("100th", 30, 24))
    assert table.prompt(US).endswith("Within reach of a `charge`: 9th on 100th.")
    table.order(US, "9th fall back")
    assert "charge" not in table.prompt(BRITAIN)


def test_told_only_to_fire_each_unit_takes_its_own_best_target(table):
    table.draw_up(us("9th", 20, 30), us("11th", 50, 30), british("100th", 20, 19), british("8th", 50, 19))
    table.hold_fire()
    report = table.turn(us=["Scott's brigade fire at will"])
    assert "9th fired at 100th" in report.public
    assert "11th fired at 8th" in report.public


def test_an_order_that_changes_nothing_says_why(table):
    table.draw_up(us("9th", 30, 30))
    assert "It already stands as ordered." in table.read_back(US, "9th face north")


def test_an_order_for_troops_that_is_given_to_their_general_names_his_brigade(table):
    table.draw_up(us("9th", 30, 30))
    assert "begin with `Scott's brigade`" in table.refusal(US, "Scott advance").text
