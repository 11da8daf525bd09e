from engine.campaigns import addresses
from tests.engine.campaigns.club import ANN


async def test_a_selection_lapses(club):
    await addresses.select(club.service, ANN, 3)
    assert await addresses.selection(club.service, ANN) == 3
    club.clock.now += addresses.SELECTION_LASTS
    assert await addresses.selection(club.service, ANN) is None


async def test_a_dm_about_another_campaign_ends_a_selection(club):
    await addresses.select(club.service, ANN, 3)
    await addresses.note_dm(club.service, ANN, 50, 3)
    assert await addresses.selection(club.service, ANN) == 3
    await addresses.note_dm(club.service, ANN, 50, 4)
    assert await addresses.selection(club.service, ANN) is None


async def test_closed_dms_are_left_alone_for_a_while(club):
    await addresses.note_dms_closed(club.service, ANN)
    assert not await addresses.should_try_dm(club.service, ANN)
    club.clock.now += addresses.CLOSED_DMS_REST * 2
    assert await addresses.should_try_dm(club.service, ANN)


async def test_a_slip_outlives_a_restart(club):
    slip_id = await addresses.keep_slip(club.service, "pass; " * 50)
    await club.restart()
    assert await addresses.slip(club.service, slip_id) == "pass; " * 50
