"""The sheet for which our outlines were drawn. It serves no other map, so it is no part of a scenario."""

from engine.core.area_map import Magnifier, Panel, Room

OUTLINES = "revolution-areas"
PANEL = Panel(
    id="seaboard",
    room=(0, 0, 1920, 2600),
    latitude=42,
    longitude=-73,
    focus=(1215, 800),
    pixels_per_mile=1.25,
    turn=14,
    magnifiers=(
        Magnifier(latitude=42.2, longitude=-72.1, miles=85, gain=1.55),  # New England
        Magnifier(latitude=40.85, longitude=-73.85, miles=22, gain=1.3),  # New York
        Magnifier(latitude=39.3, longitude=-76.3, miles=110, gain=0.95),  # the middle colonies
        Magnifier(latitude=45.6, longitude=-72, miles=80, gain=0.5),  # the St Lawrence valley
        Magnifier(latitude=34.5, longitude=-80, miles=200, gain=0.33),  # the Carolinas
        Magnifier(latitude=48.5, longitude=-63, miles=400, gain=-0.64),  # the Gulf of St Lawrence
    ),
)
KEY: Room = 24, 24, 690, 400
CITIES_BURNED: Room = 1276, 2074, 620, 124
COUNTRY_BURNED: Room = 1276, 2200, 620, 124
CITIES_TAKEN: Room = 1276, 2326, 620, 124
BLOCKADE: Room = 1276, 2452, 620, 124
