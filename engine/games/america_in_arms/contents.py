"""All that a scenario holds."""

from engine.games.america_in_arms import layout, prestige, tables
from engine.games.america_in_arms.army import numbers as army
from engine.games.america_in_arms.battles import tables as battles
from engine.games.america_in_arms.economy import establishment, forces, income, peacetime, prices, suggestions, upkeep
from engine.games.america_in_arms.navy import numbers as navy
from engine.games.america_in_arms.politics import europe, status
from engine.games.america_in_arms.politics import numbers as politics

FILES = (
    *(tables.PROVINCES, tables.AREAS, tables.ZONES, tables.BORDERS, tables.LANES),
    *(tables.FACTORS, tables.CORPS, tables.FLEETS, tables.LEADERS, forces.FORCES, prices.PRICES),
    *(europe.TIMELINE, status.BANDS),
    *(battles.CHITS, battles.OPERATIONS, battles.RESULTS, battles.COMMANDERS),
    *(battles.PURSUIT_CLASSES, battles.PURSUIT_RESULTS),
    layout.LAYOUT,
)
SECTIONS = (
    *(tables.SEATS, tables.CALENDAR, tables.GEOGRAPHY, tables.MAP, prestige.STATUS),
    *(politics.OPENING, politics.ENDING, politics.STANCE, politics.CONTROL, politics.WAR, politics.PEACE),
    *(politics.NATIVES, politics.DISTRICTS),
    *(forces.START, forces.US_FORCES, establishment.ESTABLISHMENT, income.INCOME, upkeep.UPKEEP),
    *(peacetime.PEACETIME, suggestions.THRIFT),
    *(navy.SAILING, navy.CROSSING, navy.COMBAT),
    *(army.LAND, army.SUPPLY, army.FORAGE, army.PARTISANS),
    *(battles.BATTLES, battles.SIEGES),
)
