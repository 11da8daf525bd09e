"""A lobby whose scenario has presets."""

import pytest

from engine.campaigns import lookups


@pytest.fixture
async def opened(club):
    await club.alice.run("campaign new", game="rockets-red-glare")
    return club


async def card(club):
    return await lookups.card(club.service, 1)


async def test_only_the_referee_switches_presets_and_each_button_offers_the_other(opened):
    every = set((await card(opened)).scenario.options)
    assert f"All variants ({len(every)} of {len(every)} optional rules)." in opened.lobby
    assert "Switch to All variants" not in opened.lobby.buttons

    await opened.bob.press("Switch to Base game", opened.lobby)
    assert set((await card(opened)).options) == every

    await opened.alice.press("Switch to Base game", opened.lobby)
    assert not (await card(opened)).options
    assert f"Base game (none of {len(every)} optional rules)." in opened.lobby
    assert opened.lobby.buttons[-2:] == ["Switch to All variants", "Start"]


async def test_a_mix_is_told_by_how_it_differs_from_the_nearest_preset(opened):
    await opened.alice.run("campaign options", options="base game, sea-boxes")
    assert "Base game (none of" in opened.lobby
    assert [line[:3] for line in opened.lobby.text.splitlines() if line.startswith(("On:", "Off:"))] == ["On:"]
    assert opened.lobby.buttons[-3:-1] == ["Switch to All variants", "Switch to Base game"]

    await opened.alice.run("campaign options", options="all variants, no-pacific-port")
    assert "All variants (" in opened.lobby
    (line,) = (line for line in opened.lobby.text.splitlines() if line.startswith(("On:", "Off:")))
    assert line.startswith("Off:")
    assert line.endswith("(`pacific-port`)")


async def test_a_preset_is_no_longer_offered_or_taken_once_play_has_begun(club):
    await club.begin(game="rockets-red-glare")
    lobby = next(shown for shown in club.wire.shown if "Switch to Base game" in shown.buttons)
    assert "/campaign options" in lobby
    assert "/campaign options" not in club.lobby

    await club.alice.press_id(lobby.button_id("Switch to Base game"), club.lobby)
    assert "sea-boxes" in (await card(club)).options
