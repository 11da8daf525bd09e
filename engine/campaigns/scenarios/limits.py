"""How large a scenario may be. Each game also limits the rows of each of its files."""

MEGABYTE = 1024 * 1024

UPLOAD_BYTES = 9 * MEGABYTE
"""Under what Discord lets us send back."""
UNPACKED_BYTES = 20 * MEGABYTE
TEXT_BYTES = MEGABYTE
"""Of one file that is not a picture."""
FILES = 200
COLUMNS = 100
CELL_LETTERS = 2000
NUMBER = 100_000
PICTURE_PIXELS = 40_000_000
SHORTEST_SIDE, LONGEST_SIDE = 400, 8000
PICTURE_SHAPE = 3
"""How many times as long as it is wide a picture may be."""
SCENARIOS_A_SERVER = 50
CHECK_SECONDS = 120


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE} MB"
