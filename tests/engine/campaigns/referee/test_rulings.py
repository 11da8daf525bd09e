import pytest

from engine.campaigns.referee import rulings
from engine.campaigns.requests import DeniedError, StaleError
from engine.store.records import Ruling
from tests.engine.campaigns.club import ANN, BEN, COMPUTER, REFEREE, STRANGER, WAR

REINFORCE = "place British infantry 4 at York"


async def test_a_preview_shows_before_and_after_and_changes_nothing_in_play(war):
    before = await war.position(), await war.log()
    preview = await war.preview(REFEREE, REINFORCE)
    assert "York: 1 British block → 2 British blocks" in [event.text for event in preview.events]
    assert (await war.position(), await war.log()) == before


async def test_the_public_learns_who_and_why_but_only_the_owner_the_details(war):
    await war.rule(REFEREE, REINFORCE, reason="a lost block")
    assert "“user 190” rules: “a lost block”" in await war.log()
    assert ["blocks at York" in await war.log(user) for user in (BEN, ANN, None)] == [True, False, False]


async def test_only_a_referee_rules_and_only_with_a_reason(war):
    for user in (ANN, STRANGER):
        with pytest.raises(DeniedError, match="Only this campaign's referee"):
            await war.rule(user, "pause")
    with pytest.raises(DeniedError, match="Only this campaign's referee"):
        await war.manage(rulings.preview, STRANGER, Ruling(text="pause", reason="I run this server"))
    with pytest.raises(DeniedError, match="needs a reason"):
        await war.rule(REFEREE, "pause", reason=" ")


async def test_one_bad_line_stops_the_whole_ruling(war):
    before = await war.position(), await war.card()
    with pytest.raises(DeniedError, match="nothing was done"):
        await war.rule(REFEREE, f"pause; {REINFORCE}; move Atlantis to York")
    assert (await war.position(), await war.card()) == before


async def test_a_preview_cannot_be_confirmed_once_play_has_moved(war):
    previewed_at = await war.latest()
    await war.send(ANN, "pass")
    with pytest.raises(StaleError):
        await war.do(rulings.confirm, REFEREE, Ruling(text="force", reason="late"), previewed_at)


async def test_a_draft_made_illegal_goes_back_to_its_owner_with_the_reason(war):
    await war.say(BEN, "move C to Fort George; queue")
    await war.rule(REFEREE, "move British C to Quebec")
    assert not (await war.briefing(BEN)).queued
    assert "made your draft illegal" in await war.log(BEN)
    assert "draft" not in await war.log(ANN)


async def test_force_sends_a_draft_or_else_a_pass(war):
    await war.say(ANN, "move J to Albany")
    await war.rule(REFEREE, "force")
    await war.rule(REFEREE, "force")
    assert "from Utica to Albany" in await war.log()
    assert "Sent for Britain: `pass`" in await war.log(BEN)


async def test_force_resolves_a_sealed_step_for_all_who_are_late_and_no_further(fair):
    await fair.send(1, "bid 3 for salt")
    await fair.rule(REFEREE, "force")
    assert (await fair.log()).count("sealed orders are in") == 5
    assert await fair.awaited() == [1, 2, 3, 4, 5]


async def test_force_does_not_spill_over_into_the_step_after_the_ruling_s_own_orders(war):
    await war.rule(REFEREE, "order us: pass; force")
    assert await war.awaited() == [BEN]


async def test_a_forced_computer_makes_its_own_choice(club, monkeypatch):
    match, asked, choose = await club.started(ANN, COMPUTER), [], WAR.choose
    await match.rule(REFEREE, "force")
    await match.rule(REFEREE, "force")
    monkeypatch.setattr(type(WAR), "choose", lambda game, desk, chance: asked.append(desk.seat) or choose(desk, chance))
    await match.rule(REFEREE, "force")
    await match.rule(REFEREE, "force")
    assert "britain" in asked
    assert "us" not in asked


async def test_fixed_faces_are_used_once_and_marked(war):
    await war.rule(REFEREE, "dice 1 for britain in initiative")
    for user in (ANN, BEN, ANN, BEN):
        await war.send(user, "pass")
    (fixed,) = [roll for roll in await war.rolls() if roll.fixed]
    assert (fixed.seat, fixed.faces) == ("britain", (1,))
    assert f"`1` (#{fixed.number}, set by the referee)" in await war.log()


async def test_a_pause_holds_orders_and_queued_drafts_go_on_resuming(war):
    await war.rule(REFEREE, "pause")
    assert "paused" in (await war.say(ANN, "pass; send")).held_back
    await war.say(ANN, "queue")
    await war.rule(REFEREE, REINFORCE)
    assert await war.awaited() == [ANN]
    await war.rule(REFEREE, "resume")
    assert await war.awaited() == [BEN]


async def test_a_queued_draft_does_not_slip_in_between_the_parts_of_a_ruling(war):
    await war.rule(REFEREE, "pause")
    await war.say(ANN, "pass; queue")
    await war.rule(REFEREE, f"resume; {REINFORCE}; order us: move J to Albany")
    assert "from Utica to Albany" in await war.log()


async def test_the_computer_waits_out_a_pause(club):
    match = await club.started(COMPUTER, BEN)
    await match.rule(REFEREE, "pause")
    await club.settle()
    assert await match.awaited() == [None]
    await match.rule(REFEREE, "resume")
    await club.settle()
    assert await match.awaited() == [BEN]
