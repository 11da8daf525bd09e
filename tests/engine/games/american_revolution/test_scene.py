import pytest

from engine.campaigns.library import built_in_scenarios
from engine.core.audience import SPECTATOR, UMPIRE, Viewer
from engine.games.american_revolution.board import read_board
from engine.games.american_revolution.chart import chart
from engine.games.american_revolution.powers import Power
from engine.games.american_revolution.scene import scene
from engine.games.american_revolution.state import Battle, Intent, Leg, State
from engine.games.american_revolution.thresholds import level_of
from engine.games.american_revolution.view import view_of
from engine.kit.trail import Track

SCENARIO = built_in_scenarios("american-revolution")["five-players"]
BOARD = read_board(SCENARIO)
OTHER_CITIES = tuple(city for city in BOARD.cities if city != "boston")
COUNTRYSIDE = tuple(place for place in BOARD.colonies if place not in BOARD.cities)
BRITAIN, AMERICA, FRANCE = Power.BRITAIN, Power.AMERICA, Power.FRANCE
RAID = Intent(burnings=("boston",), legs=(Leg(power=BRITAIN, route=("boston", "concord"), force={"cannon": 2}),))


@pytest.fixture
def state():
    state = State()
    for posting in BOARD.postings:
        if not posting.on_entry:
            state.add(posting.place, posting.power, {posting.unit: posting.count})
    state.mark(franklin="philadelphia", arsenals=("detroit",))
    return state


def picture(state, viewer=SPECTATOR):
    return scene(view_of(BOARD, state, 1, viewer), "Waiting", None)


def tokens(state, place, viewer=SPECTATOR):
    return [token for token in picture(state, viewer).tokens if token.place == place]


def track(state, name, viewer=SPECTATOR):
    return next(each for each in picture(state, viewer).tracks if each.name == name)


def test_a_force_counts_each_kind_and_names_its_generals(state):
    (army,) = tokens(state, "boston")
    assert (army.strength, army.units, army.leaders) == (11, (("infantry", 8), ("cannon", 2)), ("Gage",))


def test_every_piece_on_the_board_is_on_the_map(state):
    state.add("richmond", AMERICA, dict.fromkeys(BOARD.pieces, 1))
    forces = [token for token in picture(state).tokens if token.kind == "force"]
    drawn = sum(len(token.leaders) + sum(count for _, count in token.units) for token in forces)
    assert drawn == sum(sum(force.values()) for stacks in state.forces.values() for force in stacks.values())


def test_allies_stand_apart_with_the_largest_first(state):
    state.add("albany", FRANCE, {"infantry": 5})
    assert [(token.faction, token.strength) for token in tokens(state, "albany")] == [("france", 5), ("america", 2)]


def test_troops_at_sea_are_aboard_but_those_at_home_are_not(state):
    state.add("massachusetts-bay", BRITAIN, {"hessian": 4})
    assert [(token.units, token.note) for token in tokens(state, "massachusetts-bay")] == [
        ((("warship", 3),), ""),
        ((("transport", 2),), ""),
        ((("mercenary", 4),), "aboard"),
    ]
    assert {token.note for token in tokens(state, "british-isles")} == {""}


def test_franklin_is_shown_where_he_is(state):
    assert tokens(state, "philadelphia")[-1].note == "Franklin"
    state.mark(franklin=None)
    assert [token.place for token in picture(state).tokens if token.kind == "envoy"] == ["france"]


def test_a_fort_shows_its_cannon_until_they_are_taken(state):
    assert [(token.kind, token.units) for token in tokens(state, "detroit")] == [("spoils", (("cannon", 4),))]
    assert tokens(state, "ticonderoga") == []


def test_each_territory_has_its_owners_tint_and_is_hatched_while_an_enemy_holds_it(state):
    shown = picture(state)
    places = "boston", "concord", "quebec", "creek", "florida"
    assert [shown.control[place] for place in places] == ["america", "america", "britain", "native", "spain"]
    assert shown.control == {region.id: region.home for region in shown.chart.regions if region.home}
    assert shown.occupiers == {"boston": "britain"}


def test_cities_forts_and_settlements_have_their_markers():
    kinds = [region.city.kind for region in chart(BOARD).regions if region.city]
    assert [kinds.count(kind) for kind in ("city", "fort", "settlement")] == [12, 2, 4]


def test_a_burned_city_is_marked_and_counts_for_britain(state):
    state.mark(burned=("norfolk",))
    shown = picture(state)
    assert [(mark.place, mark.kind) for mark in shown.marks] == [("norfolk", "burned")]
    assert shown.scores == {"britain": 2, "america": 8}
    assert "Burned: Norfolk." in shown.description


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("Cities burned", OTHER_CITIES),
        ("Cities burned", ("boston", *OTHER_CITIES)),
        ("Countryside burned", COUNTRYSIDE),
    ],
)
def test_a_burning_track_reaches_each_threshold_when_the_rules_do(state, name, order):
    for count in range(1, len(order) + 1):
        state.mark(burned=order[:count])
        shown = track(state, name)
        reached = [outcome for limit, outcome in shown.thresholds if shown.count >= limit]
        assert shown.count == count
        assert ["Table 1", *reached][-1].lower() == level_of(BOARD, order[:count]).label


def test_the_track_tells_what_burning_boston_would_do(state):
    assert track(state, "Cities burned").note == "With Boston: 1, 5 and 6"


def test_a_station_once_left_is_not_kept_though_ships_return(state):
    assert track(state, "Stations kept").count == 5
    state.mark(gaps=("chesapeake",))
    assert track(state, "Stations kept").count == 4


def test_what_has_just_happened_is_drawn_with_the_battle_in_hand(state):
    state.trail.tracks.append(Track(side="britain", route=("boston", "concord"), kind="march"))
    state.trail.captures.append("plymouth")
    state.battle = Battle(place="concord", attacker=BRITAIN)
    shown = picture(state)
    assert [(arrow.path, arrow.planned) for arrow in shown.arrows] == [(("boston", "concord"), False)]
    assert [(mark.place, mark.kind) for mark in shown.marks] == [("concord", "battle"), ("plymouth", "capture")]


def test_waiting_orders_are_drawn_for_their_own_seat(state):
    state.intents[BRITAIN] = RAID
    own = Viewer(seat="britain")
    cities = track(state, "Cities burned", own)
    assert [(arrow.path, arrow.planned) for arrow in picture(state, own).arrows] == [(("boston", "concord"), True)]
    assert tokens(state, "boston", own)[-1].kind == "torch"
    assert (cities.count, cities.planned, cities.thresholds[0]) == (0, 1, (1, "Table 2"))


def test_a_threshold_that_a_plan_would_cross_does_not_look_crossed_already(state):
    state.mark(burned=("norfolk", "savannah"))
    state.intents[BRITAIN] = RAID
    cities = track(state, "Cities burned", Viewer(seat="britain"))
    assert (cities.count, cities.planned) == (2, 1)
    assert cities.thresholds == ((3, "Table 2"), (5, "Table 3"), (6, "Defeat"))


@pytest.mark.parametrize("viewer", [SPECTATOR, Viewer(seat="america")])
def test_waiting_orders_change_nobody_elses_picture(state, viewer):
    before = picture(state, viewer)
    state.intents[BRITAIN] = RAID
    assert picture(state, viewer) == before


def test_a_picture_says_whose_secrets_it_holds(state):
    viewers = SPECTATOR, Viewer(seat="native"), UMPIRE
    assert [picture(state, viewer).secret_of for viewer in viewers] == [None, "native", "Referee"]


def test_a_scenario_without_stations_has_no_blockade_track(state):
    tables = {**SCENARIO.tables, "zones.csv": SCENARIO.tables["zones.csv"].replace(",yes,,", ",,,")}
    board = read_board(SCENARIO.model_copy(update={"tables": tables}))
    shown = scene(view_of(board, state, 1, SPECTATOR), "Waiting", None)
    assert [each.name for each in shown.tracks] == ["Cities burned", "Cities held or burned", "Countryside burned"]
