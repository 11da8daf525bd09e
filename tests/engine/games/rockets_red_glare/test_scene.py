import pytest

from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.core.chits import Flotilla, Notice, Patrol
from engine.core.parsing import parse
from engine.core.standing import Standing
from engine.games.rockets_red_glare.forces import RAID_BOX, Force, Unit
from engine.games.rockets_red_glare.ocean.phase import OceanOrders
from engine.games.rockets_red_glare.plans import March, Plan, Voyage
from engine.games.rockets_red_glare.scene import scenes
from engine.games.rockets_red_glare.state import Haul, Ledger, Marker, Ship
from engine.kit import hexes
from engine.kit.sides import Side
from engine.kit.trail import Track, Trail
from tests.engine.games.rockets_red_glare.positions import BOARD, empty, everything, seen, self_play

US, BRITAIN = Viewer(seat="us"), Viewer(seat="britain")
TO_AFRICA = "1803", "1903", "2003", "2103", "2203", "atlantic", "african-coast"


def pictures(state, viewer=SPECTATOR, turn=5):
    return scenes(seen(state, viewer, turn), "Waiting")


def paths(scene):
    return [arrow.path for arrow in scene.arrows]


def notices(scene):
    return {chit.place: chit.text for chit in scene.chits if isinstance(chit, Notice)}


def travelled(*route, side="us", kind="water"):
    state = everything()
    state.trail = Trail(tracks=[Track(side=side, route=route, kind=kind)])
    return pictures(state)


def test_every_piece_is_on_exactly_one_of_the_three_maps():
    state = everything()
    state.ships["essex"] = Ship("pacific")
    shown = pictures(state)
    chits = [chit for scene in shown for chit in scene.chits]
    assert [scene.name for scene in shown] == ["Coast", "Frontier", "Oceans"]
    assert sum(len(chit.vessels) for chit in chits if isinstance(chit, Flotilla)) == 14 + len(state.vessels)
    assert {chit.letter: chit.place for chit in chits if isinstance(chit, Patrol)} == state.squadrons
    assert sum(count for chit in chits for _, count in getattr(chit, "units", ())) == sum(
        force.size for forces in state.forces.values() for force in forces.values()
    )


def test_a_force_shows_its_ratings_and_what_its_leaders_are_worth():
    forces = {chit.place: chit for chit in pictures(everything())[1].chits if hasattr(chit, "units")}
    assert (forces["detroit"].units, forces["detroit"].leaders) == ((("B", 1), ("C", 3)), ("Hull ×1/½",))
    assert forces["amherstburg"].leaders == ("Tecumseh ×1½",)


def test_a_map_where_nothing_happens_changes_in_its_heading_alone():
    state = everything()
    before = scenes(seen(state, turn=4), "Waiting for the US")
    state.scores[Side.US][Ledger.OCEAN]["cruises"] = 25
    state.add(Side.US, "utica", Force.of([Unit.MILITIA]))
    state.forces[Side.US]["1802"] = state.forces[Side.US].pop("1802")
    after = scenes(seen(state, turn=5), "Waiting for Britain")
    assert [one.looks_like(other) for one, other in zip(before, after, strict=True)] == [True, False, True]


def test_a_plan_shows_to_its_owner_and_the_referee_alone():
    state = everything()
    unplanned = {viewer: pictures(state, viewer) for viewer in (SPECTATOR, BRITAIN)}
    state.plans[Side.US] = Plan(
        berths={"wasp": "1407"},
        voyages=(Voyage(ships=("constitution",), stops=("african-coast",), route=TO_AFRICA),),
        marches=(March(force=Force.of([Unit.REGULAR]), route=("fort-niagara", "fort-george")),),
    )
    assert {viewer: pictures(state, viewer) for viewer in unplanned} == unplanned
    for viewer, owner in (US, "US"), (UMPIRE, "Referee"):
        shown = pictures(state, viewer)
        assert [(scene.secret_of, {arrow.planned for arrow in scene.arrows}) for scene in shown] == [
            (owner, {True})
        ] * 3
        assert notices(shown[0]) == {"1407": "Wasp enters"}


def test_a_typed_draft_is_drawn_on_each_map_that_it_crosses():
    desk = next(each for each in self_play(1) if isinstance(each.decision, OceanOrders)).desk("us", Standing())
    coast, frontier, oceans = scenes(
        desk.view, "Drafting", desk.add(parse(desk, "cruise Constitution to British Isles"))
    )
    assert [(arrow.path[0], arrow.path[-1][:2], arrow.planned) for arrow in coast.arrows] == [("1803", "23", True)]
    assert (paths(frontier), paths(oceans)) == ([], [("strategic-map", "atlantic"), ("atlantic", "british-isles")])
    assert [scene.arrows for scene in scenes(desk.view, "Drafting", desk)] == [()] * 3


def test_a_cruise_runs_off_the_coast_and_on_through_the_boxes():
    coast, frontier, oceans = travelled(*TO_AFRICA)
    assert paths(coast) == [(*TO_AFRICA[:5], "2303")]
    assert paths(frontier) == []
    assert paths(oceans) == [("strategic-map", "atlantic"), ("atlantic", "african-coast")]


@pytest.mark.parametrize(
    ("route", "first", "last"), [(("caribbean", "0314"), "0318", "0314"), (("0414", "1605"), "0414", "1605")]
)
def test_a_leap_by_sea_is_drawn_round_the_land(route, first, last):
    (path,) = paths(travelled(*route)[0])
    assert (path[0], path[-1]) == (first, last)
    assert BOARD.sea >= set(path[1:-1])
    assert len(path) > hexes.distance(first, last)


def test_a_beaten_landing_falls_back_over_the_lake():
    assert paths(travelled("fort-erie", "amherstburg", kind="retreat")[1]) == [
        ("fort-erie", "lake-erie", "amherstburg")
    ]
    assert paths(travelled("fort-erie", "port-dover", kind="retreat")[1]) == [("fort-erie", "port-dover")]


def test_raiders_come_in_from_their_squadron():
    (arrow,) = travelled(RAID_BOX, "1306", side="britain", kind="march")[0].arrows
    assert (arrow.path, arrow.kind) == (("1406", "1306"), "water")


def test_a_planned_transfer_is_told_where_it_starts():
    state = everything()
    state.plans[Side.US] = Plan(marches=(March(force=Force.of([Unit.REGULAR] * 2), route=("1603", "albany")),))
    assert [notices(scene) for scene in pictures(state, US)] == [{"1603": "2B to Albany"}, {}, {}]


def test_blockades_are_marked_and_so_is_black_rock_until_it_is_opened():
    shut, opened = (pictures(empty(squadrons={"I": "1406"}, markers=each)) for each in ([], [Marker.BLACK_ROCK_OPEN]))
    assert {mark.place for mark in shut[0].marks} == {"1306", "1405", "1407"}
    assert ([mark.place for mark in shut[1].marks], opened[1].marks) == (["black-rock"], ())


@pytest.mark.parametrize(
    ("paid", "turn", "notice"), [(3, 6, "Pays again on turn 7"), (3, 7, None), (7, 8, "Pays no more")]
)
def test_a_box_that_has_paid_says_when_it_pays_again(paid, turn, notice):
    assert notices(pictures(empty(paid={"caribbean": paid}), turn=turn)[2]).get("caribbean") == notice


def test_boxes_that_the_campaign_leaves_out_say_so():
    assert set(notices(pictures(empty(options=["sea-boxes"]))[2])) == {"pacific", "pacific-port"}
    assert set(notices(pictures(empty(options=[]))[2])) == set(BOARD.boxes)


def test_points_that_ships_share_are_shown_once():
    ships = {"wasp": Ship("atlantic"), "hornet": Ship("atlantic", damaged=True)}
    oceans = pictures(empty(ships=ships, hauls=[Haul(("essex", "wasp", "hornet"), 15)]))[2]
    assert {ship.name: ship.prize for ship in oceans.chits[0].vessels} == {"Hornet": 0, "Wasp": 15}
    assert oceans.description == "The Oceans. US: Atlantic, Hornet (damaged) and Wasp."


def test_troops_that_would_starve_are_marked():
    state = empty(options=[])
    for place in "moraviantown", "native-country", "port-hope":
        state.add(Side.US, place, Force.of([Unit.REGULAR]))
    assert [(mark.place, mark.kind) for mark in pictures(state)[1].marks] == [("port-hope", "unsupplied")]
