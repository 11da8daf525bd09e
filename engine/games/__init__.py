"""One package a game. This list is the only place that names them all."""

from engine.core.game import AnyGame
from engine.games.america_in_arms.game import AmericaInArms
from engine.games.american_revolution.game import AmericanRevolution
from engine.games.madisons_war.game import MadisonsWar
from engine.games.modified_1812.game import Modified1812
from engine.games.rockets_red_glare.game import RocketsRedGlare

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (Modified1812(), AmericaInArms(), AmericanRevolution(), MadisonsWar(), RocketsRedGlare())
}
