"""Faults that would keep the three sheets from being drawn."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations

from engine.core.area_map import Room
from engine.core.backdrop import Backdrop
from engine.core.chits import ANYWHERE, Pixel
from engine.core.contents import At
from engine.core.scenario import Fault
from engine.games.rockets_red_glare.board import Board
from engine.games.rockets_red_glare.chart.advice import BENDS, FRAMES, MAP, ROOMS, WIDTH, Frame, MapSettings
from engine.games.rockets_red_glare.gazetteer import BOXES, LAKES, PLACES, TOWNS
from engine.kit import hexes
from engine.kit.positions import Positioned, position_faults

LEAST_ROOM = 100
"""The pixels each way that a box or a key needs for its heading."""
LONGEST_SWERVE = 500


def faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    settings = MAP.read(scenario)
    points: list[tuple[At, Positioned]] = [*PLACES.located(scenario), *LAKES.located(scenario)]
    yield from position_faults(points, settings.frontier.backdrop(scenario))
    yield from _optional_position_faults(TOWNS.located(scenario), settings.coast.backdrop(scenario))
    yield from _optional_position_faults(BOXES.located(scenario), settings.oceans.backdrop(scenario))
    yield from _pixel_faults(board, settings)
    yield from _frame_faults(board)


def _optional_position_faults(rows: Iterable[tuple[At, Positioned]], backdrop: Backdrop | None) -> Iterator[Fault]:
    """A town has its hex, and a box its neighbours, so only half a position or a wrong one is a fault."""
    for at, row in rows:
        if ((row.x, row.y) if backdrop else (row.latitude, row.longitude)) != (None, None):
            yield from position_faults([(at, row)], backdrop)


def _pixel_faults(board: Board, settings: MapSettings) -> Iterator[Fault]:
    coast, oceans = settings.coast, settings.oceans
    spots = (
        *((coast, "coast.pins", pixel) for pixel in coast.pins.values()),
        (coast, "coast.raid_box", coast.raid_box),
        (oceans, "oceans.strategic_map", oceans.strategic_map),
    )
    for sheet, setting, pixel in spots:
        if pixel and (backdrop := sheet.backdrop(board.scenario)) and not _is_within(pixel, backdrop.size):
            (x, y), (width, height) = pixel, backdrop.size
            yield MAP.fault(setting, f"{x:g}, {y:g} is off the picture, which is {width} by {height}. Correct it.")
    if coast.image and (text := _misalignment(coast.pins)):
        yield MAP.fault("coast.pins", text)


def _misalignment(pins: Mapping[str, Pixel]) -> str | None:
    if len(pins) == 1:
        return "One pin cannot size the grid. Add another, in the opposite corner."
    for one, other in permutations(pins, 2):
        axes = zip(hexes.column_and_row(one), hexes.column_and_row(other), pins[one], pins[other], strict=True)
        if any(first < second and here >= there for first, second, here, there in axes):
            return f"{one} and {other} are out of order. Columns count to the right and rows down, as x and y do."
    return None


def _frame_faults(board: Board) -> Iterator[Fault]:
    scenario = board.scenario
    frames = {frame.sheet: frame for frame in FRAMES.rows(scenario)}
    for at, frame in FRAMES.located(scenario):
        yield from _room_faults(at, "key", frame.key, frame)
        for column, spot in ("focus", frame.focus), ("first_hex", frame.first_hex):
            if not _is_within(spot, (WIDTH, frame.height)):
                yield at.fault(column, f"It is off the sheet, which is {WIDTH} by {frame.height}. Move it inside.")
    for at, box in ROOMS.located(scenario):
        if box.sheet in frames:
            yield from _room_faults(at, "room", box.room, frames[box.sheet])
    for at, bend in BENDS.located(scenario):
        if bend.sheet == "Oceans" and len(bend.numbers) % 2:
            yield at.fault("numbers", "One is left over. Give an x and a y for each point that the lane passes.")
        elif bend.sheet != "Oceans" and max(bend.numbers, default=0) > LONGEST_SWERVE:
            yield at.fault("numbers", f"That swerves too far. Give {LONGEST_SWERVE} or less.")


def _room_faults(at: At, column: str, room: Room, frame: Frame) -> Iterator[Fault]:
    left, top, across, down = room
    is_inside = all(_is_within(corner, (WIDTH, frame.height)) for corner in ((left, top), (left + across, top + down)))
    if room != ANYWHERE and not (is_inside and min(across, down) >= LEAST_ROOM):
        text = f"It needs {LEAST_ROOM} pixels each way, inside the sheet's {WIDTH} by {frame.height}."
        yield at.fault(column, f"{text} Correct it, or leave it empty.")


def _is_within(spot: Pixel, size: tuple[int, int]) -> bool:
    return all(0 <= part <= most for part, most in zip(spot, size, strict=True))
