import pytest

from engine.campaigns import endings, seats
from engine.campaigns.library import GAMES, built_in_scenarios
from engine.campaigns.outlook import Status
from engine.campaigns.requests import DeniedError, StaleError
from tests.engine.campaigns.club import ANN, BEN, COMPUTER, REFEREE


async def offer(match, user):
    await match.do(endings.offer_draw, user)
    return (await match.card()).reports


async def test_a_concession_ends_the_campaign_even_out_of_turn(war):
    await war.do(endings.concede, BEN)
    assert (await war.result()).winners == ("us",)
    assert await war.awaited() == []
    await war.accept_result()
    assert (await war.card()).status is Status.FINISHED
    for action, *arguments in [(endings.concede,), (endings.offer_draw,), (seats.leave,)]:
        with pytest.raises(DeniedError, match="is over"):
            await war.do(action, ANN, *arguments)
    with pytest.raises(DeniedError, match="is over"):
        await war.say(ANN, "pass and send")


async def test_among_five_a_concession_gives_the_seat_to_the_computer_until_the_last_player_goes(fair):
    for user in (1, 2, 3, 4):
        await fair.do(endings.concede, user)
    assert await fair.result() is None
    assert [holder.computer for holder in (await fair.card()).holders.values()] == [True] * 4 + [False]
    assert "Amber concedes, and the computer plays on for it." in await fair.log()
    await fair.do(endings.concede, 5)
    assert (await fair.result()).winners == ("amber", "birch", "cedar", "dune")


@pytest.mark.parametrize("action", [endings.concede, endings.offer_draw])
async def test_a_referee_has_no_side_to_give_up(war, action):
    with pytest.raises(DeniedError, match="no seat"):
        await war.do(action, REFEREE)


async def test_a_draw_takes_both_sides(war):
    report = await offer(war, ANN)
    with pytest.raises(DeniedError, match="for a draw already"):
        await war.do(endings.answer_draw, ANN, report, True)
    assert await war.result() is None
    await war.do(endings.answer_draw, BEN, report, True)
    assert (await war.result()).winners == ()


async def test_two_offers_make_a_draw(war):
    await offer(war, ANN)
    await offer(war, BEN)
    assert (await war.result()).winners == ()


@pytest.mark.parametrize("decliner", [ANN, BEN])
async def test_a_declined_offer_cannot_be_accepted_even_when_another_stands(war, decliner):
    report = await offer(war, ANN)
    await war.do(endings.answer_draw, decliner, report, False)
    await offer(war, ANN)
    with pytest.raises(StaleError):
        await war.do(endings.answer_draw, BEN, report, True)


async def test_an_offer_lapses_when_the_other_side_plays_on(war):
    report = await offer(war, ANN)
    await war.send(ANN, "pass")
    assert "lapses" not in await war.log()
    await war.send(BEN, "pass")
    assert "lapses" in await war.log()
    with pytest.raises(StaleError):
        await war.do(endings.answer_draw, BEN, report, True)


async def test_the_computer_declines_a_draw_unless_it_is_behind(club, war):
    level = await club.started(ANN, COMPUTER)
    await offer(level, ANN)
    assert "Britain wants to play on" in await level.log()
    await war.say(BEN, "standing retreat at-once")
    await war.send(ANN, "standing retreat never; Detroit to Amherstburg")
    await war.do(seats.give_to_computer, BEN, "britain")
    await offer(war, ANN)
    assert (await war.result()).winners == ()


async def test_a_draw_among_five_waits_for_the_last(fair):
    report = await offer(fair, 1)
    for user in (2, 3, 4, 5):
        assert await fair.result() is None
        await fair.do(endings.answer_draw, user, report, True)
    assert (await fair.result()).winners == ()


@pytest.fixture
async def revolution(club):
    """Ann is Britain and Ben America, and the Native nations have joined Britain."""
    game = GAMES["american-revolution"]
    scenario = built_in_scenarios(game.id)["five-players"]
    lobby = await club.lobby(game, scenario)
    players = [{"britain": ANN, "america": BEN}.get(seat.id, COMPUTER) for seat in (await lobby.card()).seats]
    match = await club.started(*players, game=game, scenario=scenario)
    await match.rule(REFEREE, "status Native nations for Britain")
    return match


async def test_a_side_that_was_taken_in_play_shares_a_declared_victory(revolution):
    await revolution.rule(REFEREE, "result Britain")
    assert set((await revolution.result()).winners) == {"britain", "native"}


async def test_a_concession_gives_the_win_to_the_whole_enemy_camp(revolution):
    await revolution.do(seats.leave, BEN)
    await revolution.do(endings.concede, ANN)
    assert set((await revolution.result()).winners) == {"america", "france", "spain"}


async def test_an_open_seat_answers_a_draw_as_the_computer_would(war):
    await war.do(seats.leave, BEN)
    await war.do(endings.offer_draw, ANN)
    assert "Britain wants to play on" in await war.log()

    await war.rule(REFEREE, "score US to 1")
    await war.do(endings.offer_draw, ANN)
    assert (await war.result()).winners == ()
