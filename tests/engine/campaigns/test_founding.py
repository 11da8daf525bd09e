import pytest

from engine.campaigns import choosing, founding, lookups, seats
from engine.campaigns.founding import CreationLimitedError, Venue
from engine.campaigns.library import built_in_scenarios
from engine.campaigns.outlook import Status
from engine.campaigns.requests import DeniedError, RepeatedError
from tests.engine.campaigns.club import AMERICA, ANN, BEN, GUILD, REFEREE, STRANGER, WAR

HERE = Venue(GUILD, 7)
ROLE = 55


async def limit(club, role=None, channel=None, reset=False, request=None):
    request = request or club.request(STRANGER, manages_guild=GUILD)
    return await founding.limit_creation(club.service, request, GUILD, role, channel, reset)


async def test_a_new_lobby_has_a_referee_open_seats_and_committed_dice(club):
    lobby = await club.lobby(name="  The \n Niagara " + "x" * 99)
    card = await lobby.card()
    (commitment,) = await club.service.reader.ledger(lobby.id)
    assert (card.status, card.referees) == (Status.LOBBY, (REFEREE,))
    assert card.name == ("The Niagara " + "x" * 99)[: founding.LONGEST_NAME]
    assert [holder.is_vacant for holder in card.holders.values()] == [True, True]
    assert card.chain_end == commitment.content.chain_end


async def test_a_channel_holds_one_open_campaign(club):
    first = await club.lobby(venue=HERE)
    with pytest.raises(DeniedError, match="still open here"):
        await club.lobby(venue=HERE)
    await first.do(founding.end, REFEREE)
    assert (await lookups.card_in(club.service, HERE.channel_id)).status is Status.CANCELLED
    second = await club.lobby(venue=HERE)
    assert (await lookups.card_in(club.service, HERE.channel_id)).id == second.id


async def test_an_unplayable_scenario_opens_nothing(club):
    with pytest.raises(DeniedError, match="has no towns"):
        await club.lobby(scenario=built_in_scenarios(WAR.id)["1812"].model_copy(update={"tables": {}}))
    assert await lookups.cards_of_guild(club.service, GUILD) == []


async def test_only_the_referee_starts_and_only_once_with_every_seat_filled(lobby):
    await lobby.do(seats.take, ANN, "us")
    with pytest.raises(DeniedError, match="Nobody has Britain"):
        await lobby.do(founding.start, REFEREE)
    with pytest.raises(DeniedError, match="has not begun"):
        await lobby.say(ANN, "pass")
    await lobby.do(seats.take, BEN, "britain")
    with pytest.raises(DeniedError, match="Only the referee"):
        await lobby.do(founding.start, ANN)
    await lobby.do(founding.start, REFEREE)
    assert await lobby.awaited() == [ANN]
    with pytest.raises(DeniedError, match="begun already"):
        await lobby.do(founding.start, REFEREE)


async def test_the_computer_does_not_play_itself(lobby):
    for seat in WAR.seats:
        await lobby.do(seats.give_to_computer, REFEREE, seat.id)
    with pytest.raises(DeniedError, match="every seat"):
        await lobby.do(founding.start, REFEREE)


async def test_a_manager_ends_a_campaign_in_their_own_server_alone(club, war):
    for request in (club.request(ANN), club.request(STRANGER, manages_guild=GUILD + 1)):
        with pytest.raises(DeniedError, match="Only the referee"):
            await founding.end(club.service, request, war.id)
    await founding.end(club.service, club.request(STRANGER, manages_guild=GUILD), war.id)
    assert (await war.result()).winners == ()
    assert "Server manager “user 199” calls the campaign off" in await war.log()


async def test_a_role_limits_creation_but_not_for_managers(club):
    await limit(club, role=ROLE)
    with pytest.raises(CreationLimitedError):
        await club.lobby(venue=Venue(GUILD, 1, role_ids=[ROLE + 1]))
    await club.lobby(venue=Venue(GUILD, 2, role_ids=[ROLE]))
    await club.lobby(venue=Venue(GUILD, 3), request=club.request(ANN, manages_guild=GUILD))
    await club.lobby(venue=Venue(GUILD + 1, 4))
    assert [card.channel_id for card in await lookups.cards_of_guild(club.service, GUILD)] == [3, 2]


async def test_a_chosen_channel_admits_its_threads(club):
    await limit(club, channel=7)
    with pytest.raises(CreationLimitedError):
        await club.lobby(venue=Venue(GUILD, 8))
    thread = await club.lobby(venue=Venue(GUILD, 9, parent_channel_id=7))
    assert (await thread.card()).channel_id == 9


async def test_limits_are_taken_off_one_by_one_or_all_at_once(club):
    await limit(club, role=ROLE, channel=7)
    await limit(club, channel=8)
    settings = await limit(club, channel=7)
    assert (settings.creator_role_id, settings.channel_ids) == (ROLE, [8])
    settings = await limit(club, reset=True)
    assert (settings.creator_role_id, settings.channel_ids) == (None, [])


async def test_limits_need_a_manager_of_that_server(club):
    with pytest.raises(DeniedError, match="Manage Server"):
        await limit(club, role=ROLE, request=club.request(ANN, manages_guild=GUILD + 1))


async def test_a_repeated_request_does_not_take_a_channel_out_again(club):
    request = club.request(ANN, manages_guild=GUILD)
    await limit(club, channel=7, request=request)
    with pytest.raises(RepeatedError):
        await limit(club, channel=7, request=request)
    assert (await club.service.reader.guild(GUILD)).channel_ids == [7]


async def test_a_user_finds_only_their_own_campaigns_by_number_or_name(club):
    niagara = await club.started(name="Niagara")
    await club.lobby(name="Niagara")
    for name in ("niagara", f"#{niagara.id} · Niagara"):
        assert [card.id for card in await lookups.cards_named(club.service, ANN, name)] == [niagara.id]
    assert await lookups.cards_named(club.service, STRANGER, "Niagara") == []


def test_names_are_forgiven_but_never_guessed():
    scenario = choosing.choose_scenario(WAR, " ")
    assert scenario.key == WAR.default_scenario
    assert choosing.choose_game("modified") is WAR
    assert choosing.choose_seat(WAR.seats, "uk").id == "britain"
    assert choosing.choose_options(scenario, "Troop Points, defender-first, no-defender-first,") == ["troop-points"]
    with pytest.raises(DeniedError, match="Did you mean `Britain`"):
        choosing.choose_seat(WAR.seats, "Britian")
    with pytest.raises(DeniedError, match="not an option"):
        choosing.choose_options(scenario, "airships")


@pytest.mark.parametrize(
    ("scenario", "options", "seated"),
    [
        ("1812", [], ["us", "britain"]),
        ("1805", ["france", "spain"], ["britain", "france", "spain"]),
        ("1805", ["us-player"], ["us", "britain"]),
    ],
)
async def test_the_scenario_and_its_options_choose_the_seats(club, scenario, options, seated):
    lobby = await club.lobby(AMERICA, built_in_scenarios(AMERICA.id)[scenario], options=options)
    assert [seat.id for seat in (await lobby.card()).seats] == seated


async def test_a_side_without_a_seat_can_be_neither_ruled_a_winner_nor_given_orders(club):
    match = await club.started(game=AMERICA)
    for ruling in ("result France", "order Spain: pass", "whisper France: psst"):
        with pytest.raises(DeniedError, match="has no seat in this campaign"):
            await match.preview(REFEREE, ruling)


async def test_a_server_has_only_so_many_open_campaigns(club, monkeypatch):
    monkeypatch.setattr(founding, "MOST_OPEN_CAMPAIGNS", 2)
    first, _ = await club.lobby(), await club.lobby()
    with pytest.raises(DeniedError, match="has 2 open campaigns"):
        await club.lobby()
    await club.lobby(venue=founding.Venue(2, 1))
    await first.do(founding.end, REFEREE)
    await club.lobby()
