from random import Random

import pytest

from engine.campaigns import seats
from engine.campaigns.clock import misses
from engine.campaigns.founding import read_timekeeping
from engine.campaigns.referee import rollback, sight
from engine.campaigns.requests import DeniedError
from engine.campaigns.worker import NewsLetter, OustedLetter
from engine.games.modified_1812.player_turn import PlayerTurn
from tests.engine.campaigns.clock.watch import due, holder, january, miss, reminders
from tests.engine.campaigns.club import ANN, BEN, CAT, COMPUTER, REFEREE, WAR, person

POLICIES = [{"policy": policy} for policy in ("caretaker", "hold", "wait")]


async def ann_goes_quiet(club, war, times=3):
    """Ben answers at once."""
    for _ in range(times):
        while await war.awaited() == [BEN]:
            await war.send(BEN, "pass")
        await miss(club)


@pytest.mark.parametrize("settings", POLICIES)
async def test_a_saved_draft_is_sent_when_the_grace_ends_and_no_sooner(club, war):
    await war.say(ANN, "move Utica to Oswego")
    await club.wait(hours=48)
    await club.wait(hours=23, minutes=59)
    assert await war.awaited() == [ANN]

    await club.wait(minutes=1)

    assert "from Utica to Oswego" in await war.log()
    assert "Your draft was sent: `move from Utica to Oswego`" in await war.log(ANN)
    assert "draft" not in await war.log(BEN)
    assert NewsLetter(seat="us") in club.courier.letters_to("us")
    with pytest.raises(DeniedError, match="so they stand"):
        await war.do(rollback.take_back, ANN)


async def test_lines_that_need_confirming_or_are_no_longer_legal_are_left_out(club, war, monkeypatch):
    monkeypatch.setattr(PlayerTurn, "unconfirmed", lambda _, desk: [o for o in desk.draft if o.syntax.verb == "build"])
    await war.say(ANN, "build Erie; move A to Fort Meigs; move B to Amherstburg")
    await war.rule(REFEREE, "remove US B from Detroit")

    await miss(club)

    told = (await war.log(ANN)).split("The deadline passed. ")[1].splitlines()[0]
    assert told == (
        "Your draft was sent: `move A to Fort Meigs`. "
        "Left out, as unconfirmed or no longer legal: `build at Erie`; `move B to Amherstburg`."
    )


async def test_a_draft_that_cannot_be_sent_gives_way_to_the_policy(club):
    match = await club.started(clock=read_timekeeping())
    await match.say(ANN, "place A at Detroit")
    await miss(club)
    assert "Your draft could not be sent as it stood. The caretaker ordered: `place" in await match.log(ANN)
    assert await match.awaited() == [BEN]


@pytest.mark.parametrize(
    ("settings", "told", "awaited"),
    [
        ({}, "The caretaker ordered: ", BEN),
        ({"policy": "hold"}, "the least that it could: `pass`", BEN),
        ({"policy": "wait"}, "Play waits for your orders", ANN),
    ],
)
async def test_with_no_draft_the_policy_applies(club, war, told, awaited):
    await miss(club)
    assert told in await war.log(ANN)
    assert told not in await war.log(BEN)
    assert "United States has missed its deadline (1 of 3 in a row)." in await war.log()
    assert await war.awaited() == [awaited]


async def test_a_question_is_answered_by_the_seats_standing_orders_even_for_the_caretaker(club, war):
    await war.say(BEN, "standing retreat ask")
    await war.rule(REFEREE, "dice 1 1 1 for us in land-battle; dice 1 1 1 for britain in land-battle")
    await war.send(ANN, "move Detroit to Amherstburg; retreat never at Amherstburg")
    desk = (await war.briefing(BEN)).desk
    assert desk.decision.name == "stand-or-retreat"
    chosen = misses.stand_in(WAR, desk, (await war.card()).timekeeping.policy, Random(0))
    assert list(chosen.orders) == list(WAR.choose(desk, Random(0)))


async def test_holding_by_choice_is_no_miss_and_wipes_out_earlier_ones(club, war):
    await ann_goes_quiet(club, war, times=2)
    await war.send(BEN, "pass")
    assert (await holder(war)).misses == 2
    await club.wait(hours=60)
    await war.send(ANN, "hold")
    await ann_goes_quiet(club, war, times=2)
    assert ((await holder(war)).users, (await holder(war)).misses) == ((ANN,), 2)


async def test_taking_orders_back_does_not_buy_time(club, war):
    await club.wait(hours=40)
    await war.send(ANN, "move Utica to Oswego")
    await war.do(rollback.take_back, ANN)
    assert await due(war) == january(3)


@pytest.mark.parametrize("settings", POLICIES)
async def test_three_misses_open_the_seat_and_its_player_can_reclaim_it(club, war):
    await ann_goes_quiet(club, war)

    assert (await holder(war)).is_vacant
    assert (await war.reports())[-1].kind == "open-seat"
    assert [type(letter) for letter in club.courier.letters_to(str(ANN))] == [OustedLetter]
    with pytest.raises(DeniedError, match="take it back"):
        await war.briefing(ANN)
    assert "The deadline passed" not in await war.log(ANN)

    await war.do(seats.take, ANN, "us")

    assert ((await holder(war)).users, (await holder(war)).misses) == ((ANN,), 0)
    assert "is back in command" in await war.log()


async def test_a_seat_can_be_reclaimed_from_the_computer_but_not_from_a_person(club, war):
    await ann_goes_quiet(club, war)
    await war.do(seats.give_to_computer, BEN, "us")
    with pytest.raises(DeniedError, match="is taken"):
        await war.do(seats.take, CAT, "us")
    await war.do(seats.take, ANN, "us")
    await ann_goes_quiet(club, war)
    await war.do(seats.take, CAT, "us")
    with pytest.raises(DeniedError, match="is taken"):
        await war.do(seats.take, ANN, "us")


async def test_an_open_seat_gets_the_policy_at_its_deadline_and_a_substitute_gets_a_fresh_one(club, war):
    await war.do(seats.leave, ANN)
    await club.wait(hours=48)
    assert (await war.awaited(), reminders(club)) == ([BEN], [])
    await war.send(BEN, "pass")
    await club.wait(hours=47)
    await war.do(seats.take, CAT, "us")
    assert await due(war) == january(6, 23)


@pytest.mark.parametrize("settings", [{"policy": "wait"}])
async def test_under_wait_an_open_seat_waits_in_silence(club, war):
    await war.do(seats.leave, ANN)
    reports = await war.latest()
    await club.wait(days=100)
    assert (await war.latest(), (await war.campaign()).record.due_at) == (reports, None)


async def test_being_ousted_never_counts_as_consent_to_showing_secrets(club, war):
    await war.name_referee(CAT)
    await war.do(sight.ask_for_sight, CAT)
    await war.answer(BEN, await war.latest())
    await ann_goes_quiet(club, war)
    assert "so it lapses" in await war.log()
    assert (await war.card()).sighted == ()


@pytest.mark.parametrize("opponent", [BEN, COMPUTER])
async def test_a_campaign_that_everyone_has_left_sleeps_and_can_be_woken(club, opponent):
    match = await club.started(ANN, opponent, clock=read_timekeeping())
    await miss(club, times=7)
    assert (await match.card()).is_asleep
    assert "the campaign sleeps" in await match.log()
    before, letters = await match.position(), len(club.courier.delivered)

    await miss(club, times=10)

    assert (await match.position(), len(club.courier.delivered)) == (before, letters)
    assert (await match.campaign()).record.due_at is None
    await match.do(seats.take, ANN, await match.look(seats.former_seat, ANN))
    await miss(club)
    assert "The campaign wakes" in await match.log()
    assert await match.position() != before


async def test_every_seat_of_a_sealed_step_has_its_own_deadline(club, fair):
    await fair.rule(REFEREE, "pace 48h; policy hold")
    await fair.send(1, "suggest")
    step = (await fair.campaign()).position.progress.decisions
    await miss(club)
    assert [each.misses for each in (await fair.card()).holders.values()] == [0, 1, 1, 1, 1]
    assert (await fair.campaign()).position.progress.decisions == step + 1


async def test_a_caretaker_that_fails_is_tried_again_later_and_not_in_a_loop(club, war, monkeypatch, caplog):
    with monkeypatch.context() as broken:
        broken.setattr(WAR, "caretake", lambda *_: 1 / 0)
        await miss(club)
        await club.settle()
    assert (len(caplog.records), await war.awaited()) == (1, [ANN])
    await club.wait(seconds=5)
    assert await war.awaited() == [BEN]


@pytest.mark.parametrize("way", ["team", "referee"])
async def test_a_seat_cannot_be_reclaimed_unasked_after_seeing_the_other_sides_secrets(club, war, way):
    await ann_goes_quiet(club, war)
    if way == "team":
        await war.do(seats.invite, BEN, person(ANN))
        await war.do(seats.take, ANN, "britain")
        await war.answer(BEN, await war.latest())
        await war.do(seats.leave, ANN)
    else:
        await war.name_referee(ANN)
        await war.do(sight.ask_for_sight, ANN)
        await war.answer(BEN, await war.latest())
        await sight.look(club.service, ANN, war.id)

    assert await war.do(seats.take, ANN, "us") == ["britain"]
