import pytest

from tests.engine.games.modified_1812.table import BRITAIN, DRAGOONS, INFANTRY, US


@pytest.mark.rule("modified-1812", "fog-of-war", absent=True)
@pytest.mark.parametrize("viewer", [None, BRITAIN])
def test_others_see_how_many_blocks_there_are_and_nothing_more(table, viewer):
    views = []
    for kind, pips in ((INFANTRY, [4, 3]), (DRAGOONS, [1, 2])):
        table.lay_out()
        table.place(US, "Utica", pips=pips, kind=kind, full=4)
        report = table.order(US, "move A to Albany", "replace B")
        views.append((table.view(viewer), report.public, report.private(BRITAIN)))
    assert views[0] == views[1]
    assert table.view(viewer).count(US, "albany") == 1


@pytest.mark.rule("modified-1812", "fog-of-war", absent=True)
def test_a_battle_shows_its_own_blocks_only_while_it_lasts(table):
    table.set_standing(US, "retreat", "ask")
    table.place(US, "Ogdensburg", pips=[2, 4, 3])
    table.place(BRITAIN, "Prescott", pips=[4])
    table.order(US, "move A, B to Prescott")
    assert [face.pips for face in table.view(BRITAIN).faces[US]] == [4, 2]
    assert all(block.side is BRITAIN for block in table.view(BRITAIN).blocks)
    table.order(US, "retreat to Ogdensburg")
    assert table.view(BRITAIN).faces[US] == ()


@pytest.mark.rule("modified-1812", "fog-of-war", absent=True)
def test_the_report_does_not_show_how_the_orders_were_written(table):
    reports = []
    for lines in (["move A, B to Albany", "move C to Oswego"], ["move A to Oswego", "move C to Albany", "B to Albany"]):
        table.lay_out()
        table.place(US, "Utica", pips=[4, 3, 2])
        reports.append(table.order(US, *lines).public)
    assert reports[0] == reports[1]


@pytest.mark.rule("modified-1812", "fog-of-war", absent=True)
def test_the_order_of_the_counts_does_not_show_where_the_first_drawn_block_stands(table):
    counts = []
    for towns in (["Utica", "Albany"], ["Albany", "Utica"]):
        table.lay_out()
        for town in towns:
            table.place(US, town, pips=[4])
        counts.append(list(table.view(BRITAIN).counts[US]))
    assert counts[0] == counts[1]
