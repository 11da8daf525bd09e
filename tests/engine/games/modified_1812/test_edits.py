import re
from random import Random

import pytest

from engine.campaigns.library import rulebook
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.completion import complete
from engine.core.edits import default_answer, differences, editing_desk
from engine.core.orders import RefusalError
from engine.core.parsing import UnclearError, parse
from engine.games.modified_1812 import fire
from engine.games.modified_1812.replacements import Pass
from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, US

AS_US = Viewer(seat=US)


@pytest.fixture
def front(table):
    """July 1812, with the US to move."""
    table.place(US, "Ogdensburg", [4, 3])
    table.place(US, "Albany", [2], DRAGOONS)
    table.place(BRITAIN, "Kingston", [2, 3], full=4)
    table.place(BRITAIN, "Kingston", [1], DRAGOONS, full=2)
    table.place(BRITAIN, "Prescott", [3, 3])
    table.place_ships(BRITAIN, "Kingston", ready=1)
    table.begin_month(1812, 7)
    return table


@pytest.fixture
def battle(front):
    """The US has attacked Prescott, and is asked whether to retreat."""
    front.both_stand_by("retreat", "ask")
    front.order(US, "move Ogdensburg to Prescott")
    return front


@pytest.fixture
def naval_battle(table):
    """The US is asked whether to withdraw, and has sent a long march that waits for the battle's end."""
    table.both_stand_by("withdraw", "ask")
    table.place(US, "Albany", [2], DRAGOONS)
    table.place_ships(US, "Erie", ready=1)
    table.place_ships(BRITAIN, "Lake Erie", ready=1)
    table.order(US, "sail to Lake Erie", "move Albany to Rochester")
    return table


def changes(table, *lines, viewer=UMPIRE):
    return differences(table.position, table.edited(*lines, viewer=viewer), viewer)


def refusal(table, *lines, viewer=UMPIRE):
    with pytest.raises(RefusalError) as refused:
        table.edited(*lines, viewer=viewer)
    assert refused.value.rule == "referee"
    return refused.value.text


def read_back(table, line, viewer=UMPIRE):
    desk = editing_desk(table.position, viewer)
    return parse(desk, line).read_back(desk).text


def reveals(table, line, viewer):
    desk = editing_desk(table.position, viewer)
    return parse(desk, line).reveals(desk)


def test_every_example_in_the_rulebook_changes_something(front):
    front.place(BRITAIN, "York", [4, 3, 2])
    examples = re.findall(r"^`(.+)`$", rulebook(front.game.id).rules["referee-edits"].text, re.MULTILINE)
    assert {line.split()[0] for line in examples} == {kind.syntax.verb for kind in front.game.edits}
    assert all(changes(front, line) for line in examples)


@pytest.mark.parametrize(
    ("line", "difference"),
    [
        ("place a 5-pip US dragoon at Utica", "US blocks at Utica: none → D (dragoons 5)"),
        ("add infantry 3 in York", "British blocks at York: none → F (infantry 3)"),
        ("move Ogdensburg -> Buffalo", "Buffalo: no blocks → 2 US blocks"),
        ("move US dragoons to Buffalo", "US blocks at Buffalo: none → C (dragoons 2)"),
        ("move A from Ogdensburg to York", "Control of York: Britain → US"),
        ("move A from Ogdensburg to York", "US score: 0 → 2"),
        ("remove 2 British blocks from Kingston", "Kingston: 3 British blocks → 1 British block"),
        ("remove all infantry at Kingston", "Kingston: 3 British blocks → 1 British block"),
        ("remove British A, D", "Prescott: 2 British blocks → 1 British block"),
        ("change US C to infantry, 1 pip of 4", "US blocks at Albany: C (dragoons 2) → C (infantry 1 of 4)"),
        ("change US C to 5 pips", "US blocks at Albany: C (dragoons 2) → C (dragoons 5)"),
        ("change US C to maximum 1", "US blocks at Albany: C (dragoons 2) → C (dragoons 1)"),
        (
            "ships at Kingston 2 unready",
            "In port at Kingston: 1 British ship → 1 British ship and 2 unready British ships",
        ),
        ("ships US 8 on Lake Erie", "Lake Erie: no ships → 8 US ships"),
        ("give London to the US", "Control of London: Britain → US, with no garrison"),
        ("set US score to 5", "US score: 0 → 5 (with +5 from the referee)"),
        ("set British ships built to 7", "British ships built: 1 → 7"),
        ("track US blocks lost 3", "US blocks lost: 0 → 3"),
        ("native block raised", "Native block: not raised → raised"),
        ("set date to Sep 1813", "Date: July 1812 → September 1813"),
        ("option defender first on", "Option `defender-first`: off → on"),
    ],
)
def test_edits_read_as_people_write(front, line, difference):
    assert difference in changes(front, line)


@pytest.mark.parametrize(
    ("picks", "left"),
    [
        ("strongest", [2, 1]),
        ("2nd strongest", [3, 1]),
        ("weakest", [2, 3]),
        ("2 weakest", [3]),
        ("2 blocks", [1]),
        ("strongest and weakest", [2]),
        ("2 British", [1]),
        ("all", []),
        ("the weakest British block", [2, 3]),
        ("2nd strongest British", [3, 1]),
        ("all British blocks", []),
    ],
)
def test_hidden_blocks_are_picked_by_count_or_rank(front, picks, left):
    front.override(f"remove {picks} from Kingston", viewer=AS_US)
    assert front.pips(BRITAIN, "Kingston") == left


@pytest.mark.parametrize("picks", ["A", "Z", "dragoons", "Native"])
def test_hidden_blocks_cannot_be_named_whether_or_not_they_exist(front, picks):
    assert "cannot see the letters or kinds" in refusal(front, f"remove {picks} from Kingston", viewer=AS_US)


def test_a_change_to_hidden_blocks_is_told_only_to_those_who_know_them(front):
    line = "change 2nd strongest at Kingston to full strength"
    assert read_back(front, line, AS_US) == "Change the 2nd strongest British block at Kingston to full strength."
    assert read_back(front, line) == "Change British block A (infantry 2 of 4) at Kingston to full strength."
    assert changes(front, line, viewer=AS_US) == changes(front, line, viewer=SPECTATOR) == []
    front.override(line, viewer=AS_US)
    assert front.pips(BRITAIN, "Kingston") == [4, 3, 1]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("remove A", "Say whose blocks: `US A` or `British A`"),
        ("remove 2 blocks", "Say in which town"),
        ("remove 4 blocks from Kingston", "Britain has 3 blocks at Kingston"),
        ("remove weakest infantry from Kingston", "not both ways at once"),
        ("remove all from York", "no blocks at York"),
        ("remove US A, British A", "one side's blocks"),
        ("remove D from Kingston", "cannot find `D` at Kingston"),
        ("move Kingston to Kingston", "already"),
        ("change US A to 2 pips, 3 pips", "one strength"),
        ("change US A to 4 pips of 3", "maximum of 3"),
        ("place US Native 1 at Utica", "only for Britain"),
        ("ships 1 ready at Utica", "not on a lake"),
        ("ships 1 ready on Lake Erie", "Say whose ships"),
        ("ships at Erie", "Say how many"),
        ("control Kingston to US", "British blocks hold Kingston"),
        ("move Albany to Kingston", "Both sides would have blocks at Kingston"),
        ("ships 1 ready at York for US", "without holding it"),
        ("ships 1 unready on Lake Erie for US", "Unready ships cannot lie out"),
    ],
)
def test_a_refusal_says_what_is_wrong(front, line, reason):
    assert reason in refusal(front, line)


def test_a_number_out_of_range_is_not_an_edit(front):
    with pytest.raises(UnclearError, match="out of range"):
        front.edited("score US to 5000")


def test_two_fleets_cannot_share_a_lake_outside_battle(front):
    lines = ("ships 1 on Lake Erie for US", "ships 1 on Lake Erie for Britain")
    assert "Both sides would have ships on Lake Erie" in refusal(front, *lines)


def test_a_later_edit_mends_an_earlier_one_as_the_refusal_advises(front):
    lines = ["move Albany to Kingston", "move all British blocks from Kingston to York"]
    front.override(*lines, *re.findall("`(.+)`", refusal(front, *lines)))
    assert front.holder("Kingston") is US
    assert front.ships(BRITAIN) == {}


def test_autocomplete_offers_letters_only_to_those_who_know_them(front):
    blind, seeing = (complete(editing_desk(front.position, who), "remove from Prescott", 9) for who in (AS_US, UMPIRE))
    assert blind == [f"remove {pick} from Prescott" for pick in ("all blocks", "strongest block", "weakest block")]
    assert seeing == ["remove D from Prescott", "remove E from Prescott", *blind]


def test_an_empty_town_stays_as_it_was_given_until_blocks_enter(front):
    front.override("control Utica to Britain")
    front.order(US, "pass")
    front.order(BRITAIN, "pass")
    assert front.holder("Utica") is BRITAIN
    front.override("move Prescott to Utica")
    front.override("move Utica to Prescott")
    assert front.holder("Utica") is US


def test_a_score_is_an_adjustment_that_the_itemised_score_shows(front):
    front.override("control York to US", "score US to 0")
    assert "The US scores 0: York 2 and the referee's adjustment -2." in front.game.overview(front.view()).notes


def test_blocks_and_ships_beyond_the_box_can_be_given_orders(front):
    front.override(*["place infantry 9 at Utica"] * 23, "ships 9 ready at Erie")
    front.order(US, "move BB to Albany", "sail 8 ships from Erie")
    assert front.pips(US, "Albany") == [2, 9]
    assert front.ships(US) == {"Erie": (1, 0), "Lake Erie": (8, 0)}


def test_an_army_cannot_grow_without_end(front):
    assert "as many blocks as the map can take" in refusal(front, *["place infantry 1 at Utica"] * 36)


def test_the_odds_of_a_huge_battle_are_still_found(battle):
    position = battle.edited(*["place US infantry 9 at Prescott"] * 35)
    assert fire.winning_chance(position.view(AS_US), US) > 0.99


def test_a_forced_turn_does_nothing(front):
    assert default_answer(front.game, front.desk(US, "move Albany to Utica"), Random(0)) == [Pass()]


def test_winter_follows_a_month_that_has_become_the_years_last(front):
    front.override("date December 1813")
    front.order(US, "pass")
    assert "Winter 1813" in front.order(BRITAIN, "pass").public
    assert str(front.view().date) == "March 1814"


def test_no_winter_follows_a_month_that_no_longer_is(table):
    table.begin_month(1814, 12)
    table.override("date July 1812")
    table.order(BRITAIN, "pass")
    assert "Winter" not in table.order(US, "pass").public
    assert str(table.view().date) == "August 1812"


@pytest.fixture
def winter(table):
    """Both sides have too many blocks in a town, and the US has sealed its answer."""
    table.both_stand_by("winter", "ask")
    table.place(US, "Oswego", [4, 3])
    table.place(BRITAIN, "London", [4, 3])
    table.begin_winter()
    table.order(US, "lose A")
    return table


def test_a_sealed_answer_is_asked_for_again_of_those_who_still_owe_one(winter):
    winter.override("remove US A", "place infantry 2 at Oswego", "remove weakest from London")
    assert winter.asked == ("winter-quarters", US)
    winter.order(US, "lose C")
    assert winter.pips(US, "Oswego") == [3, 1]


@pytest.mark.rule("modified-1812", "referee-edits")
def test_a_winter_under_way_is_called_off_by_a_change_of_date(winter):
    assert "Winter is called off" in winter.override("date October 1812").public
    assert str(winter.view().date) == "November 1812"
    assert winter.pips(US, "Oswego") == [4, 3]


def test_a_battle_goes_on_with_the_blocks_that_are_now_in_it(battle):
    battle.override("move Albany to Prescott")
    battle.order(US, "stand")
    assert battle.order(BRITAIN, "stand").dice_fired(US, in_round=2) == 9


def test_a_battle_ends_when_one_side_is_taken_out_of_it(battle):
    assert "The US holds the field" in battle.override("move all British blocks from Prescott to Montreal").public
    assert battle.holder("Prescott") is US
    assert battle.asked == ("player-turn", BRITAIN)


def test_in_a_battle_the_town_does_not_say_whose_blocks_are_meant(battle):
    assert "Say whose blocks" in refusal(battle, "remove weakest from Prescott")
    assert "Say whose block" in refusal(battle, "place infantry 2 at Prescott")


@pytest.mark.parametrize(
    ("line", "revealing"),
    [
        ("move 1 block from Kingston to Prescott", True),
        ("change strongest British block at Prescott to full strength", True),
        ("move Albany to Kingston", True),
        ("change strongest at Kingston to full strength", False),
        ("change strongest British block at Prescott to 1 pip", False),
        ("move Kingston to York", False),
        ("move Albany to Prescott", False),
    ],
)
def test_an_edit_says_whether_it_would_show_enemy_blocks(battle, line, revealing):
    assert reveals(battle, line, AS_US) is revealing
    assert not reveals(battle, line, UMPIRE)


@pytest.fixture
def pursuit(battle):
    """Britain is retreating to Montreal, and must choose which of two blocks takes a hit."""
    battle.set_standing(BRITAIN, "losses", "ask")
    battle.dice.script("pursuit", US, [6])
    battle.order(US, "stand")
    battle.order(BRITAIN, "retreat to Montreal")
    return battle


def test_a_tie_that_an_edit_has_broken_is_not_asked_about(pursuit):
    pursuit.override("change British D to 4 pips")
    assert pursuit.pips(BRITAIN, "Montreal") == [3, 3]


def test_the_enemy_cannot_be_put_where_a_retreat_is_heading(pursuit):
    assert "Britain is retreating to Montreal" in refusal(pursuit, "move Albany to Montreal")


@pytest.mark.rule("modified-1812", "referee-edits")
def test_a_battle_still_to_come_is_called_off_if_a_side_has_gone(front):
    front.set_standing(US, "retreat", "ask")
    front.place(US, "Sackett's Harbor", [4, 4])
    front.place(BRITAIN, "Oswego", [2])
    front.place(BRITAIN, "Utica", [2])
    front.order(US, "move D to Oswego", "move E to Utica")
    report = front.override("remove all British blocks at Oswego", "remove all British blocks at Utica")
    assert "There is no battle at Utica" in report.public
    assert front.holder("Utica") is US


def test_a_naval_battle_ends_when_a_fleet_is_taken_out_of_it(naval_battle):
    report = naval_battle.override("ships 0 ready on Lake Erie for Britain", "ships 1 unready on Lake Erie for US")
    assert "The US controls Lake Erie" in report.public
    assert naval_battle.ships(US) == {"Erie": (0, 1), "Lake Erie": (1, 0)}
    assert naval_battle.pips(US, "Rochester") == [2]


def test_a_port_that_changes_hands_starts_no_second_naval_battle(naval_battle):
    assert "Battle of" not in naval_battle.override("place US infantry 2 at Port Dover").public


@pytest.mark.rule("modified-1812", "referee-edits")
@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("remove US A", "some of its blocks are no longer at Albany"),
        ("move US A to Utica", "some of its blocks are no longer at Albany"),
        ("place British infantry 2 at Utica", "enemy blocks now bar the road at Utica"),
        ("change US A to infantry", "its blocks can no longer march so far"),
    ],
)
def test_a_move_that_an_edit_has_spoilt_is_called_off_in_private(naval_battle, line, reason):
    naval_battle.override(line)
    report = naval_battle.order(US, "withdraw to Erie")
    assert f"Your move to Rochester is called off: {reason}." in report.private(US)
    assert "Rochester" not in report.public


@pytest.fixture
def setting_up(table):
    table.run(table.first_step)
    return table


def test_a_side_left_with_few_blocks_garrisons_its_best_towns(setting_up):
    setting_up.override(
        "remove 10 US blocks from reserve", "place US infantry 4 at Albany", "control Detroit to Britain"
    )
    assert "needs at least one: Pittsburgh and Buffalo." in setting_up.prompt(US)
    desk = setting_up.desk(US)
    assert desk.holding(default_answer(setting_up.game, desk, Random(0))).obstacle() is None


def test_a_side_that_the_referee_has_deployed_is_not_asked_to(setting_up):
    setting_up.override("move all US blocks from reserve to Albany", "move reserve to Quebec")
    assert setting_up.asked == ("player-turn", US)


def test_blocks_to_be_placed_need_a_town_to_go_to(setting_up):
    lines = (f"control {town.name} to US" for town in setting_up.view().board.home_towns(BRITAIN))
    assert "Britain has blocks to place, and would hold no home town" in refusal(setting_up, *lines)


def test_the_date_cannot_be_set_before_the_calendar_starts(setting_up):
    assert "once both sides have deployed" in refusal(setting_up, "date March 1813")


def test_reinforcements_left_with_one_entry_town_go_there(table):
    table.set_standing(US, "reinforcements", "ask")
    table.begin_month(1813, 3)
    assert "The US places 3 new blocks at Pittsburgh." in table.override("control Albany to Britain").public
