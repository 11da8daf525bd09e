import pytest

from engine.core.audience import UMPIRE
from engine.games.america_in_arms.army.turn import LandTurn
from engine.games.america_in_arms.navy.turn import NavalTurn
from engine.games.america_in_arms.scene import scene
from tests.engine.games.america_in_arms.crowds import crowd
from tests.engine.games.america_in_arms.table import BRITAIN, US, troops


@pytest.fixture
def busy(table):
    table.lay_out()
    crowd(table)
    return table


def picture(table, seat=None, desk=None):
    return scene(table.view(seat), "Waiting", desk)


def tokens(table, place, kind, seat=None):
    return [token for token in picture(table, seat).tokens if (token.place, token.kind) == (place, kind)]


def test_a_corps_is_face_up_for_its_commander_alone(busy):
    (own,), (foreign,) = (tokens(busy, "western-upper-canada", "army", seat) for seat in ("us", "britain"))
    assert (own.strength, own.parts, own.note) == (7, ("4i", "2m", "1c"), "Dearborn")
    assert (foreign.strength, foreign.parts, foreign.note) == (None, (), "Dearborn")


@pytest.mark.parametrize("seat", [None, "us"])
def test_no_british_secret_changes_the_picture_of_anyone_else(busy, seat):
    before, own = picture(busy, seat), picture(busy, "britain")
    busy.state.contents["canadian-corps"] = troops(canadian_militia=1)
    busy.state.destinations["british-fleet-3"] = "caribbean"
    assert picture(busy, seat) == before
    assert picture(busy, "britain") != own


def test_a_picture_says_whose_secrets_it_holds(busy):
    referees = scene(busy.position.view(UMPIRE), "Waiting", None)
    assert (picture(busy).secret_of, picture(busy, "us").secret_of, referees.secret_of) == (None, "us", "Referee")


def test_a_crossing_shows_everyone_its_month_and_its_commander_its_destination(busy):
    notes = [tokens(busy, "westbound", "fleet", seat)[0].note for seat in (None, "britain")]
    assert notes == ["· Aug", "· Aug, Bermuda"]
    assert [(leader.tag, leader.note) for leader in tokens(busy, "westbound", "leader")] == [("Ross", "· Aug")]


def test_a_corps_aboard_stands_with_its_fleet(busy):
    busy.state.update_fleet("british-fleet-2", station="blockade", place="hudson")
    assert [(corps.post, corps.note) for corps in tokens(busy, "hudson", "army")] == [("blockade", "on II")]


def test_canadas_pieces_bear_their_own_emblem_in_their_powers_colour(busy):
    (corps,) = tokens(busy, "eastern-upper-canada", "army")
    assert (corps.faction, corps.ally) == ("britain", "leaf")


def test_an_occupied_area_keeps_its_owners_tint(busy):
    shown = picture(busy)
    assert (shown.control["western-upper-canada"], shown.occupiers) == ("britain", {"western-upper-canada": "us"})
    assert "The US occupies Western Upper Canada. Burlington is besieged." in shown.description


def test_the_lakes_and_the_gulf_freeze_in_winter(busy):
    assert picture(busy).frozen == ()
    busy.set_date("December 1812")
    assert set(picture(busy).frozen) == {"gulf-of-st-lawrence", "lake-erie", "lake-huron", "lake-ontario"}


def test_everything_drawn_stands_on_the_chart(busy):
    shown = picture(busy, "britain")
    places = {each.place for each in (*shown.tokens, *shown.marks)}.union(*(arrow.path for arrow in shown.arrows))
    assert places <= {region.id for region in shown.chart.regions}


def test_a_drafted_march_replaces_what_has_just_happened(busy):
    busy.run(LandTurn(seats=("us",), power=US))
    shown = picture(busy, "us", busy.desk("us", "move US corps to Michigan"))
    assert [(arrow.path, arrow.kind, arrow.planned) for arrow in shown.arrows] == [
        (("western-upper-canada", "michigan"), "march", True)
    ]
    assert {mark.kind for mark in shown.marks} <= {"siege"}


def test_a_drafted_voyage_is_drawn_by_water(busy):
    busy.run(NavalTurn(seats=("britain",), power=BRITAIN))
    (arrow,) = picture(busy, "britain", busy.desk("britain", "sail II fleet to Bermuda")).arrows
    assert (arrow.path, arrow.kind, arrow.planned) == (("mid-atlantic-coast", "bermuda"), "water", True)
