from random import Random

import pytest

from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.completion import complete
from engine.core.edits import Edit, check_edited, default_answer, differences, edited, editing_desk, resume
from engine.core.names import Choice
from engine.core.orders import Field, ReadBack, RefusalError, Syntax
from engine.core.parsing import parse
from engine.core.play import Play
from engine.core.standing import Standing
from engine.core.steps import Step
from tests.engine.core.auction import BIDDING, HOUSES, PURSE, Abstain, Auction, Bid, Bidding, Fair

AMBER = Viewer(seat="amber")


class Confiscate(Edit):
    syntax = Syntax(
        "confiscate",
        "Empty a purse",
        "referee",
        (Field("house", "Whose?", lambda _: [Choice(house, house) for house in HOUSES], lead="from"),),
    )

    house: str

    def check(self, desk):
        if desk.view.wins[self.house]:
            raise RefusalError("referee", "A buyer keeps its purse.")

    def read_back(self, desk):
        return ReadBack(f"{self.house} loses its coins.")

    def apply(self, position):
        position.state.purses[self.house] = 0


class Alms(Step):
    name = "alms"

    def run(self, play):
        play.state.purses = {house: max(coins, 1) for house, coins in play.state.purses.items()}


class RefereedAuction(Auction):
    steps = (*Auction.steps, Alms)
    edits = (Confiscate,)
    after_edits = (Alms(),)

    def facts(self, view):
        return {**super().facts(view), **({"Purse": f"{view.purse} coins"} if view.purse else {})}

    def snags(self, position):
        return [] if any(position.state.purses.values()) else ["Nobody could bid.", "Leave one purse."]


@pytest.fixture
def fair():
    fair = Fair()
    fair.position.game = RefereedAuction()
    return fair


def confiscated(position, *houses):
    for house in houses:
        position = edited(position, UMPIRE, Confiscate(house=house))
    return position


@pytest.mark.parametrize("viewer", [UMPIRE, SPECTATOR, AMBER])
def test_an_edit_is_parsed_written_saved_and_completed_like_an_order(fair, viewer):
    desk = editing_desk(fair.position, viewer)
    edit = parse(desk, "conf birch")
    assert desk.write(edit) == "confiscate from birch"
    assert desk.decision.load_order(edit.saved()) == edit
    assert complete(desk, "confiscate from ced", 5) == ["confiscate from cedar"]
    assert not edit.reveals(desk)


def test_an_edit_changes_a_copy(fair):
    assert confiscated(fair.position, "birch").state.purses["birch"] == 0
    assert fair.position.state.purses["birch"] == PURSE


def test_an_edit_is_checked_first(fair):
    fair.position.state.wins["birch"] = 1
    with pytest.raises(RefusalError, match="A buyer keeps its purse"):
        confiscated(fair.position, "birch")


def test_a_players_order_is_no_edit(fair):
    with pytest.raises(RefusalError, match="not an edit of Auction"):
        edited(fair.position, UMPIRE, Abstain())


def test_every_snag_is_told_under_the_referees_rule(fair):
    check_edited(confiscated(fair.position, *HOUSES[1:]))
    with pytest.raises(RefusalError) as refused:
        check_edited(confiscated(fair.position, *HOUSES))
    assert (refused.value.rule, refused.value.text) == ("referee", "Nobody could bid. Leave one purse.")


def test_differences_are_those_that_the_viewer_may_know(fair):
    after = confiscated(fair.position, "amber")
    after.state.wins["elm"] = 2
    assert differences(fair.position, after, SPECTATOR) == ["Score of Elm: 0 → 2"]
    assert differences(fair.position, after, AMBER) == ["Score of Elm: 0 → 2", "Purse: 10 coins → none"]
    assert differences(after, fair.position, AMBER) == ["Score of Elm: 2 → 0", "Purse: none → 10 coins"]


def test_resuming_runs_the_games_own_steps_and_asks_everyone_afresh(fair):
    fair.send("amber", "bid 9 for salt")
    after = confiscated(fair.position, "amber")
    resumed = resume(after, fair.standing, fair.dealer).position
    assert resumed.state.purses["amber"] == 1
    assert resumed.awaited == HOUSES
    assert resumed.progress.decisions == after.progress.decisions + 1
    assert "amber" in after.progress.answers


def test_a_change_of_date_repeats_no_roll_key(fair):
    play = Play(fair.position, fair.dealer)
    first = play.roll("ties", None, 1)
    play.begin_turn()
    second = play.roll("ties", None, 1)
    fair.position.progress.skip_to(1)
    third = play.roll("ties", None, 1)
    assert play.turn == 1
    assert [roll.key for roll in (first, second, third)] == ["1/ties/all/1", "2/ties/all/1", "2/ties/all/2"]
    assert third.turn == 2


def test_a_forced_seat_answers_by_its_own_standing_orders(fair):
    desk = fair.position.desk("amber", Standing().setting(BIDDING.key, "reckless"))
    assert default_answer(fair.position.game, desk, Random(0)) == [Bid(lot="salt", coins=PURSE)]


def test_a_forced_seat_that_would_be_asked_answers_by_the_default_ones(fair):
    assert default_answer(fair.position.game, fair.desk(), Random(0)) == [Abstain()]


def test_with_no_standing_order_and_no_way_to_do_nothing_the_computer_answers(fair, monkeypatch):
    monkeypatch.setattr(Bidding, "standing_answer", lambda *_: None)
    game, desk = fair.position.game, fair.desk()
    assert default_answer(game, desk, Random(3)) == game.choose(desk, Random(3))
