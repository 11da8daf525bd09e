import pytest

from engine.games.rockets_red_glare.state import Marker
from tests.engine.games.rockets_red_glare.table import BRITAIN, US

CITIES_KEPT = 8 * 5


@pytest.mark.rule("rockets-red-glare", "blockade")
def test_each_blockaded_city_scores_once(table):
    table.squadrons(A="1903", B="1804", C="1012")
    table.end_turn()
    assert table.score(BRITAIN) == 3


@pytest.mark.rule("rockets-red-glare", "scoring")
def test_enemy_places_score_every_turn(table):
    table.give(US, "Kingston", "Port Hope")
    table.give(BRITAIN, "Buffalo")
    table.end_turn()
    table.end_turn()
    assert (table.score(US), table.score(BRITAIN)) == (10, 4)


@pytest.mark.rule("rockets-red-glare", "detroit")
def test_detroit_costs_the_us_ten_in_place_of_britains_two(table):
    for off, scores in (((), (-10, 0)), (("detroit",), (0, 2))):
        table.play_without(*off)
        table.end_turn()
        table.give(BRITAIN, "Detroit")
        table.end_turn()
        assert (table.score(US), table.score(BRITAIN)) == scores


@pytest.mark.rule("rockets-red-glare", "detroit", absent=True)
def test_detroit_keeps_its_intrinsic_two(table):
    table.put(BRITAIN, "Detroit", "1B")
    table.put(US, "Frenchtown", "1B")
    assert "(1 + 2 for the fort)" in table.land(US, "Frenchtown to Detroit").public


def end_the_war(table, *off, hexes=3, creeks="", risen=True):
    table.play_without(*off, turn=11)
    table.give(US, *("0610", "0611", "0612")[:hexes])
    table.put(BRITAIN, "0712", creeks)
    if risen:
        table.state.mark(Marker.CREEKS_RISEN)
    table.end_turn()
    return table.score(US) - CITIES_KEPT


@pytest.mark.rule("rockets-red-glare", "creek-nation")
def test_the_us_must_destroy_the_creeks_and_have_three_of_their_hexes(table):
    assert end_the_war(table) == 0
    assert end_the_war(table, hexes=2) == -100
    assert end_the_war(table, creeks="1I") == -100
    assert end_the_war(table, risen=False) == -100
    assert end_the_war(table, "creek-nation", hexes=0, creeks="6I") == 0


@pytest.mark.rule("rockets-red-glare", "victory", "scoring")
@pytest.mark.parametrize(("british", "winner"), [(34, US), (35, BRITAIN)])
def test_the_higher_total_wins_after_turn_eleven_and_britain_wins_a_tie(table, british, winner):
    table.play_without("creek-nation", turn=10)
    table.end_turn()
    assert table.result is None
    table.override("marker Washington taken on", f"score Britain ocean plus {british}")
    table.end_turn()
    assert table.result.winners == (winner,)


@pytest.mark.rule("rockets-red-glare", "scoring", absent=True)
def test_the_overview_itemises_the_three_ledgers(table):
    table.give(BRITAIN, "Detroit", "Buffalo")
    table.squadrons(A="1903")
    table.ships("Norfolk", "essex")
    table.end_turn()
    table.ocean("cruise Essex to Caribbean")
    assert table.game.overview(table.view()).notes[1:8] == [
        "US ocean: 0.",
        "US strategic land: 0.",
        "US operational: -10 (Detroit -10).",
        "British ocean: 3 (blockade 3).",
        "British strategic land: 0.",
        "British operational: 2 (places held 2).",
        "US points at sea, which count only in port: 25.",
    ]


@pytest.mark.rule("rockets-red-glare", "creek-nation")
def test_the_creek_penalty_names_only_what_is_lacking(table):
    table.give(US, "0610", "0611", "0612", "0711")
    table.turn = 11
    assert "unsubdued Creek Nation (6 Creek units left)" in table.end_turn().public
