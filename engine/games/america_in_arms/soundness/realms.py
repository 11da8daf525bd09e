"""Faults of the provinces, and of who holds them."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.contents import At
from engine.core.scenario import Fault
from engine.games.america_in_arms.board import Board
from engine.games.america_in_arms.politics.numbers import DISTRICTS
from engine.games.america_in_arms.powers import Nation, Power
from engine.games.america_in_arms.tables import AREAS, GEOGRAPHY, PROVINCES, Province


def faults(board: Board) -> Iterator[Fault]:
    for at, province in PROVINCES.located(board.scenario):
        if not board.areas_of(province.id):
            yield at.fault("name", f"No area lies in {province.name}. Give it one in areas.csv, or remove the row.")
        grounds = at.cells("homeland", "owner", "tenure") + DISTRICTS.cells("primary")
        yield from (replace(fault, rests_on=grounds) for fault in _tenure_faults(board, at, province))
    yield from _capital_faults(board)
    owners = {province.owner for province in board.provinces.values()}
    for power in board.seated(board.seats.optional):
        if power not in owners:
            text = f"{power.label} has a seat but no land, and so no source of supply. Give it a province."
            yield PROVINCES.fault(text, "owner")
    capital = board.areas[board.geography.national_capital]
    if first_owner(board, capital.id) is not Power.US:
        yield GEOGRAPHY.fault("national_capital", f"The US does not own {capital.name}. Name one of its areas.")


def first_owner(board: Board, area: str) -> Power | None:
    return board.provinces[board.areas[area].province].owner


def first_power(board: Board, nation: Nation) -> Power:
    """With which a nation's pieces start."""
    primary = board.provinces[board.section(DISTRICTS).primary]
    if nation is Nation.CANADA:
        return primary.owner if primary.owner and primary.tenure == "free" else Power.BRITAIN
    return nation


def _tenure_faults(board: Board, at: At, province: Province) -> Iterator[Fault]:
    primary = board.provinces[board.section(DISTRICTS).primary]
    if (province.owner is None) != (province.tenure == "neutral"):
        yield at.fault("tenure", "A province is `neutral` just when it has no owner. Correct this, or `owner`.")
    elif province.tenure == "neutral" and province.homeland:
        yield at.fault("homeland", "Only a minor country can be neutral. Empty this, or give it an owner.")
    elif province.tenure == "home" and province.homeland is not province.owner:
        yield at.fault("tenure", "Only its owner's homeland can be `home`. Use `conquered`, or correct `homeland`.")
    elif province.tenure == "free" and province.owner is Power.US:
        yield at.fault("tenure", "The US cannot hold Canada as a free state. Use `conquered`.")
    elif province.tenure == "free" and (primary.tenure, primary.owner) != ("free", province.owner):
        text = f"A district is `free` only while the primary one, {primary.name}, is too, under the same owner."
        yield at.fault("tenure", f"{text} Use `conquered`, or change `primary` in scenario.toml.")


def _capital_faults(board: Board) -> Iterator[Fault]:
    for at, area in AREAS.located(board.scenario):
        province, areas = board.provinces[area.province].name, board.areas_of(area.province)
        capital = next((each for each in areas if each.capital), None)
        if capital is None and area == areas[0]:
            yield at.fault("capital", f"{province} has no capital. Put `yes` here, or for another of its areas.")
        elif capital and area.capital and area != capital:
            yield at.fault("capital", f"{capital.city} is the capital of {province} already. Keep one.")
