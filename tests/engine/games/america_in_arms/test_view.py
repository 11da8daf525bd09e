import pytest

from engine.games.america_in_arms.politics.affairs import PoliticalAffairs
from engine.games.america_in_arms.politics.control import SettleControl
from tests.engine.games.america_in_arms.army.turns import run
from tests.engine.games.america_in_arms.table import BRITAIN, CANADA, FRANCE, NATIVE_STATE, US


@pytest.mark.rule("america-in-arms", "fog-of-war")
def test_all_see_the_counters_and_only_a_commander_what_is_behind_them(table):
    assert "Only its commander knows" in table.run(table.first_step).public
    british, american, public = table.view(BRITAIN), table.view(US), table.view()
    assert british.corps == american.corps == public.corps
    assert set(british.contents) == {"canadian-corps", "british-1", "british-2"}
    assert set(british.accounts) == {BRITAIN, CANADA, NATIVE_STATE}
    assert (american.contents, set(american.accounts)) == ({}, {US})
    assert not public.contents
    assert not public.accounts


@pytest.mark.rule("america-in-arms", "us-uncontrolled")
def test_a_patron_knows_the_secrets_of_the_us_only_while_it_is_active(table):
    table.lay_out("1805", ("france",))
    table.corps("us-corps", "Hudson", us_infantry=2)
    table.fleet("us-fleet-1", "Bermuda", 3)
    table.state.destinations["us-fleet-1"] = "biscay"
    for stance in ("active", "inactive"):
        table.state.politics = PoliticalAffairs(stance=stance, patron=FRANCE)
        run(table, SettleControl())
        for seat in (FRANCE, BRITAIN):
            view, knows = table.view(seat), (seat, stance) == (FRANCE, "active")
            assert [bool(view.contents), bool(view.destinations), US in view.accounts] == [knows] * 3
