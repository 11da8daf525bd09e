import pytest

from engine.campaigns.scenarios.loader import UNFINISHED
from tests.engine.games.madisons_war.own_tables import otter_kill


@pytest.mark.parametrize(
    ("setting", "value", "fault"),
    [
        ("battle.width", 11.5, "battle.width: “11.5” is too small. Give 12 or more."),
        ("battle.width", "six feet", "battle.width: “six feet” is not a number."),
        ("battle.depth", 241, "battle.depth: “241” is too large. Give 240 or less."),
        ("battle.turns", 201, "battle.turns: “201” is too large."),
        ("battle.edges", {"us": "west"}, "battle.edges: It has nothing for `britain`."),
        ("battle.edges", {"us": "west", "britain": "west"}, "battle.edges: Both armies would run for the same edge."),
        ("morale.losses", [10, 40, 25, 50], "morale.losses: These are where B, C, D and E begin."),
        ("melee.rounds", 5, "melee.rounds: “5” is too large."),
    ],
)
def test_numbers_that_cannot_be_played_are_refused(setting, value, fault):
    assert fault in otter_kill().set(setting, value).fault()


@pytest.mark.parametrize(
    ("kind", "points", "fault"),
    [
        ("fence", "5 9", "“5 9” is only one spot."),
        ("fence", "5 9 | 5 9", "is only one spot."),
        ("fence", "5 9 7 9", "has “5 9 7 9” for a point. Give each as x and y"),
        ("fence", "5 9 | 7 nan", "has “7 nan” for a point."),
        ("fence", "5 9 | 700 9", "has “700 9”, which is far off any table."),
        ("fence", " | ".join(f"{x % 2} 9" for x in range(101)), "has 101 points. Give 100 at most."),
        ("fence", "5 30 | 9 30", 'No part of it is on the table, which is 36" by 24".'),
        ("water", "5 9 | 7 9 | 5 9", "Give it at least three corners."),
        ("field", "1 8 | 3 9 | 5 10", "It encloses no ground"),
        ("field", "1 8 | 5 8 | 1 10 | 5 10", "Its outline crosses itself at x 3, y 9."),
    ],
)
def test_a_degenerate_shape_is_refused(kind, points, fault):
    told = otter_kill().add("terrain.csv", kind=kind, points=points).fault()
    assert told.startswith("terrain.csv, row 8, column C (points): ")
    assert fault in told


@pytest.mark.parametrize(
    ("row", "cells", "fault"),
    [
        ("Greys", {"x": "40"}, 'K (x): Greys (2" wide, 2.4" deep) is not wholly on the table, which is 36" by 24".'),
        ("Greys", {"y": "0.5"}, "Give 1 to 23."),
        ("Greys", {"figures": "60", "formation": "skirmish", "x": "2"}, "Turn it, or make it smaller."),
        ("Greys", {"x": "17", "y": "4"}, "stands in Otter Kill, which is too deep."),
        ("Greys", {"x": "18", "formation": "line"}, "put it in column on a bridge or a ford."),
        ("Guns", {"x": "5", "y": "4"}, "stands in The Forest, where guns cannot go."),
        ("Guns", {"x": "23", "y": "4"}, "stands across the wall, where guns cannot go."),
        ("Scouts", {"x": "7"}, 'row 4, column K (x): Scouts (1.6" wide, 2.2" deep) overlaps Cavalry'),
        ("Greys", {"facing": "uphill"}, "(facing): “uphill” is no direction."),
        ("Greys", {"facing": "360"}, "(facing): “360” is too large."),
        ("Greys", {"general": "Adam"}, "(general): “Adam” is not in generals.csv. Did you mean Adams?"),
        ("Greys", {"general": "Côté"}, "(general): Côté is on the other side. Use Adams."),
        ("Greys", {"troops": "guards"}, "(troops): “guards” is not in troops.csv."),
        ("Greys", {"weapon": "rockets"}, "(weapon): Greys is infantry, and cannot be armed with rockets."),
        ("Guns", {"weapon": "rifle"}, "(weapon): Guns is artillery, and cannot be armed with rifles."),
        ("Greys", {"formation": "mass"}, "(formation): Greys is infantry. Use `line`, `column` or `skirmish`."),
        ("Guns", {"figures": "31"}, "(figures): Guns would roll 31 dice at once"),
        ("Greys", {"name": "D3"}, "(name): In an order, “D3” already means a square of the table."),
        ("Greys", {"name": "The Left"}, "already means a direction."),
        ("Greys", {"name": "All"}, "(name): In an order, “All” already means the whole army."),
        ("Greys", {"id": "all"}, "(id): The id `all` stands for the whole army."),
        ("Greys", {"name": "9"}, "(name): An order would not take “9” for a name."),
        ("Greys", {"name": "9th and 22nd"}, "could not be typed in an order."),
        ("Greys", {"name": "Otter-Kill"}, "terrain.csv, row 2, column B (name): An order could not tell it from"),
        ("Greys", {"name": "Right wing"}, "(brigade): An order could not tell it from Right wing in units.csv."),
        ("Greys", {"name": "Adams"}, "generals.csv, row 2, column B (name): An order could not tell it from"),
        ("Greys", {"id": "adams"}, "generals.csv, row 2, column A (id): units.csv has the id adams too."),
        ("Greys", {"spellings": "scouts"}, "(spellings): In an order, “scouts” already means Scouts in units.csv."),
    ],
)
def test_a_unit_that_cannot_be_played_is_refused(row, cells, fault):
    assert fault in otter_kill().change("units.csv", row, **cells).fault()


@pytest.mark.parametrize(
    ("file", "row", "cells", "fault"),
    [
        ("generals.csv", "Adams", {"y": "25"}, '(y): Adams is off the table, which is 36" by 24". Give 0 to 24.'),
        ("objectives.csv", "The Bridge", {"x": "-1"}, "(x): The Bridge is off the table"),
        ("weapons.csv", "musket", {"medium": "18"}, '(long): Ranges must grow from close to long. Give 18" or more'),
        ("troops.csv", "veteran", {"fire": "6 5 4 3"}, "(fire): “6 5 4 3” has too few values."),
        ("paces.csv", "cavalry", {"line": "0"}, "(line): “0” is too small. Give 0.5 or more."),
        ("formations.csv", "mass", {"formation": "line"}, "(formation): The rules have no line for natives."),
        ("formations.csv", "mass", {"arm": "artillery", "formation": "limbered"}, "A gun has the same stand"),
        ("formations.csv", "mass", {"files": "4"}, "(files): A formation keeps either its ranks or its files"),
    ],
)
def test_other_rows_that_cannot_be_played_are_refused(file, row, cells, fault):
    assert fault in otter_kill().change(file, row, **cells).fault()


@pytest.mark.parametrize(
    ("file", "value", "fault"),
    [
        ("units.csv", "Britain", "units.csv, column D (side): Britain has no unit."),
        ("paces.csv", "skirmishers", "There is no row for `skirmishers`, so Voltigeurs could not move."),
        ("paces.csv", "light-gun", "There is no row for `light-gun`, so Guns could not move."),
        ("formations.csv", "artillery", "There is no row for `artillery` and `unlimbered`, which Guns needs."),
        ("terrain.csv", "bridge", "objectives.csv, row 3, column D (x): Deep water keeps every US unit from Signal"),
    ],
)
def test_a_row_that_is_needed_cannot_be_left_out(file, value, fault):
    assert fault in otter_kill().drop(file, value).fault()


def test_every_problem_is_told_at_once():
    draft = otter_kill().change("units.csv", "Greys", x="99").change("units.csv", "Guns", weapon="musket")
    draft.add("terrain.csv", kind="marsh", points="1 1 | 2 2").change("generals.csv", "Adams", x="far")
    assert [fault.partition(":")[0] for fault in draft.faults()] == [
        "generals.csv, row 2, column F (x)",
        "terrain.csv, row 8, column C (points)",
        "units.csv, row 2, column K (x)",
        "units.csv, row 6, column G (weapon)",
    ]


def test_a_cell_that_cannot_be_read_brings_no_fault_on_other_rows():
    draft = otter_kill().change("units.csv", "Greys", name="a, b", x="?", y="?")
    assert {fault.partition(", column")[0] for fault in draft.faults()} == {"units.csv, row 2"}
    assert "battle.depth" in otter_kill().set("battle.depth", "deep").change("units.csv", "Greys", y="60").fault()


def test_units_are_not_checked_while_the_row_of_their_troops_cannot_be_read():
    draft = otter_kill().change("troops.csv", "regular", id="?").change("units.csv", "Greys", troops="?")
    fault, last = draft.change("units.csv", "Voltigeurs", troops="?").faults()
    assert (fault.partition(":")[0], last) == ("troops.csv, row 3, column A (id)", UNFINISHED)
