"""American Revolution through the real bot."""

from random import Random

from tests.bot.harness import habits
from tests.bot.harness.secrecy import audit

GAME = "american-revolution"
SIDES = ("Britain", "America", "France", "Native nations", "Spain")


async def seat_five(club):
    players = [club.alice, club.bob, *map(club.add_person, ("Fleur", "Nora", "Santiago"))]
    club.rex = club.add_person("Rex")
    await club.rex.run("campaign new", game=GAME, scenario="five-players")
    for player, side in zip(players, SIDES, strict=True):
        await player.press(f"Play {side}", club.lobby)
    await club.rex.run("campaign start")
    return players


async def send(player, lines):
    receipt = await player.type(f"{lines}; send")
    assert receipt.title == "Orders sent", receipt


async def test_five_friends_play_to_a_shared_victory_with_french_entry_and_no_secret_gets_out(club):
    """No ruling is made. The war begins by hand, and then America and France take the computer's advice."""
    britain, america, france, native, spain = await seat_five(club)
    await send(america, "place Ticonderoga")
    await send(native, "place Iroquois")

    held_back = await britain.type("burn Boston; sail Chesapeake to Atlantic; build 5 Hessians and a transport; send")
    assert "Nothing was sent" in held_back
    assert "the blockade will fail" in held_back
    await britain.press("Confirm table 2")
    await britain.press("Send")
    assert "Partisan table 2 applies" in club.reports[-1]
    assert "burned" in [mark.kind for mark in club.maps(club.reports[-1])[0].scene.marks]

    await send(america, "move Ticonderoga to Richelieu; build 4 militia in Albany")
    assert (france.calls, spain.calls) == ([], [])
    await send(britain, "hold")
    assert "France and Spain enter the war." in club.reports[-1]
    await send(america, "hold")
    await send(native, "declare war on Britain; build 2 infantry in Iroquois")

    chance = Random(1)
    ways = {america: habits.by_dm, france: habits.by_dm, native: habits.by_menus_blindly, spain: habits.by_menus}
    while awaited := await club.awaited():
        (player,) = awaited
        await (send(britain, "hold") if player is britain else ways[player](club, player, chance))

    assert all(player.calls for player in ways)
    assert "America, France, the Native nations and Spain win." in club.reports[-1]
    assert "Partisans, table 2" in "".join(report.text for report in club.reports)
    assert await audit(club) > 100


async def test_a_deadline_sends_britain_s_draft_without_the_burning_that_was_never_confirmed(club):
    await club.alice.run("campaign new", game=GAME, pace="1d")
    await club.alice.press("Play Britain", club.lobby)
    await club.bob.press("Play America", club.lobby)
    await club.alice.run("campaign start")
    await send(club.bob, "place Ticonderoga")
    await club.alice.type("burn Boston; build 3 cannon")
    await club.idle(days=2)
    news = "".join(report.text for report in club.reports)
    assert "Britain builds 3 cannon" in news
    assert "burns" not in news
    assert any("Left out, as unconfirmed or no longer legal: `burn Boston`" in shown for shown in club.alice.seen)
