"""Which pictures each screen carries, in a game that has three."""

import pytest

ALL = ["Coast", "Frontier", "Oceans"]


@pytest.fixture
async def war(club):
    await club.begin(game="rockets-red-glare")
    return club


def pictures(club, shown):
    return [f"{each.scene.name}{' close up' * bool(each.around)}" for each in club.maps(shown)]


async def test_the_map_is_all_three_or_a_close_up_on_the_one_that_has_the_place(war):
    assert pictures(war, await war.olive.run("map")) == ALL
    for place, name in {"Boston": "Coast", "Lake Erie": "Frontier", "Carribbean": "Oceans"}.items():
        assert pictures(war, await war.olive.run("map", place=place)) == [f"{name} close up"]


async def test_a_draft_carries_those_that_it_is_drawn_on(war):
    assert pictures(war, await war.bob.type("pass")) == []
    assert pictures(war, await war.bob.type("station A off New London")) == ["Coast close up"]
    assert pictures(war, await war.alice.type("cruise Constitution to Caribbean")) == ["Coast", "Oceans close up"]


async def test_a_report_carries_those_that_have_changed_and_then_the_fights(war):
    assert pictures(war, war.reports[0]) == ALL
    await war.alice.type("cruise Constitution to Atlantic; send")
    assert pictures(war, war.reports[-1]) == []
    await war.bob.type("pass; send")
    assert pictures(war, war.reports[-1]) == ["Coast", "Oceans"]
    assert all(each.scene.arrows for each in war.maps(war.reports[-1]))

    await war.alice.type("Detroit to Amherstburg; send")
    assert pictures(war, war.reports[-1]) == ["Frontier", "Frontier close up"]
    assert "amherstburg" in war.maps(war.reports[-1])[1].around
    assert not any(each.scene.secret_of for report in war.reports for each in war.maps(report))


async def test_the_finale_has_a_replay_of_each(war):
    for player in (war.alice, war.bob):
        await player.type("pass; send")
    await war.alice.press((await war.alice.run("campaign concede")).buttons[0])
    result = war.reports[-1]
    for player in (war.alice, war.bob):
        await player.press("Accept the result", result)

    _, *films = war.studio.endings
    assert [{scene.name for scene in film} for film in films] == [{name} for name in ALL]
    assert [upload.name[-3:] for upload in war.reports[-1].uploads] == ["jpg", "gif", "gif", "gif"]
