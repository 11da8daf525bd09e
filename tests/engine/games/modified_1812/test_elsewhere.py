import pytest

from engine.core.engagement import Aftermath
from engine.games.modified_1812.elsewhere import conversion
from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, US

ATTACK = "move Sackett's Harbor to Kingston"
RESULT = "won by US losing 2 inflicting 3"
rule = pytest.mark.rule("modified-1812", "battles-elsewhere")


def attack(table, *options):
    """Nine pips against six."""
    table.lay_out(options=options)
    table.place(US, "Sackett's Harbor", pips=[3, 4])
    table.place(US, "Sackett's Harbor", pips=[2], kind=DRAGOONS)
    table.place(BRITAIN, "Kingston", pips=[4, 2])
    table.both_stand_by("replacements", "ask")
    table.both_stand_by("retreat", "ask")
    return table.order(US, ATTACK)


def both(table, line):
    table.order(US, line)
    return table.order(BRITAIN, line)


def come_back(table, holder, **survivors):
    """Unless it is named, a body has lost nobody."""
    engagement, adjournment = conversion.engagement(table.view()), table.position.stack.pop()
    bodies = (*engagement.attacker.bodies, *engagement.defender.bodies)
    left = {body.id: survivors.get(body.id.replace("-", "_"), body.figures) for body in bodies}
    return table.run(adjournment.sequel(table.view(), Aftermath(holder=holder, survivors=left)))


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ((), "stand-or-retreat"),
        (("table-battles",), "choose-venue"),
        (("table-battles", "battle-size=15"), "stand-or-retreat"),
        (("tabletop-battles", "battle-size=14"), "await-outcome"),
        (("tabletop-battles", "battle-size=15"), "stand-or-retreat"),
    ],
)
def test_only_a_battle_above_the_chosen_size_leaves_the_dice(table, options, asked):
    attack(table, *options)
    assert table.position.decision.name == asked


@rule
@pytest.mark.parametrize(("options", "asked"), [((), "stand-or-retreat"), (("tabletop-battles",), "await-outcome")])
def test_a_battle_by_chat_needs_both_sides(table, options, asked):
    attack(table, "table-battles", *options)
    table.order(US, "table")
    table.order(BRITAIN, "roll")
    assert table.position.decision.name == asked
    assert not getattr(table.position.decision, "by_chat", False)


@rule
def test_blocks_and_militia_become_figures_and_show_no_letter(table):
    attack(table, "table-battles")
    report = both(table, "table")

    engagement = table.position.decision.engagement(table.view())
    assert [(body.id, body.arm, body.figures) for body in engagement.attacker.bodies] == [
        ("us-1", "regulars", 24),
        ("us-2", "regulars", 18),
        ("us-3", "cavalry", 6),
    ]
    assert (engagement.ground, engagement.defender.bodies[-1].figures) == ("shore", 8 * 3)
    assert "Town Militia, 24 figures" in report.public


@pytest.mark.rule("modified-1812", "pips-and-figures")
@pytest.mark.parametrize(
    ("survivors", "pips"),
    [
        ({"us_1": 22}, [3, 4, 2]),
        ({"us_1": 21}, [3, 3, 2]),
        ({"us_1": 23, "us_2": 16}, [2, 4, 2]),
        ({"us_3": 0}, [3, 4]),
        ({"us_1": 0, "us_2": 0, "us_3": 0}, [1]),
    ],
)
def test_lost_figures_round_to_pips_on_the_blocks_that_lost_them(table, survivors, pips):
    attack(table, "table-battles")
    both(table, "table")
    come_back(table, "us", britain_militia=0, **survivors)
    assert (table.pips(US, "Kingston"), table.holder("Kingston")) == (pips, US)
    assert table.pips(BRITAIN, "Kingston") == []


@rule
def test_the_loser_must_retreat_and_chooses_only_where(table):
    attack(table, "tabletop-battles")
    table.set_standing(BRITAIN, "fall-back", "ask")
    both(table, RESULT)

    assert "you must `retreat`" in table.refusal(BRITAIN, "stand").text
    assert "pursuit" in table.order(BRITAIN, "retreat to York").rules
    assert (sum(table.pips(US, "Kingston")), sum(table.pips(BRITAIN, "York"))) == (7, 3)


@rule
def test_a_loser_with_no_way_out_fights_on_by_the_dice(table):
    attack(table, "tabletop-battles")
    for town in ("York", "Prescott"):
        table.place(US, town, pips=[1])
    report = both(table, RESULT)
    assert "no way out" in report.public
    assert report.dice_fired(US, in_round=1) == 7


@rule
def test_results_must_agree_and_after_three_that_do_not_the_dice_decide(table):
    attack(table, "tabletop-battles")
    assert "losing 8 at most" in table.refusal(US, "won by US losing 9 inflicting 0").text
    assert "inflicting 6 at most" in table.refusal(US, "won by US losing 8 inflicting 7").text
    for _ in range(3):
        assert table.position.decision.name == "await-outcome"
        table.order(US, RESULT)
        report = table.order(BRITAIN, "won by Britain losing 3 inflicting 2")
    assert report.dice_fired(US, in_round=1) == 9
