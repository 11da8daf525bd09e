"""A campaign's battle on the table. Ann attacks Amherstburg from Detroit."""

from datetime import timedelta
from itertools import groupby

import pytest

from engine.campaigns import endings, housing, lookups, proof, seats, threads
from engine.campaigns.founding import Venue, read_timekeeping
from engine.campaigns.requests import DeniedError
from engine.core.verify import verify
from tests.engine.campaigns.club import ANN, BEN, CAT, GUILD, REFEREE

ATTACK = "move Detroit to Amherstburg"
ALWAYS = ("table-battles", "battle-size=0")


async def game_in_play(war):
    return (await war.briefing(ANN)).game.id


async def take_turn(war):
    await war.send((await war.awaited())[0], "suggest")


async def fight(war):
    while await game_in_play(war) == "madisons-war":
        await take_turn(war)


async def on_table(club, **details):
    war = await club.at_war(options=ALWAYS, **details)
    await war.say(BEN, "standing battles table; move York to Fort George; queue")
    await war.send(ANN, ATTACK)
    await war.send(ANN, "table")
    return war


@pytest.fixture
async def battle(club):
    return await on_table(club)


async def test_losses_and_the_retreat_flow_back_and_then_the_campaign_goes_on(club, battle):
    await take_turn(battle)
    await club.restart()
    await fight(battle)

    log = await battle.log()
    assert "has won the battle of Amherstburg" in log
    assert "Round 1" not in log
    assert "Your queued orders were sent: `move from York to Fort George`" in await battle.log(BEN)
    outlook = (await battle.briefing(ANN)).outlook
    assert len(outlook.view.sides_in("amherstburg")) == 1
    assert {block.side for block in outlook.view.blocks} == {"us"}
    assert verify((await battle.look(proof.export, ANN)).model_dump_json()).problem is None


async def test_each_game_keeps_its_own_standing_orders_and_drafts(battle):
    assert not (await battle.briefing(ANN)).desk.standing.general
    assert await battle.draft(BEN) == []
    await battle.say(ANN, "standing initiative ask")
    await battle.say(BEN, "suggest")

    await battle.rule(REFEREE, "pause; settle by dice")

    assert (await battle.briefing(ANN)).desk.standing.general == {"initiative": "first"}
    assert await battle.draft(BEN) == ["move from York to Fort George"]


async def test_no_two_tables_share_a_die(club, battle):
    await take_turn(battle)
    await battle.rule(REFEREE, "settle by dice")
    await battle.rule(REFEREE, "place US infantry 4 at Buffalo; place British infantry 4 at Fort George")
    await battle.say(ANN, "standing battles table")
    while await game_in_play(battle) != "madisons-war":
        (user,) = await battle.awaited()
        await battle.send(user, "move Buffalo to Fort George" if user == ANN else "pass")

    keys = [roll.key for roll in await battle.rolls()]
    assert len(set(keys)) == len(keys)
    assert {key.split("/")[2] for key in keys if key.startswith("table/")} == {"Amherstburg", "Fort George"}


async def test_the_referee_falls_back_to_dice_which_start_the_battle_afresh(battle):
    with pytest.raises(DeniedError, match="a ruling of its own"):
        await battle.rule(REFEREE, "settle by dice; force")
    await battle.rule(REFEREE, "settle by dice")

    assert "Round 1" in await battle.log()
    with pytest.raises(DeniedError, match="No battle is on a table"):
        await battle.rule(REFEREE, "settle by dice")


@pytest.mark.parametrize("ruling", [None, "settle by dice", "settle won by US losing 2 inflicting 1"])
async def test_a_correction_from_before_the_battle_fights_it_again_to_the_same_end(battle, ruling):
    await take_turn(battle)
    await (battle.rule(REFEREE, ruling) if ruling else fight(battle))
    before = await battle.position()

    await battle.rule(REFEREE, "rollback to 3")

    assert "The correction is complete" in await battle.log()
    assert await battle.position() == before


async def test_play_can_be_reopened_at_every_report_of_a_battle(battle):
    first = await battle.latest() - 2
    await fight(battle)
    last = await battle.latest()

    games = []
    for report in range(last - 1, first - 1, -1):
        await battle.rule(REFEREE, f"rollback to {report} reopen")
        games.append(await game_in_play(battle))
        await take_turn(battle)
    assert [game for game, _ in groupby(games)] == ["modified-1812", "madisons-war", "modified-1812"]
    assert verify((await battle.look(proof.export, ANN)).model_dump_json()).problem is None


async def test_conceding_at_the_table_gives_up_the_campaign_and_its_story_is_the_maps(battle):
    await battle.do(endings.concede, ANN)
    await battle.accept_result()

    assert (await battle.result()).winners == ("britain",)
    assert len({scene.chart for scene in (await battle.look(proof.story)).scenes}) == 1


async def test_an_absent_commander_has_a_caretaker_at_the_table_too(club):
    battle = await on_table(club, clock=read_timekeeping())
    (absent,) = await battle.awaited()
    for _ in range(3):
        await club.wait(hours=25)
    await club.wait(hours=25)

    assert "The caretaker ordered" in await battle.log(absent)
    assert await game_in_play(battle) == "madisons-war"


async def test_a_real_table_is_given_a_month(club):
    war = await club.at_war(options=("tabletop-battles", "battle-size=0"), clock=read_timekeeping())
    await war.send(ANN, ATTACK)

    assert (await war.briefing(BEN)).holder.deadline.at == club.clock() + timedelta(days=32)
    await war.send(ANN, "won by US losing 0 inflicting 0")
    with pytest.raises(DeniedError, match="Count pips, not figures"):
        await war.rule(REFEREE, "settle won by Britain losing 20 inflicting 3")
    await war.rule(REFEREE, "settle won by Britain losing 1 inflicting 3")
    assert "Britain holds the field at Amherstburg" in await war.log()
    assert (await war.briefing(BEN)).holder.deadline.at == club.clock() + timedelta(days=2)


async def test_a_real_table_does_not_wait_a_month_for_an_open_seat(club):
    war = await club.at_war(options=("tabletop-battles", "battle-size=0"), clock=read_timekeeping())
    await war.do(seats.leave, BEN)
    await war.send(ANN, ATTACK)

    assert (await war.card()).holders["britain"].deadline.at == club.clock() + timedelta(days=2)


async def test_a_result_that_was_drafted_for_one_battle_is_not_kept_for_the_next(club):
    war = await club.at_war(options=("tabletop-battles", "battle-size=0"))
    await war.send(ANN, ATTACK)
    await war.say(BEN, "won by US losing 0 inflicting 1")
    await war.rule(REFEREE, "settle by dice")

    assert (await war.campaign()).record.seats["britain"].drafts == {}


async def test_a_substitute_at_the_table_sends_nothing_that_was_queued_and_is_briefed_on_both_games(club, battle):
    await battle.do(seats.leave, BEN)
    await battle.do(seats.take, CAT, "britain")
    for user in (ANN, CAT):
        await lookups.mark_read(club.service, await battle.briefing(user))
    assert not (await battle.briefing(CAT)).is_first

    await battle.rule(REFEREE, "settle won by US losing 0 inflicting 0")

    assert await battle.draft(CAT) == ["move from York to Fort George"]
    assert (await battle.briefing(CAT)).is_first


async def test_a_player_is_told_the_goal_at_the_table_but_not_the_turns_just_seen(club):
    war = await club.at_war(options=ALWAYS)
    await lookups.mark_read(club.service, await war.briefing(ANN))
    await war.say(BEN, "standing battles table")
    await war.send(ANN, ATTACK)
    await war.send(ANN, "table")

    brief = await war.briefing(ANN)
    assert (brief.is_first, brief.recent) == (True, ())


async def test_a_correction_from_before_the_battle_keeps_a_draft_at_the_table(battle):
    await battle.say(ANN, "suggest")
    draft = await battle.draft(ANN)

    await battle.rule(REFEREE, "rollback to 3")

    assert await battle.draft(ANN) == draft != []


async def test_going_back_into_a_battle_unqueues_what_was_meant_for_after_it(battle):
    at_table = await battle.latest()
    await battle.rule(REFEREE, "pause; settle by dice")
    await battle.rule(REFEREE, f"rollback to {at_table} reopen")
    await battle.rule(REFEREE, "resume; settle by dice")

    assert await battle.draft(BEN) == ["move from York to Fort George"]


async def test_edits_to_a_battle_that_is_reopened_are_told(battle):
    at_table = await battle.latest()
    await battle.rule(REFEREE, "settle by dice")
    await battle.rule(REFEREE, f"rollback to {at_table} reopen; remove 1st US Foot")

    assert "1st US Foot" in " ".join(event.text for event in (await battle.reports())[-1].ruling)


async def test_no_thread_stays_behind_when_the_campaign_moves(club, battle):
    await threads.note(club.service, battle.id, (await battle.card()).at_table, 77)
    await battle.rule(REFEREE, "settle by dice")
    await battle.do(housing.move, REFEREE, Venue(GUILD, 2002))

    assert await lookups.card_in(club.service, 77) is None
