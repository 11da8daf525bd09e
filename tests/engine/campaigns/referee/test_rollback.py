import pytest

from engine.campaigns import proof
from engine.campaigns.referee import rollback
from engine.campaigns.requests import DeniedError, StaleError
from engine.core.audience import only
from engine.core.edits import Edit
from engine.core.orders import ReadBack, Syntax
from tests.engine.campaigns.club import ANN, BEN, REFEREE
from tests.engine.core.auction import Auction, Bidding

ATTACK = "Detroit to Amherstburg"
DEPLOYED = 3
"""The report at which `war` begins."""


class Subsidy(Edit):
    syntax = Syntax("subsidy", "Give every house a coin", "referee")

    def read_back(self, desk):
        return ReadBack("Every house gets a coin.")

    def apply(self, position):
        position.state.purses = {house: coins + 1 for house, coins in position.state.purses.items()}


@pytest.fixture
def subsidies(monkeypatch):
    monkeypatch.setattr(Auction, "edits", (Subsidy,))


@pytest.fixture
async def battle(war):
    """The rolls of Ann's attack, which is report 4."""
    earlier = len(await war.rolls())
    await war.send(ANN, ATTACK)
    return (await war.rolls())[earlier:]


def faces(rolls):
    return {roll.key: roll.faces for roll in rolls}


async def test_a_correction_repeats_orders_edits_and_dice_and_deletes_nothing(war, battle):
    await war.rule(REFEREE, "place British infantry 4 at York")
    await war.send(BEN, "pass")
    position, reports, rolls = await war.position(), await war.reports(), await war.rolls()
    await war.rule(REFEREE, f"rollback to {DEPLOYED}")
    assert await war.position() == position
    assert faces(await war.rolls()) == faces(rolls)
    assert (await war.reports())[: len(reports)] == reports
    assert (await war.card()).undone_reports == {4, 5, 6}


async def test_a_correction_stops_at_the_first_order_that_no_longer_fits(war):
    await war.send(ANN, "pass")
    await war.send(BEN, "move C to Fort George")
    await war.send(ANN, "move J to Albany")
    await war.rule(REFEREE, f"rollback to {DEPLOYED}; move British C to Quebec")
    assert "stops here: what was done in report 5" in await war.log()
    assert await war.awaited() == [BEN]
    assert "report 5 are back in your draft" in await war.log(BEN)
    assert "report 6 are back in your draft" in await war.log(ANN)
    assert "back in your draft" not in await war.log()
    with pytest.raises(StaleError):
        await war.do(rollback.take_back, ANN)


async def test_a_correction_leaves_faces_fixed_for_a_coming_roll_alone(war, battle):
    await war.rule(REFEREE, "dice 1 1 1")
    position = await war.position()
    await war.rule(REFEREE, f"rollback to {DEPLOYED}")
    assert await war.position() == position
    assert not any(roll.fixed for roll in await war.rolls())
    await war.send(BEN, "pass")
    assert sum(bool(roll.fixed) for roll in await war.rolls()) == 1


async def test_a_correction_can_fix_the_faces_of_a_roll_that_it_repeats(war, battle):
    await war.rule(REFEREE, f"rollback to {DEPLOYED}; dice 6 6 for us")
    assert faces(await war.rolls())[battle[0].key] == (6, 6, *battle[0].faces[2:])


async def test_reopening_says_what_was_seen_and_keeps_the_faces(war, battle):
    await war.rule(REFEREE, f"rollback to {DEPLOYED} reopen")
    assert f"Dice already seen: #{battle[0].number}" in await war.log()
    assert "Secrets already seen: Battle of Amherstburg" in await war.log()
    await war.send(ANN, "")
    assert faces((await war.rolls())[-len(battle) :]) == faces(battle)


async def test_fresh_dice_void_the_old_rolls_and_there_is_no_way_back_to_them(war, battle):
    await war.rule(REFEREE, f"rollback to {DEPLOYED} reopen fresh")
    assert (await war.card()).void_rolls == {roll.number for roll in battle}
    assert (await war.rolls())[-len(battle) :] == battle
    await war.send(ANN, "")
    assert faces(await war.rolls())[battle[0].key] != battle[0].faces
    with pytest.raises(DeniedError, match="voided or fixed since"):
        await war.rule(REFEREE, "rollback to 4 reopen")


async def test_play_can_return_to_an_abandoned_timeline_whose_dice_stand(war, battle):
    position = await war.position()
    await war.rule(REFEREE, f"rollback to {DEPLOYED} reopen")
    await war.rule(REFEREE, "rollback to 4 reopen")
    assert await war.position() == position
    assert list(await war.look(proof.points)) == [6, 4, 3, 2, 1]


async def test_a_rollback_kills_old_buttons_and_tells_whose_draft_is_no_longer_queued(war, battle):
    await war.say(ANN, "pass; queue")
    stamp = (await war.briefing(BEN)).stamp
    await war.rule(REFEREE, f"rollback to {DEPLOYED}")
    with pytest.raises(StaleError):
        await war.say(BEN, "pass; send", stamp=stamp)
    assert not (await war.briefing(ANN)).queued
    assert ["no longer queued" in await war.log(user) for user in (ANN, BEN)] == [True, False]


async def test_an_edit_returns_sealed_answers_to_their_owners(subsidies, fair):
    await fair.send(1, "bid 3 for salt")
    await fair.rule(REFEREE, "subsidy")
    assert await fair.awaited() == [1, 2, 3, 4, 5]
    assert await fair.draft(1) == ["bid 3 for Salt Mine"]
    assert ["back in your draft" in await fair.log(user) for user in (1, 2)] == [True, False]


async def test_a_correction_in_the_midst_of_a_sealed_step_seals_its_answers_again(subsidies, fair):
    for user in range(1, 6):
        await fair.send(user, f"bid {user} for salt")
    await fair.rule(REFEREE, "rollback to 3; subsidy")
    assert (await fair.log()).count("Salt Mine goes to elm") == 2
    assert "The correction is complete" in await fair.log()


async def test_a_quiet_move_can_be_taken_back_once_by_its_owner(war):
    position = await war.position()
    assert (await war.send(ANN, "move J to Albany")).receipt.can_take_back
    with pytest.raises(StaleError):
        await war.do(rollback.take_back, BEN)
    await war.do(rollback.take_back, ANN)
    assert await war.position() == position
    assert len(await war.draft(ANN)) == 1
    with pytest.raises(StaleError):
        await war.do(rollback.take_back, ANN)


async def test_orders_stand_once_dice_are_rolled(war, battle):
    with pytest.raises(DeniedError, match="dice were rolled"):
        await war.do(rollback.take_back, ANN)


async def test_sealed_orders_stand_once_answered_or_opened(fair):
    receipts = [(await fair.send(user, "abstain")).receipt for user in range(1, 6)]
    assert [receipt.can_take_back for receipt in receipts] == [True, True, True, True, False]
    for user in (4, 5):
        with pytest.raises(DeniedError, match="stand"):
            await fair.do(rollback.take_back, user)


@pytest.fixture
def blind_draws(monkeypatch):
    """Amber bids alone, and each bid brings it a blind draw."""

    def resolve(decision, play, desks):
        roll = play.roll("draw", "amber", 1, sides=1000, secret=True)
        play.tell(only("amber"), "bids", f"You draw {roll.faces}.", roll)
        play.then(decision)

    monkeypatch.setattr("tests.engine.core.auction.HOUSES", ("amber",))
    monkeypatch.setattr(Bidding, "resolve", resolve)


async def test_a_blind_draw_cannot_be_taken_back_nor_drawn_afresh(blind_draws, club, fair):
    await fair.send(1, "abstain")
    with pytest.raises(DeniedError, match="dice were rolled"):
        await fair.do(rollback.take_back, 1)
    await fair.rule(REFEREE, "rollback to 1 reopen fresh")
    await fair.send(1, "")
    first, second = await club.service.reader.secret_rolls(fair.id)
    assert first.roll.faces == second.roll.faces
    assert "Any blind draw keeps its result" in await fair.log()
