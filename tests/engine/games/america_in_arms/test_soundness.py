"""Most cases start from a small map, which is quicker to load."""

import pytest

from engine.games.america_in_arms.battles import tables
from engine.games.america_in_arms.board import read_board
from tests.engine.campaigns.scenarios.drafts import Draft
from tests.engine.games.america_in_arms.own_maps import GAME, oregon


def told(draft):
    return "\n".join(draft.faults())


def assert_all_told(draft, faults):
    text = told(draft)
    assert [fault for fault in faults if fault not in text] == []


def test_settings_that_cannot_be_played_are_all_refused_at_once():
    cases = [
        ("seats.always", ["us"], "seats.always: A game needs two seats."),
        ("seats.optional.paris", "france", "seats.optional.paris: There is no such option."),
        ("calendar.end.year", 1811, "calendar.end: No turn falls between"),
        ("geography.national_capital", "quebec", "national_capital: The US does not own Quebec."),
        ("status.start", 40, "status.start: That is off the track."),
        ("opening.wars", [["us", "us"]], "opening.wars: Each war is between two different powers"),
        ("ending.peace_between", ["us", "spain"], "peace_between: The game would end at once."),
        ("stance.active", 2, "stance.active: It must lie between"),
        ("peace.payments.tribute", None, "peace.payments: It has nothing for `tribute`."),
        ("peace.truce_terms.truce", None, "peace.truce_terms: It has nothing for `truce`."),
        ("natives.counters.us", None, "natives.counters: It has nothing for `us`."),
        ("natives.state", 4, "natives.state: The Native state has fewer counters"),
        ("set-up.depots", ["quebec", "quebec", "montreal"], "set-up.depots: Quebec is listed twice."),
        ("supply.depots", 1, "set-up.depots: Britain would have 2 depots"),
        ("set-up.leaders", [["brock", "british-3"]], "does not place the British III corps."),
        ("us-forces.deployed.infantry", 7, "deployed.infantry: The US corps has room for 6."),
        ("us-forces.deployed.ship", 31, "deployed.ship: Any US ocean fleet"),
        ("peacetime.savings.canada", None, "peacetime.savings: It has nothing for `canada`."),
        ("peacetime.allocations.us", None, "peacetime.allocations: It has nothing for `us`."),
        ("sailing.points", 1, "sailing.points: No fleet could move in America."),
        ("sailing.sequence", ["spain"], "sailing.sequence: List `france` and `spain` once each"),
        ("crossing.arrival_points.europe", None, "arrival_points: It has nothing for `europe`."),
        ("land.sequence", ["us", "us", "spain"], "land.sequence: List `britain`, `spain` and `us` once each"),
        ("battles.irregular_morale.warband", None, "irregular_morale: It has nothing for `warband`."),
        ("battles.pursuit_toll.militia", None, "pursuit_toll: It has nothing for `militia`."),
        ("battles.corps_ratings.canada", None, "corps_ratings: It has nothing for `canada`."),
        ("battles.even_tactics", ["defend", "defend"], "even_tactics: defend is not the attacker's."),
        ("sieges.breach_from", 8, "sieges.breach_from: It must be above"),
    ]
    draft = Draft(GAME)
    for setting, value, _ in cases:
        draft.set(setting, value)
    assert_all_told(draft, [fault for *_, fault in cases])


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("seats.always", ["us", "canada"], "“canada” is not one of the choices. Use `us`, `britain`, `france` or"),
        ("seats.always", ["us", "britain", "spain"], "(owner): Spain has a seat but no land"),
        ("calendar", {"start": {"year": 9999, "month": 1}, "end": {"year": 9999, "month": 6}}, "That is too late."),
        ("opening.wars", [["us", "britain"], ["spain", "britain"]], "wars with France and Spain follow europe.csv."),
        ("set-up.depots", ["Plateau"], "Plateau has no owner to keep a depot there."),
        ("set-up.leaders", [["Kearny", "Naval Brigade"]], "The Naval Brigade does not serve with Kearny."),
        ("set-up.leaders", [["Douglas", "Naval Brigade"]] * 2, "A leader has one corps"),
        ("us-forces.deployed.cavalry", 1, "factors.csv has no US cavalry."),
        ("battles.storming_table", "5-Jan", "“5-Jan” is no combat table."),
    ],
)
def test_a_setting_that_does_not_fit_the_map_is_refused(setting, value, fault):
    assert fault in oregon().set(setting, value).fault()


def test_rows_that_cannot_be_played_are_all_refused_at_once():
    changes = [
        ("areas.csv", "Kentucky", {"city": "Boston"}, "(city): An order could not tell it from Massachusetts."),
        ("areas.csv", "Tennessee", {"spellings": "Georgia"}, "(spellings): An order could not tell it from Georgia."),
        ("areas.csv", "Vermont", {"capital": ""}, "(capital): Vermont has no capital."),
        ("areas.csv", "Pennsylvania", {"capital": "yes"}, "(capital): New York is the capital of New York already."),
        ("areas.csv", "Cuba", {"port_on": "caribbean|gulf-of-mexico"}, "(port_on): A port opens on one sea"),
        ("areas.csv", "Brest", {"coast": "bermuda"}, "(coast): Brest is in Europe and Bermuda in America."),
        ("areas.csv", "Guiana", {"coast": "", "port_on": ""}, "Nothing reaches Guiana from the rest of the map."),
        ("areas.csv", "Jamaica", {"latitude": ""}, "(latitude): It is empty."),
        ("provinces.csv", "Maine", {"tenure": "home"}, "Only its owner's homeland can be `home`."),
        ("provinces.csv", "Florida", {"tenure": "neutral"}, "A province is `neutral` just when it has no owner."),
        ("provinces.csv", "Ohio", {"tenure": "neutral", "owner": ""}, "Only a minor country can be neutral."),
        ("provinces.csv", "Louisiana", {"tenure": "free"}, "The US cannot hold Canada as a free state."),
        ("provinces.csv", "Cuba", {"tenure": "free"}, "only while the primary one, Upper Canada, is too"),
        ("provinces.csv", "Antilles", {"name": "America"}, "could not tell it from the word `America`."),
        ("leaders.csv", "Ross", {"id": "quebec"}, "(id): areas.csv has the id quebec too."),
        ("leaders.csv", "Brown", {"name": "Tecumseh"}, "could not tell it from the word `Tecumseh`."),
        ("leaders.csv", "Jackson", {"id": "dead"}, "(id): The rules use the id dead too."),
        ("tactics.csv", "probe", {"name": "mixed"}, "could not tell it from the word `mixed`."),
        ("factors.csv", "US militia", {"arm": "cavalry"}, "The US has no militia, which the rules need."),
        ("factors.csv", "French cavalry", {"arm": "infantry"}, "one kind of each arm, and French infantry is that."),
        ("fleets.csv", "US II fleet", {"lake": "bermuda"}, "(lake): Bermuda is no lake."),
        ("fleets.csv", "US Huron fleet", {"base": "ohio"}, "(base): Only a lake fleet has a base"),
        ("prices.csv", "militia", {"manpower": "0"}, "There would be no end to what is free."),
        ("prices.csv", "bateau", {"manpower": "0.01"}, "“0.01” is not a whole number or a half."),
        ("tactical-chart.csv", 2, {"attacker": "1-2"}, "(defender): Both sides fire in each round."),
        ("tactical-chart.csv", 3, {"attacker_flanked": ""}, "(attacker_flanked): Since a side splits"),
        ("tactical-chart.csv", 4, {"splits": ""}, "(defender_flanked): Nobody goes round the flank."),
    ]
    links = [
        ("borders.csv", "quebec", "montreal", "An earlier row joins the same two"),
        ("borders.csv", "cadiz", "florida", "Cadiz is in Europe and Florida in America."),
        ("sea-lanes.csv", "lake-erie", "bermuda", "(from): Lake Erie is a lake"),
    ]
    draft = Draft(GAME).add("provinces.csv", name="Texas", tenure="neutral", money="1", manpower="0")
    for file, row, cells, _ in changes:
        draft.change(file, row, **cells)
    for file, start, end, _ in links:
        draft.add(file, **{"from": start, "to": end})
    assert_all_told(draft, ["No area lies in Texas.", *(fault for *_, fault in (*changes, *links))])


def test_forces_that_cannot_stand_where_they_are_put_are_all_refused_at_once():
    cases = [
        ("quebec", "city", "ship", 1, "(holder): Only a fleet holds vessels."),
        ("quebec", "british-fleet-4", "bateau", 1, "The British IV fleet takes only `ship`."),
        ("quebec", "british-3", "canadian-militia", 1, "The British III corps holds no Canadian militia."),
        ("quebec", "country", "canadian-militia", 1, "Only US militia stand in the country."),
        ("maine", "city", "british-infantry", 1, "Britain does not own Maine."),
        ("florida", "british-3", "british-infantry", 1, "Britain does not own Florida."),
        ("montreal", "british-fleet-4", "ship", 1, "Montreal is no port on the sea."),
        ("ohio", "us-huron-fleet", "bateau", 1, "Cleveland is no port on Lake Huron."),
        ("quebec", "british-1", "british-cavalry", 1, "An earlier row puts it in Montreal."),
        ("eastern-upper-canada", "canadian-corps", "british-infantry", 3, "That makes 5, and there is room for 4."),
        ("ohio", "city", "us-infantry", 6, "That makes 6, and there is room for 4."),
        ("ohio", "us-erie-fleet", "bateau", 9, "That makes 10, and there is room for 9."),
        ("ohio", "us-corps", "us-infantry", 1, "deployed: The US has no corps left for these troops."),
    ]
    draft = Draft(GAME)
    for area, holder, item, count, _ in cases:
        draft.add("forces.csv", area=area, holder=holder, item=item, count=count)
    assert_all_told(draft, [fault for *_, fault in cases])


def test_a_corps_may_start_in_an_enemys_land():
    draft = oregon().change("forces.csv", "Naval Brigade", area="Columbia")
    assert "columbia,naval-brigade" in draft.load().scenario.tables["forces.csv"]


def test_gaps_in_the_tables_are_all_refused_at_once():
    draft = Draft(GAME).drop("combat-results.csv", "'3-3").drop("tactical-chart.csv", "cordon")
    draft.drop("prices.csv", "ship").write("pursuit-results.csv", "total,percent")
    for file in ("status-track.csv", "commanders.csv", "pursuit-classes.csv"):
        draft.save(file, [row for number, row in enumerate(draft.grid(file)) if number != 1])
    for chit in ("counterattack", "cordon", "defend"):
        draft.change("tactics.csv", chit, desperate_weight="0")
    faults = [
        "combat-results.csv, column A (table): It has no row for 3-3.",
        "It has no row for probe against cordon.",
        "prices.csv, column A (kind): It has no row for `ship`.",
        "pursuit-results.csv: It has no rows.",
        *(f"({column}): It must begin at 0." for column in ("lowest", "rating", "morale_lost")),
        "(desperate_weight): The defender might have no chit to draw.",
    ]
    assert_all_told(draft, faults)


def test_europe_needs_a_sea_and_the_ships_of_the_us_a_fleet():
    draft = (
        oregon()
        .drop("fleets.csv", "Home Squadron")
        .add("provinces.csv", name="Kent", tenure="neutral", money=0, manpower=0)
    )
    headings, *rows = draft.grid("areas.csv")
    kent = ["Kent", "Dover", "Kent", "yes", "4", *[""] * 5, "51", "1", "", "", "europe"]
    draft.save("areas.csv", [[*headings, "theatre"], *rows, kent])
    assert_all_told(draft, ["Europe has no sea.", "deployed.ship: The US needs a port", "delayed_ships: The US needs"])


def test_a_map_too_crowded_to_draw_is_refused(monkeypatch):
    monkeypatch.setattr("engine.games.america_in_arms.soundness.geography.MOST_LINKS", 10)
    assert "there are over 10 links to draw." in oregon().fault()


def test_the_rows_of_a_table_may_come_in_any_order():
    def lookups(draft):
        board = read_board(draft.load().scenario)
        return [
            (
                tables.commander_modifier(board, n, 2),
                tables.pursuit_class(board, 1, 5 * n),
                tables.pursuit_percent(board, n),
            )
            for n in range(10)
        ]

    backwards = Draft(GAME)
    for file in ("commanders.csv", "pursuit-classes.csv", "pursuit-results.csv"):
        headings, *rows = backwards.grid(file)
        backwards.save(file, [headings, *rows[::-1]])
    assert lookups(backwards) == lookups(oregon())
